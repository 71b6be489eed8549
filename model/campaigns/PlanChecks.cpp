#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/play/Rates.h"
#include "model/campaigns/play/Roads.h"
#include "model/design/Kindred.h"

#include <QSet>

namespace model::campaign {
namespace {

struct CheckWords
{
    Q_DECLARE_TR_FUNCTIONS(PlanChecks)
};

/// The sentence has a place for each end of the range.
void requireWithin(qsizetype value, int least, int most, const QString& sentence)
{
    if (value < least || value > most)
        throw InputError(sentence.arg(least).arg(most));
}

template <typename List>
void requireOwnNames(const List& list, const QString& complaint)
{
    QSet<QString> keys;
    for (const auto& each : list) {
        requireName(each.name);
        const QString key = asKey(each.name);
        if (keys.contains(key))
            throw InputError(complaint.arg(quoted(each.name)));
        keys.insert(key);
    }
}

void requireSound(const Faction& faction)
{
    requireWithin(faction.treasury, 0, mostMoney,
                  CheckWords::tr("A treasury holds from %L1 to %L2."));
    for (const Recruit& recruit : faction.recruits) {
        requireName(recruit.troop.name);
        requireWithin(recruit.cost, 0, mostMoney, CheckWords::tr("A unit costs from %L1 to %L2."));
        requireWithin(recruit.most, 0, mostMoney,
                      CheckWords::tr("The limit on a kind of unit is from %L1 to %L2."));
        if (recruit.troop.isGeneral())
            throw InputError(CheckWords::tr("Generals are not recruited. Make %1 a successor.")
                                 .arg(quoted(recruit.troop.name)));
    }
    for (const Troop& general : faction.successors)
        requireName(general.name);
}

void requireSound(const OpeningArmy& army, const Plan& plan)
{
    requireName(army.name);
    if (!plan.factions.has(army.faction) || !plan.provinces.has(army.at))
        throw InputError(
            CheckWords::tr("%1 needs a faction and a province.").arg(quoted(army.name)));
    requireWithin(army.units.size() + army.generals.size(), 0, limits::unitsPerSide,
                  CheckWords::tr("An army has from %L1 to %L2 units."));
    for (const Troop& troop : army.generals + army.units)
        requireName(troop.name);
    if (std::ranges::any_of(army.units, &Troop::isGeneral))
        throw InputError(
            CheckWords::tr("%1 has a general among its units. List him with its generals.")
                .arg(quoted(army.name)));
}

QList<Troop> troopsIn(const Plan& plan)
{
    QList<Troop> troops;
    for (const OpeningArmy& army : plan.armies)
        troops += army.units;
    for (const Faction& faction : plan.factions) {
        for (const Recruit& recruit : faction.recruits)
            troops.append(recruit.troop);
    }
    return troops;
}

/// Empty if all of them can fight under those rules.
QString misfitAmong(const QList<Troop>& troops, const RuleSet& rules)
{
    try {
        requireTroops(troops, rules);
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

/// The first that no chain of routes joins to the first of all, or None.
ProvinceId cutOffProvince(const Plan& plan)
{
    const Roads roads(plan);
    ById<ProvinceId, bool> reached(plan.provinces.size());
    QList<ProvinceId> queue = plan.provinces.ids().mid(0, 1);
    while (!queue.isEmpty()) {
        if (const ProvinceId next = queue.takeLast(); !std::exchange(reached[next], true))
            std::ranges::transform(roads.from(next), std::back_inserter(queue), &Route::to);
    }
    return static_cast<ProvinceId>(reached.indexOf(false));
}

} // namespace

void requireName(const QString& name)
{
    if (name.trimmed().isEmpty() || name.size() > limits::nameLength)
        throw InputError(
            CheckWords::tr("A name needs from 1 to %1 letters.").arg(limits::nameLength));
}

void requireSound(const Plan& plan)
{
    requireName(plan.title);
    const RuleSet& rules = ruleSet(plan.rules);
    if (plan.houseRules && &plan.houseRules->rules() != &rules)
        throw InputError(
            CheckWords::tr("The house rules are for %1, but the battles are fought under %2.")
                .arg(plan.houseRules->rules().title(), rules.title()));
    static_cast<void>(Rates(plan.figures));
    requireWithin(plan.years, 1, mostYears,
                  CheckWords::tr("A campaign lasts from %L1 to %L2 years."));
    requireWithin(plan.firstYear, -furthestYear, furthestYear,
                  CheckWords::tr("The first year is from %1 to %2."));
    requireWithin(plan.factions.size(), leastFactions, mostFactions,
                  CheckWords::tr("A campaign has from %L1 to %L2 factions."));
    requireWithin(plan.provinces.size(), 0, mostProvinces,
                  CheckWords::tr("A map has from %L1 to %L2 provinces."));
    requireWithin(plan.routes.size(), 0, mostRoutes,
                  CheckWords::tr("A map has from %L1 to %L2 routes."));
    requireWithin(plan.armies.size(), 0, mostArmies,
                  CheckWords::tr("A campaign starts with from %L1 to %L2 armies."));
    requireOwnNames(plan.provinces, CheckWords::tr("Two provinces cannot both be called %1."));
    requireOwnNames(plan.factions, CheckWords::tr("Two factions cannot both be called %1."));

    for (const Chart::Label& label : plan.chart.labels)
        requireName(label.name);
    for (const Province& province : plan.provinces) {
        requireWithin(province.worth, 0, mostWorth,
                      CheckWords::tr("A province is worth from %L1 to %L2."));
        requireWithin(province.walls, 0, mostWalls, CheckWords::tr("Walls are from %L1 to %L2."));
    }
    for (const Faction& faction : plan.factions)
        requireSound(faction);
    for (const OpeningArmy& army : plan.armies)
        requireSound(army, plan);
}

void requireTroops(const QList<Troop>& troops, const RuleSet& rules)
{
    const auto design = rules.design(rules.figures());
    QList<Troop> checked;
    for (const Troop& troop : troops) {
        if (troop.isGeneral() || checked.contains(troop))
            continue;
        troopFor({troop.name, troop.troopClass, troop.grade, troop.words}, design->repertoire());
        checked.append(troop);
    }
}

QStringList problemsOf(const Plan& plan)
{
    QStringList problems;
    if (plan.provinces.size() < plan.factions.size())
        problems.append(CheckWords::tr("Add provinces to the map: each faction needs one."));
    if (const ProvinceId cutOff = cutOffProvince(plan); cutOff != ProvinceId::None)
        problems.append(CheckWords::tr("No routes lead from %1 to %2. Add one.")
                            .arg(plan.provinces.first().name, plan.provinces[cutOff].name));
    for (const FactionId id : plan.factions.ids()) {
        const Faction& faction = plan.factions[id];
        if (faction.capital == ProvinceId::None)
            problems.append(CheckWords::tr("Give %1 a capital.").arg(faction.name));
        else if (plan.provinces[faction.capital].owner != id)
            problems.append(CheckWords::tr("%1 must own its capital, %2.")
                                .arg(faction.name, plan.provinces[faction.capital].name));
        if (std::ranges::count(plan.armies, id, &OpeningArmy::faction) == 0)
            problems.append(CheckWords::tr("Give %1 an army.").arg(faction.name));
    }
    for (const OpeningArmy& army : plan.armies) {
        if (army.units.isEmpty())
            problems.append(CheckWords::tr("Give %1 units, or remove it.").arg(army.name));
    }
    if (const QString misfit = misfitAmong(troopsIn(plan), ruleSet(plan.rules)); !misfit.isEmpty())
        problems.append(misfit);
    return problems;
}

QList<const RuleSet*> rulesThatSuit(const Plan& plan)
{
    const QList<Troop> troops = troopsIn(plan);
    QList<const RuleSet*> suitable;
    for (const auto& rules : ruleSets()) {
        if (misfitAmong(troops, *rules).isEmpty())
            suitable.append(rules.get());
    }
    return suitable;
}

} // namespace model::campaign
