#include "resolver/rules/stands/Intent.h"

namespace resolver::stands {
namespace {

/// The slack that skirmishers allow themselves beyond an enemy's charge.
constexpr Length margin = yards(10);

March skirmish(const Setup& setup, const State& state, const Unit& unit)
{
    const Troop& troop = troopOf(setup, unit);
    const Unit* threat = state.nearestEnemy(unit, [&](const Unit& enemy) {
        const bool skirmishing = troopOf(setup, enemy).evades && enemy.movesCharged == 0;
        return enemy.advancing && !enemy.engaged && !skirmishing
               && enemy.outline.locate(unit.outline.centre()).ahead > Length();
    });
    if (threat) {
        const Length apart = distance(unit.outline, threat->outline);
        const Length charge = troopOf(setup, *threat).charge + margin;
        if (troop.evades && apart < charge)
            return {.intent = Intent::Evade, .enemy = threat->id};
        // An enemy who is coming on anyway is awaited.
        if (apart < (troop.evades ? charge + troop.normal : troop.range))
            return {};
    }

    const Unit* enemy = state.nearestEnemy(unit, [](const Unit& other) { return !other.engaged; });
    if (!enemy)
        return {};
    const bool inPlace =
        distance(unit.outline, enemy->outline) <= skirmishRange(setup.figures, troop)
        && inFrontArc(unit.outline, enemy->outline.centre());
    return inPlace ? March{} : March{.intent = Intent::Approach, .enemy = enemy->id};
}

March marchTo(const Unit& unit, const Pose& goal)
{
    const bool there = distance(unit.outline.centre(), goal.at) <= interval * 2
                       && unit.outline.facing() == goal.facing;
    return there ? March{} : March{.intent = Intent::March, .goal = goal};
}

/// When its quarry has got away, it careers on for the enemy's edge of the table.
March pursue(const Setup& setup, const State& state, const Unit& unit)
{
    const Point from = unit.outline.centre();
    const PieceId router = nearestRouter(state, unit.quarry, from);
    const Point goal = router != PieceId::None
                           ? state.box(router).centre()
                           : from + setup.armies[unit.side].forward.ahead() * longestTable;
    return {.intent = Intent::Pursue, .goal = {goal, Facing::of(goal - from)}};
}

} // namespace

March intentOf(const Setup& setup, const State& state, const Unit& unit)
{
    if (unit.pursuitMoves > 0)
        return pursue(setup, state, unit);
    if (const Unit* enemy = unit.impetuous ? state.nearestEnemy(unit) : nullptr)
        return {.intent = Intent::Attack, .enemy = enemy->id};

    const Orders& orders = state.ordersOf(unit);
    const Order& order = orders.current;
    if (orders.carriedOut || state.move < order.start
        || (order.target != UnitId::None && !state[order.target].inPlay()))
        return {};
    switch (order.task) {
    case Task::Advance:
        return marchTo(unit, order.to);
    case Task::Attack:
        return {.intent = Intent::Attack, .enemy = order.target};
    case Task::Skirmish:
        return unit.engaged ? March{} : skirmish(setup, state, unit);
    case Task::Follow: {
        const Box& leader = state[order.target].outline;
        const Length back = leader.halfDepth() + setup.figures.frontage + unit.outline.halfDepth();
        return marchTo(unit, {leader.pointAt({{}, -back}), leader.facing()});
    }
    case Task::Hold:
        break;
    }
    return {};
}

std::optional<Point> detourOf(const Setup& setup, const Field& field, const Unit& unit,
                              const March& march)
{
    if (march.intent == Intent::March)
        return setup.detours.firstLeg(unit.outline.centre(), march.goal.at);
    if (march.intent != Intent::Attack && march.intent != Intent::Approach)
        return std::nullopt;
    return setup.detours.firstLeg(unit.outline.centre(), field[march.enemy].outline.centre(),
                                  march.intent == Intent::Approach ? troopOf(setup, unit).range
                                                                   : Length());
}

Length skirmishRange(const Figures& figures, const Troop& troop)
{
    return std::min(troop.range, figures.chart[troop.evades ? 0 : 1].range);
}

PieceId nearestRouter(const Field& field, UnitId unit, Point point)
{
    PieceId nearest = PieceId::None;
    std::int64_t least = squared(longestTable * 2);
    for (const Stand& stand : field.standsOf(field[unit].side)) {
        if (stand.status != Status::Routing || stand.unit != unit)
            continue;
        if (const auto apart = field.box(stand.id).squaredDistanceTo(point); apart < least) {
            least = apart;
            nearest = stand.id;
        }
    }
    return nearest;
}

} // namespace resolver::stands
