#pragma once

#include "model/rules/Figures.h"
#include "model/rules/OddsWords.h"
#include "model/rules/Roster.h"
#include "resolver/core/Outcome.h"

#include <QRegularExpression>

#include <memory>

namespace resolver {
class Battle;
}

namespace model {

class Design;
class Guide;
class PackBattle;
class ScenarioFile;
class UnitWords;
class Wording;

/// A rule set as the rest of Muster knows it. Its title and figures come from
/// resources/rules/<id>.toml. Bad input to any of its functions gets an InputError.
class RuleSet
{
public:
    virtual ~RuleSet() = default;

    const QString& id() const { return m_id; }
    QString title() const;
    const QString& author() const { return m_author; }
    QString summary() const;
    /// Whether a book of that title, as an owner might write it, holds these rules.
    bool isInBook(const QString& title) const { return title.contains(m_bookTitles); }
    /// A battle saved under another version is not replayed, only shown.
    int version() const { return m_version; }
    const Figures& figures() const { return m_figures; }

    /// Reads the rest of a scenario, adding each piece to the roster in order of id.
    virtual std::unique_ptr<resolver::Battle>
    setUp(const ScenarioFile& file, const Figures& figures, Roster& roster) const = 0;

    /// What may be designed under these rules, and how their scenarios are drawn and edited.
    virtual std::unique_ptr<Design> design(const Figures& figures) const = 0;

    /// What a convention pack tells people about playing a battle under these rules.
    virtual std::unique_ptr<Guide> guide(const PackBattle& battle) const = 0;

    /// Its own rules say how units come on, so it reads their `arrives` itself.
    virtual bool bringsOnReinforcements() const { return false; }

    virtual std::unique_ptr<Wording> wording(const Roster& roster) const = 0;

    /// The troops and conditions that `duel` takes. Its words have been checked against these.
    virtual OddsWords oddsWords(const Figures& figures) const = 0;
    virtual resolver::Duel duel(const Figures& figures, const UnitWords& attacker,
                                const UnitWords& defender, bool shooting) const = 0;

    struct ConditionWords
    {
        /// For JSON.
        QString key;
        QString name;
    };
    /// The state of a piece on the board, or after a combat.
    virtual ConditionWords condition(resolver::ConditionCode code) const = 0;
    /// So much strength, in what the rules count it in: "3 bases".
    virtual QString strength(int amount) const = 0;
    /// What the faces of a die are called, from the first, unless they are numbers.
    virtual QStringList faceKeys() const { return {}; }
    /// The same in the user's language.
    virtual QStringList faceNames() const { return {}; }

    struct CardWords
    {
        QString name;
        QString effect;
    };
    /// Each kind of card, in order of id, if the rules have any.
    virtual QList<CardWords> cards(const Figures& /*figures*/) const { return {}; }

protected:
    explicit RuleSet(const QString& id);

private:
    QString m_id;
    QString m_title;
    QString m_author;
    QString m_summary;
    QRegularExpression m_bookTitles;
    int m_version = 0;
    Figures m_figures;
};

const std::vector<std::unique_ptr<const RuleSet>>& ruleSets();
QStringList ruleSetIds();
/// Throws InputError for an unknown id.
const RuleSet& ruleSet(const QString& id);

/// Reads a file of house rules, and checks that it is for these rules if it says which.
void applyHouseFile(const QString& path, const RuleSet& rules, Figures& figures);

} // namespace model
