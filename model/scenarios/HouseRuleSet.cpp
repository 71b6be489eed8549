#include "model/scenarios/HouseRuleSet.h"

#include "model/base/Files.h"
#include "model/base/Spelling.h"
#include "model/base/TomlValue.h"

#include <QFileInfo>

namespace model {

HouseRuleSet::HouseRuleSet(const RuleSet& rules, QString name)
    : m_rules(&rules)
    , m_name(std::move(name))
{
}

QList<HouseRuleSet> HouseRuleSet::kept(const Database& database, const RuleSet& rules)
{
    QList<HouseRuleSet> sets;
    for (Query row = database.select(
             "SELECT id, name, changes FROM house_rules WHERE rules = ? ORDER BY name",
             {rules.id()});
         row.next();) {
        HouseRuleSet set(rules, row.text(1));
        set.m_id = row.integer(0);
        set.m_changes = row.text(2);
        sets.append(set);
    }
    return sets;
}

HouseRuleSet HouseRuleSet::fromFile(const QString& path, const RuleSet& usualRules)
{
    return fromToml(Toml::parse(decodeText(readFile(path)), Place(path)), usualRules,
                    QFileInfo(path).completeBaseName());
}

HouseRuleSet HouseRuleSet::fromToml(const Toml& table, const RuleSet& usualRules,
                                    const QString& usualName)
{
    const Toml* rules = table.find("rules");
    const Toml* title = table.find("title");
    HouseRuleSet set(rules ? *ruleSets()[rules->oneOf(ruleSetIds())] : usualRules,
                     title ? title->text() : usualName);
    Figures figures = set.rules().figures();
    figures.applyHouseRules(table);
    set.check(figures);
    set.m_changes = figures.toToml(set.rules().figures());
    return set;
}

void HouseRuleSet::keep(Database& database)
{
    const QString wanted = m_name.isEmpty() ? tr("House rules") : m_name;
    m_name = wanted;
    const auto isTaken = [&] {
        return database
            .value("SELECT 1 FROM house_rules WHERE rules = ? AND name = ? AND id != ?",
                   {m_rules->id(), m_name, m_id})
            .isValid();
    };
    for (int copy = 2; isTaken(); ++copy)
        m_name = tr("%1 (%2)").arg(wanted, QString::number(copy));
    m_id = database
               .value("INSERT INTO house_rules VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                      "SET name = excluded.name, changes = excluded.changes RETURNING id",
                      {m_id == 0 ? QVariant() : m_id, m_rules->id(), m_name, m_changes})
               .toLongLong();
}

void HouseRuleSet::discard(Database& database) const
{
    database.run("DELETE FROM house_rules WHERE id = ?", {m_id});
}

Figures HouseRuleSet::figures() const
{
    Figures figures = m_rules->figures();
    houseRules()(*m_rules, figures);
    return figures;
}

void HouseRuleSet::change(const Figure& figure)
{
    Figures changed = figures();
    changed.set({figure.key, figure.value, figure.mark, Place(m_name)});
    check(changed);
    m_changes = changed.toToml(m_rules->figures());
}

/// A rule set states each figure's range where it reads it, so a battle is set up to find out. That
/// its armies may no longer fit their table is no fault of the figures.
void HouseRuleSet::check(const Figures& figures) const
{
    const QString id = builtInScenarioIds().filter(m_rules->id() + u'/').first();
    try {
        loadScenario(id, [&](const RuleSet& /*rules*/, Figures& inForce) { inForce = figures; });
    } catch (const FigureError&) {
        throw;
    } catch (const InputError&) {
        return;
    }
}

HouseRules HouseRuleSet::houseRules() const
{
    return [changes = Toml::parse(m_changes, Place(m_name)), own = m_rules](const RuleSet& rules,
                                                                            Figures& figures) {
        if (&rules != own)
            changes.fail(tr("these house rules are for %1.").arg(own->title()));
        figures.applyHouseRules(changes);
    };
}

QByteArray HouseRuleSet::toFile() const
{
    TomlValue heading = TomlValue::table();
    heading.set("title", m_name);
    heading.set("rules", m_rules->id());
    return (heading.toFile() + u'\n' + m_changes).toUtf8();
}

Scenario underHouseRules(const Scenario& scenario, const HouseRules& house)
{
    return house ? parseScenario(scenario.text, Place(scenario.title), house, scenario.builtIn)
                 : scenario;
}

} // namespace model
