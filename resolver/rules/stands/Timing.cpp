#include "resolver/rules/stands/Timing.h"

#include "resolver/rules/stands/Judgement.h"

namespace resolver::stands {
namespace {

/// `weight(troop)` for each of a side's stands, added up.
template <typename Weight>
int sumOverStands(const View& view, Side side, const Weight& weight)
{
    int sum = 0;
    for (const UnitId id : view.field().armies[side].units)
        sum += view.field()[id].stands.size() * weight(view.troop(view.field()[id]));
    return sum;
}

int archeryOf(const View& view, Side side)
{
    return sumOverStands(view, side, [](const Troop& troop) {
        return troop.shoots() && !troop.evades ? 1 + troop.firing : 0;
    });
}

int footWhoShoot(const View& view, Side side)
{
    return sumOverStands(
        view, side, [](const Troop& troop) { return troop.shoots() && troop.infantry() ? 1 : 0; });
}

bool isFirstWave(const Troop& troop)
{
    return troop.troopClass == TroopClass::HeavyFoot || troop.troopClass == TroopClass::Pikes
           || troop.troopClass == TroopClass::Elephants;
}

/// A third of the moves that the slowest foot of the line need to reach the enemy.
int startOfFoot(const View& view, Side side)
{
    const Field& field = view.field();
    int moves = 0;
    for (const UnitId id : field.armies[side].units) {
        const Unit& unit = field[id];
        const Troop& troop = view.troop(unit);
        if (!unit.inPlay() || troop.shoots() || !troop.infantry())
            continue;
        const auto isFormed = [&](const Unit& other) { return !view.troop(other).evades; };
        if (const Unit* enemy = field.nearestEnemy(unit, isFormed))
            moves = std::max(moves, yardsIn(gap(unit.outline, enemy->outline))
                                        / yardsIn(troop.normal * 3));
    }
    return moves;
}

bool barsFirstWave(const View& view, const Unit& unit)
{
    const Field& field = view.field();
    return std::ranges::any_of(field.armies[unit.side].units, [&](UnitId id) {
        const Offset offset = field[id].outline.locate(unit.outline.centre());
        return isFirstWave(view.troop(field[id])) && offset.ahead > Length()
               && abs(offset.right) < field[id].outline.halfWidth() + unit.outline.halfWidth();
    });
}

int usualWait(const View& view, const Unit& unit, const OpeningPlan& plan)
{
    const Troop& troop = view.troop(unit);
    if (troop.shoots()) {
        // Light foot who would be outshot do not go forward alone.
        if (troop.evades && troop.infantry() && plan.isOutshot)
            return view.figures().moves * 2 / 3;
        return plan.holdsBack ? 3 : 0;
    }
    if (plan.holdsBack)
        return troop.cavalry ? 12 : 6;
    // Otherwise the heavy foot and elephants go in first, with any who stand in their way.
    if (troop.cavalry)
        return plan.footsLead;
    return isFirstWave(troop) || barsFirstWave(view, unit) ? 0 : 6;
}

} // namespace

bool wouldDefend(const View& view, Side side, const Style& style)
{
    const int leaning = style.leaningIn(Matter::Defending);
    if (std::abs(leaning) == Style::furthest)
        return leaning > 0;
    return (archeryOf(view, side) - archeryOf(view, opponent(side))) * 2
           > view.field().armies[side].standCount;
}

OpeningPlan::OpeningPlan(const View& view, Side side, bool pointsInHand)
    : holdsBack(pointsInHand
                || view.field().armies[side].standCount * 5
                       < view.field().armies[opponent(side)].standCount * 4)
    , isOutshot(footWhoShoot(view, side) < footWhoShoot(view, opponent(side)))
    , footsLead(startOfFoot(view, side) + 3)
{
}

int openingWait(const View& view, const Unit& unit, const OpeningPlan& plan, const Style& style)
{
    const Troop& troop = view.troop(unit);
    const Matter arm = troop.shoots()  ? Matter::ShootersWait
                       : troop.cavalry ? Matter::HorseWait
                                       : Matter::FootWait;
    const int more = style.pick(arm, {-12, -3, 0, 3, 10})
                     + style.pick(Matter::OwnWait, {-12, -3, 0, 2, 8}, placeInStyle(unit));
    return std::max(usualWait(view, unit, plan) + more, 0);
}

bool isThreatened(const View& view, const Unit& unit, const Style& style)
{
    const int moves = 3 + style.leaningIn(Matter::Alarm);
    return std::ranges::any_of(view.field().armies[opponent(unit.side)].units, [&](UnitId id) {
        const Unit& enemy = view.field()[id];
        return isMenace(view, enemy)
               && closerThan(view.troop(enemy).charge * moves, unit.outline, enemy.outline);
    });
}

} // namespace resolver::stands
