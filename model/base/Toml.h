#pragma once

#include "model/base/InputError.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

namespace model {

/// A value in a TOML file that knows where it stands, so that every complaint names its line.
/// Each accessor throws InputError if the value is missing, of another type or out of range.
/// Keys match whatever their letter case.
class Toml
{
    Q_DECLARE_TR_FUNCTIONS(Toml)

public:
    static Toml parse(const QString& text, const Place& file);

    const QString& key() const { return m_key; }
    Place place() const { return m_line > 0 ? m_file.atLine(m_line) : m_file; }
    [[noreturn]] void fail(const QString& cause) const;

    bool isTable() const { return m_shape == Shape::Table; }
    bool isList() const { return m_shape == Shape::Array; }
    bool isFlag() const { return std::holds_alternative<bool>(m_value); }
    bool isText() const { return std::holds_alternative<QString>(m_value); }

    const Toml& operator[](const QString& key) const;
    const Toml* find(const QString& key) const;
    /// Refuses any other key, since it is most likely a misspelt one.
    void allowOnly(const QStringList& keys) const;
    const std::vector<Toml>& members() const;
    /// A copy that lacks the key at the end of a path. "*" is any key, and lists are looked into.
    Toml without(const QStringList& path) const;

    const std::vector<Toml>& items() const;
    const std::vector<Toml>& items(std::size_t count) const;

    QString text() const;
    bool flag() const;
    double number() const;
    double number(double least, double most) const;
    int integer(int least, int most) const;
    /// The place of this text among the known words. A complaint calls it by its key.
    qsizetype oneOf(const QStringList& words) const;

    // For keys that may be left out. A value that is given is checked as above.

    const std::vector<Toml>& itemsAt(const QString& key) const;
    QString textAt(const QString& key) const;
    bool flagAt(const QString& key, bool otherwise = false) const;
    int integerAt(const QString& key, int least, int most, int otherwise) const;

private:
    friend class TomlBuilder;
    enum class Shape { Value, Array, Table };

    void erase(const QStringList& path);

    Place m_file;
    qint64 m_line = 0;
    QString m_key;
    Shape m_shape = Shape::Value;
    std::variant<std::monostate, bool, double, QString> m_value;
    std::vector<Toml> m_children;
};

} // namespace model
