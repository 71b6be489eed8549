#include "model/fielding/Needs.h"

#include "model/armies/ArmyUnits.h"
#include "model/base/TroopClasses.h"
#include "model/collection/Guesses.h"
#include "model/scenarios/ScenarioDocument.h"

namespace model {
namespace {

void addNeed(Needs& all, const Need& need)
{
    const auto same = std::ranges::find_if(all.needs, [&](const Need& other) {
        return std::tie(other.side, other.troopClass, other.name, other.nations)
               == std::tie(need.side, need.troopClass, need.name, need.nations);
    });
    if (same == all.needs.end())
        all.needs.append(need);
    else
        same->figures += need.figures;
}

/// The classes span every age, so without this Napoleon's infantry would serve at Pharsalus.
QStringList periodsFor(const QList<Need>& needs)
{
    const QStringList modern{guessPeriod("ww2"), guessPeriod("modern")};
    const QStringList early{guessPeriod("ancient"), guessPeriod("medieval")};
    const auto isModern = [](const Need& need) {
        return need.troopClass >= resolver::TroopClass::Riflemen;
    };
    return std::ranges::any_of(needs, isModern) ? modern : early;
}

} // namespace

Needs needsOf(const Reckoning& reckoning)
{
    const Army& army = reckoning.army();
    Needs all;
    all.sides = {army.name};
    all.rulesTitle = ruleSetIds().contains(army.rules) ? ruleSet(army.rules).title()
                                                       : army.forces.first().list->book;
    for (const ArmyUnit& unit : unitsOf(reckoning)) {
        // Mercenaries are filed under their own nation as often as under their employer's.
        QStringList nations{unit.nation, reckoning.row(unit.row).list->nation};
        nations.removeAll(QString());
        addNeed(all, {0, unit.name, unit.troopClass, nations, qint64{unit.figures} * unit.number});
        all.isGuessed |= unit.figuresAreGuessed;
    }
    constexpr int gunpowder = 1500;
    if (army.year && *army.year <= gunpowder)
        all.periods = periodsFor(all.needs);
    return all;
}

Needs needsOf(const Scenario& scenario)
{
    Needs all;
    for (const resolver::Side side : resolver::bothSides)
        all.sides.append(scenario.roster.sideName(side));
    if (scenario.builtIn) {
        const ScenarioDocument written(scenario.text, Place(scenario.title));
        for (const resolver::Side side : resolver::bothSides)
            all.sidesAsWritten.append(written.sideName(side));
    }
    all.rulesTitle = scenario.rules->title();
    for (const Roster::Entry& piece : scenario.roster.entries()) {
        if (piece.figures > 0) {
            addNeed(all, {piece.side == resolver::Side::First ? 0 : 1,
                          troopClassName(piece.troopClass),
                          piece.troopClass,
                          {},
                          piece.figures});
        }
    }
    std::ranges::stable_sort(all.needs, {}, &Need::side);
    all.periods = periodsFor(all.needs);
    return all;
}

} // namespace model
