#include "resolver/rules/stands/Judgement.h"

#include "resolver/rules/stands/Ground.h"
#include "resolver/rules/stands/Orders.h"

namespace resolver::stands {
namespace {

/// In quarters of a pip on the melee die: the troops' modifiers, and who is likelier to stand.
int edgeOver(const View& view, const Unit& unit, const Unit& enemy)
{
    const auto power = [&](const Unit& one, const Unit& other) {
        const Troop& troop = view.troop(one);
        const int ranks = one.stands.size() * 2 >= one.formation.files * 3 ? 2 : 1;
        const int wear = 10 * (one.fullStrength - one.stands.size()) / one.fullStrength;
        return 4 * meleeFactor(troop, view.troop(other)) + 2 * troop.whenCharging
               - 2 * troop.standsOn + 4 * ranks + std::min(one.stands.size(), 8) / 2 - wear
               - (one.formation.column ? 6 : 0);
    };
    return power(unit, enemy) - power(enemy, unit);
}

/// The edge that the unit would have, given how the enemy stands and who is near him.
int worthOfAttack(const View& view, const Unit& unit, const Unit& enemy, int supports,
                  const Style& style)
{
    const bool flank = edgeFacing(enemy.outline, unit.outline.centre()) != Edge::Front;
    int worth = edgeOver(view, unit, enemy)
                - (2 + style.leaningIn(Matter::FearOfSupports)) * std::min(supports, 3);
    if (enemy.engaged)
        worth += flank ? 16 : -4;
    else
        worth += (flank ? 4 : 0) + (enemy.disordered ? 5 : 0);
    if (!flank && inCover(view.setup(), view.field().box(enemy.stands[0])))
        worth -= 6;
    return worth;
}

constexpr int greatestWorth = 10;

int appealOfWorth(const Style& style)
{
    return style.pick(Matter::Choosiness, {1, 4, 8, 14, 24});
}

/// A change of orders costs a move.
int appealOfPresentTarget(const Style& style)
{
    return style.pick(Matter::Stubbornness, {-10, 0, 10, 40, 120});
}

/// A unit may prefer a target to its left or right, up to so far over.
constexpr Length widestDrift = yards(200);

int driftOf(const Unit& unit, const Style& style)
{
    return style.leaningIn(Matter::OwnDrift, placeInStyle(unit));
}

/// Wheeling is slow, so ground to the side or behind counts for more than ground ahead.
Length detourTo(const Unit& unit, const Unit& enemy)
{
    const Offset offset = unit.outline.locate(enemy.outline.centre());
    return (abs(offset.right) + std::max(-offset.ahead, Length())) * 2;
}

int costOfMarch(const Troop& troop, Length ground)
{
    return (troop.cavalry ? 120 : 80) * yardsIn(ground) / yardsIn(troop.charge);
}

Target weigh(const View& view, const Unit& unit, const Unit& enemy, int supports,
             const Style& style)
{
    const Troop& troop = view.troop(unit);
    const Length apart = std::max(gap(unit.outline, enemy.outline), Length());
    const int worth = worthOfAttack(view, unit, enemy, supports, style);
    int appeal = appealOfWorth(style) * std::clamp(worth, -24, greatestWorth)
                 - costOfMarch(troop, apart + detourTo(unit, enemy));
    // Skirmishers will not wait to be caught.
    if (view.troop(enemy).evades && !enemy.engaged)
        appeal -=
            (view.troop(enemy).cavalry ? 25 : 80) * style.pick(Matter::Chasing, {8, 4, 2, 1, 0});
    if (!troop.cavalry && view.troop(enemy).cavalry && !enemy.engaged)
        appeal -= 30;
    if (enemy.id == view.ordersOf(unit)->current.target)
        appeal += appealOfPresentTarget(style);
    if (const int drift = driftOf(unit, style); drift != 0) {
        const Length right = unit.outline.locate(enemy.outline.centre()).right;
        appeal += drift * costOfMarch(troop, std::clamp(right, -widestDrift, widestDrift));
    }
    return {&enemy, worth, appeal, apart < troop.charge * 2};
}

} // namespace

bool isMenace(const View& view, const Unit& unit)
{
    return unit.inPlay() && !unit.engaged && !view.troop(unit).evades;
}

int supportsOf(const View& view, const Unit& unit)
{
    const Field& field = view.field();
    const std::int64_t reach = squared(view.figures().frontage * 5);
    return static_cast<int>(std::ranges::count_if(field.armies[unit.side].units, [&](UnitId id) {
        return squared(field[id].outline.centre() - unit.outline.centre()) < reach && id != unit.id
               && isMenace(view, field[id]);
    }));
}

Target bestTarget(const View& view, const Unit& unit, const std::vector<int>& supports,
                  const Style& style)
{
    const Field& field = view.field();
    // A unit in a fight is given its next one, so that it will not stand idle when it has won.
    const auto mayAttack = [&](const Unit& enemy) {
        return enemy.inPlay() && !(unit.engaged && unit.foes.contains(enemy.id));
    };
    const auto weighed = [&](const Unit& enemy) {
        return weigh(view, unit, enemy, supports[static_cast<std::size_t>(enemy.id)], style);
    };
    const UnitId present = view.ordersOf(unit)->current.target;
    const Unit* likely =
        present != UnitId::None && field[present].side != unit.side && mayAttack(field[present])
            ? &field[present]
            : field.nearestEnemy(unit, mayAttack);
    if (!likely)
        return {};

    // Beside a likely target, most of a long line is too far off to be worth weighing.
    Target best = weighed(*likely);
    const Troop& troop = view.troop(unit);
    const int mostCost = appealOfWorth(style) * greatestWorth + appealOfPresentTarget(style)
                         - best.appeal
                         + std::abs(driftOf(unit, style)) * costOfMarch(troop, widestDrift);
    const Length furthest =
        troop.charge * (mostCost / costOfMarch(troop, troop.charge) + 1) + yards(1);
    for (const UnitId id : field.armies[opponent(unit.side)].units) {
        const Unit& enemy = field[id];
        if (detourTo(unit, enemy) > furthest || &enemy == likely || !mayAttack(enemy))
            continue;
        const Target target = weighed(enemy);
        if (target.appeal > best.appeal || (target.appeal == best.appeal && id < best.unit->id))
            best = target;
    }
    return best;
}

} // namespace resolver::stands
