#pragma once

#include "model/archive/Database.h"
#include "model/scenarios/Scenario.h"

namespace model {

/// The user's changes to one rule set's figures, kept in the archive under a name.
class HouseRuleSet
{
    Q_DECLARE_TR_FUNCTIONS(HouseRuleSet)

public:
    /// With no changes yet.
    HouseRuleSet(const RuleSet& rules, QString name);

    // These throw InputError.

    /// In order of name.
    static QList<HouseRuleSet> kept(const Database& database, const RuleSet& rules);
    /// A file that does not say which rules it is for is taken to be for the usual ones.
    static HouseRuleSet fromFile(const QString& path, const RuleSet& usualRules);
    /// The same, from a table in another file.
    static HouseRuleSet fromToml(const Toml& table, const RuleSet& usualRules,
                                 const QString& usualName);

    /// Adds it, under a name that its rule set has not used, or replaces its earlier self.
    void keep(Database& database);
    void discard(Database& database) const;

    /// 0 until it has been kept.
    RowId id() const { return m_id; }
    const RuleSet& rules() const { return *m_rules; }
    const QString& name() const { return m_name; }
    void rename(const QString& name) { m_name = name.simplified(); }

    Figures figures() const;
    /// Refuses, with InputError, a value that the rules cannot play with.
    void change(const Figure& figure);

    HouseRules houseRules() const;
    /// As --house takes it.
    QByteArray toFile() const;

    /// Whether or not either is kept.
    bool operator==(const HouseRuleSet& other) const { return toFile() == other.toFile(); }

private:
    void check(const Figures& figures) const;

    RowId m_id = 0;
    const RuleSet* m_rules;
    QString m_name;
    /// TOML.
    QString m_changes;
};

/// The scenario again, with these after its own.
Scenario underHouseRules(const Scenario& scenario, const HouseRules& house);

} // namespace model
