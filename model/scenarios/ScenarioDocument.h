#pragma once

#include "model/base/TomlValue.h"
#include "model/scenarios/Scenario.h"

namespace model {

/// A scenario's file, open for editing. It keeps every key, understood or not, but no comments. It
/// need not be fit to fight. Copies are cheap, and share what they have not changed.
class ScenarioDocument
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioDocument)

public:
    /// Throws InputError unless it is TOML that names known rules, has two sides and is within
    /// the limits.
    ScenarioDocument(const QString& text, const Place& place);
    /// A built-in one comes in the user's language.
    explicit ScenarioDocument(const Scenario& scenario);

    QString text() const { return m_root.toFile(); }
    /// Throws InputError, which says why it cannot be fought.
    Scenario scenario(const HouseRules& house = {}) const;

    const RuleSet& rules() const { return *m_rules; }
    QString title() const { return m_root["title"].text(); }
    QString sideName(resolver::Side which) const { return side(which)["name"].text(); }

    /// With its house rules. Throws InputError if they cannot be read.
    Figures figures() const;

    const TomlValue& root() const { return m_root; }
    const TomlValue& side(resolver::Side side) const;
    const TomlValue& entry(const EntryId& id) const { return side(id.side)[id.list].at(id.index); }
    const QList<TomlValue>& units(resolver::Side which) const
    {
        return side(which)["units"].items();
    }
    TomlValue& editRoot() { return m_root; }
    TomlValue& editSide(resolver::Side side);
    TomlValue& editEntry(const EntryId& id);

    void setHandicap(const resolver::Handicap& handicap);
    /// Leaves it to the rules.
    void clearHandicap() { m_root.remove("handicap"); }
    /// Puts under [house] every figure that differs from the rule set's own, and no other.
    void setHouseRules(const Figures& figures);
    /// Sets one figure under [house]. No value gives the rule set's own back.
    void setFigure(const QString& key, const TomlValue& value);

    bool operator==(const ScenarioDocument&) const = default;

private:
    TomlValue m_root;
    const RuleSet* m_rules = nullptr;
};

/// They differ at most in their titles, names and briefings, as when written in two languages.
bool isSameBattle(const Scenario& one, const Scenario& other);

} // namespace model
