#include "resolver/rules/die-is-cast/Charge.h"

#include "resolver/rules/die-is-cast/Movement.h"

namespace resolver::die_is_cast {
namespace {

Happening chargeOn(Edge edge)
{
    if (edge == Edge::Front)
        return Happening::ChargesFront;
    return edge == Edge::Rear ? Happening::ChargesRear : Happening::ChargesFlank;
}

} // namespace

ChargePlan planCharge(const View& view, PieceId charger, const Box& from, PieceId target)
{
    if (!view.isUnitOf(view.enemyOf(charger), target))
        return {Refusal{CommonReason::NotAnEnemyUnit}};
    if (view[target].foes.full())
        return {Refusal{CommonReason::NoRoom, charger, target}};
    return resolver::planCharge(
        view.tabletop(), {charger, from, view.troop(charger).move, view.figures().leastContact},
        target, [&](const Sweep& path) {
            return obstacleTo(view, charger, path, {charger, target});
        });
}

Objection checkCharge(const View& view, PieceId charger, PieceId target)
{
    return planCharge(view, charger, view.tabletop()[charger], target).objection;
}

bool canCharge(const View& view, PieceId charger)
{
    const auto isTarget = [&](PieceId target) {
        return mayAimAt(view.tabletop()[charger], view.tabletop()[target], view.troop(charger).move)
               && !checkCharge(view, charger, target);
    };
    return view.findEnemy(charger, view.troop(charger).move, isTarget) != PieceId::None;
}

void charge(const Setup& setup, State& state, PieceId charger, PieceId target, Table& table)
{
    const View view(setup, state);
    const Side side = setup.sideOf(charger);
    const Box from = state.tabletop[charger];
    const ChargePlan plan = planCharge(view, charger, from, target);
    state.tabletop.place(charger, side, plan.arrival);
    state[charger].done = true;

    const auto meet = [&](PieceId enemy) {
        engage(state, charger, enemy);
        if (state.tabletop[enemy].facing() != plan.arrival.facing().turned(180))
            state[enemy].flanked = true;
    };
    meet(target);
    table.note({.kind = chargeOn(plan.edge),
                .cue = Cue::Charge,
                .side = side,
                .piece = charger,
                .other = target,
                .from = from.centre(),
                .to = plan.arrival.centre()});

    view.forEachEnemy(charger, {}, [&](PieceId enemy) {
        if (enemy == target || state[charger].foes.full() || state[enemy].foes.full()
            || frontalContact(plan.arrival, state.tabletop[enemy]) <= hair)
            return;
        meet(enemy);
        table.note({.kind = Happening::AlsoMeets, .side = side, .piece = charger, .other = enemy});
    });
}

void engage(State& state, PieceId unit, PieceId other)
{
    state[unit].foes.push_back(other);
    state[other].foes.push_back(unit);
}

} // namespace resolver::die_is_cast
