#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace model {

class Toml;

/// A TOML value that can be built, changed and written. Toml is for reading, and complains; this
/// never does, so that a half-made document can be worked on. A table keeps its keys in order.
class TomlValue
{
public:
    /// No value. As a table it is empty, and so it is as a list.
    TomlValue() = default;
    TomlValue(bool flag);
    TomlValue(int number);
    TomlValue(double number);
    TomlValue(QString text);
    TomlValue(const char* text);
    /// Throws InputError for a date or an endless number, for which Muster has no use.
    explicit TomlValue(const Toml& read);

    /// No value for an empty text, so that its key is left out.
    static TomlValue unlessEmpty(const QString& text);
    static TomlValue list(QList<TomlValue> items = {});
    static TomlValue table(const QList<std::pair<QString, TomlValue>>& members = {});

    bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    bool isText() const { return std::holds_alternative<QString>(m_value); }
    bool isList() const { return m_value == Value(Shape::List); }
    bool isTable() const { return m_value == Value(Shape::Table); }

    bool flag() const { return m_value == Value(true); }
    double number(double otherwise = 0) const;
    int integer(int otherwise = 0) const;
    QString text() const;

    const QStringList& keys() const { return m_keys; }
    bool has(const QString& key) const { return m_keys.contains(key); }
    /// No value if there is no such key or item.
    const TomlValue& operator[](const QString& key) const;
    const TomlValue& at(qsizetype index) const;
    const QList<TomlValue>& items() const;

    /// Makes this a table. Setting no value removes the key.
    void set(const QString& key, TomlValue value);
    void remove(const QString& key) { set(key, {}); }
    /// For changing in place. These make this a table or a list if it is not one.
    TomlValue& edit(const QString& key);
    QList<TomlValue>& editItems();

    /// A table as a file: tables that hold lists of tables become sections, and every other entry
    /// of a list of tables has a line to itself.
    QString toFile() const;
    /// As it stands to the right of an equals sign.
    QString toInline() const;

    bool operator==(const TomlValue& other) const;

private:
    enum class Shape { List, Table };
    using Value = std::variant<std::monostate, bool, double, QString, Shape>;

    void become(Shape shape);

    Value m_value;
    QStringList m_keys;
    QList<TomlValue> m_children;
};

} // namespace model
