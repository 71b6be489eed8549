#pragma once

#include "model/base/Toml.h"
#include "resolver/core/TroopClass.h"

#include <QHash>

namespace model {

/// Where a figure comes from: the rules themselves, players' accounts of them, our own guess, or
/// the user.
enum class Mark { Source, Reported, Reconstructed, House };

QString markKey(Mark mark);
QString markName(Mark mark);
QString markMeaning(Mark mark);

struct Figure
{
    /// Its path in the file, as in "troops.infantry.move".
    QString key;
    std::variant<bool, double> value;
    Mark mark = Mark::Reconstructed;
    Place place;
    /// A length on the table, which the user sees and types in his own unit.
    bool inInches = false;

    /// For the screen.
    QString valueText() const;
    bool isSameAs(const Figure& other) const { return value == other.value && mark == other.mark; }
};

/// A figure is outside the range that its rules can play with.
class FigureError : public InputError
{
public:
    explicit FigureError(const InputError& error)
        : InputError(error)
    {
    }
};

/// The numbers of one rule set, as its file gives them or as house rules have changed them.
class Figures
{
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// A label that an earlier file gave stands.
    void add(const Toml& ruleFile);

    /// Takes `key = 5`, or `key = { value = 5, mark = "source" }` from one who owns the book. A
    /// `title` and the id of the `rules` may stand at the top.
    void applyHouseRules(const Toml& table);
    /// Replaces the figure that has its key.
    void set(const Figure& figure);
    /// The house rules that would bring these back: every figure with its mark, or only those that
    /// differ from the others'.
    QString toToml(const Figures& others = {}) const;

    /// In the file's order.
    const QList<Figure>& all() const { return m_figures; }
    /// The keys one level below another: the troops under "troops".
    QStringList keysUnder(const QString& parent) const;
    /// One part of a key, in the user's words.
    QString label(const QString& word) const;
    /// The label of each part of a key.
    QStringList labels(const QString& key) const;

    // A figure that is out of range gets a FigureError that names where it was set.
    double number(const QString& key, double least, double most) const;
    int integer(const QString& key, int least, int most) const;
    bool flag(const QString& key) const;
    /// The `class` of the table at that key.
    resolver::TroopClass troopClass(const QString& key) const;

private:
    void read(const Toml& table, const QString& prefix);
    void change(const Toml& table, const QString& prefix);
    const Figure& at(const QString& key) const;

    QList<Figure> m_figures;
    QHash<QString, qsizetype> m_positions;
    QHash<QString, resolver::TroopClass> m_classes;
    QHash<QString, QString> m_labels;
};

} // namespace model
