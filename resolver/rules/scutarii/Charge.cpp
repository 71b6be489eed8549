#include "resolver/rules/scutarii/Charge.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/scutarii/Casualties.h"
#include "resolver/rules/scutarii/Flight.h"
#include "resolver/rules/scutarii/Ground.h"
#include "resolver/rules/scutarii/Movement.h"

namespace resolver::scutarii {
namespace {

Happening chargeAt(Edge edge)
{
    switch (edge) {
    case Edge::Front:
        return Happening::ChargesFront;
    case Edge::Rear:
        return Happening::ChargesRear;
    default:
        return Happening::ChargesFlank;
    }
}

std::optional<Box> placeToEvade(const View& view, PieceId target, const Box& arrival)
{
    const Standing& standing = view[target];
    if (standing.order != Order::Open || standing.inMelee() || standing.evaded || standing.routing()
        || standing.nerve == Nerve::Enthusiastic)
        return std::nullopt;
    return findRefuge(view, target, arrival.facing(), Flight::Evasion);
}

/// True if the target has gone.
bool offerEvasion(const Play& play, PieceId charger, PieceId target)
{
    const View view = play.view();
    const std::optional<Box> refuge = placeToEvade(view, target, view.box(charger));
    if (!refuge
        || play.table.choose({Prompt::Evade, view.sideOf(target), target, charger}).verb
               != Verb::Evade)
        return false;

    const Sweep path(view.box(target), *refuge);
    play[target].evaded = play[target].disorganised = true;
    travel(play, target, path, moveEvent(Happening::Evades, view.sideOf(target), target, path));
    return true;
}

/// Every other enemy that stands along enough of its front is drawn in.
void meetNeighbours(const Play& play, PieceId charger)
{
    const View view = play.view();
    const Box& box = view.box(charger);
    view.tabletop().forEach(box.bounds().grown(hair), view.enemyOf(charger), [&](PieceId enemy) {
        if (view[charger].foes.contains(enemy) || view[charger].foes.full()
            || view[enemy].foes.full() || view[enemy].routing()
            || frontalContact(box, view.box(enemy)) + hair < view.figures().leastContact)
            return;
        play.note(Happening::AlsoMeets, charger, enemy);
        engage(play, charger, enemy);
    });
}

} // namespace

ChargePlan planCharge(const View& view, PieceId charger, PieceId target)
{
    if (!view.isUnitOf(view.enemyOf(charger), target))
        return {Refusal{CommonReason::NotAnEnemyUnit}};
    if (view[charger].nerve == Nerve::Shaken)
        return {Refusal{Reason::ShakenCannotCharge, charger}};
    if (view[charger].moved)
        return {Refusal{Reason::HasMoved, charger}};
    if (view[target].foes.full())
        return {Refusal{CommonReason::NoRoom, charger, target}};

    const Box& from = view.box(charger);
    const ChargePlan plan = resolver::planCharge(
        view.tabletop(), {charger, from, view[charger].moveLeft, view.figures().leastContact},
        target, [&](const Sweep& path) {
            return obstacleTo(view, charger, path, {charger, target});
        });
    if (!plan.objection && view.setup().waters.bars({from, plan.arrival}))
        return {Refusal{Reason::Impassable, charger}};
    return plan;
}

Objection checkCharge(const View& view, const Group& pieces, PieceId target)
{
    const PieceId charger = pieces[0];
    const ChargePlan plan = planCharge(view, charger, target);
    if (plan.objection || pieces.size() == 1)
        return plan.objection;
    return checkGroupMove(view, pieces, plan.arrival.pose(), [&](PieceId piece, const Sweep& path) {
        return piece == charger ? std::nullopt
                                : checkPath(view, view.sideOf(charger), piece, path, pieces);
    });
}

void charge(const Play& play, const Group& pieces, PieceId target)
{
    const View view = play.view();
    const PieceId charger = pieces[0];
    const ChargePlan plan = planCharge(view, charger, target);
    const Sweep path(view.box(charger), plan.arrival);

    Event event = moveEvent(chargeAt(plan.edge), view.sideOf(charger), charger, path);
    event.cue = Cue::Charge;
    event.other = target;
    travel(play, charger, path, event);
    play[charger].done = play[charger].charged = true;
    for (const PieceId piece : pieces) {
        if (piece != charger)
            follow(play, piece,
                   pathInGroup(view.footprint(piece), path.from().pose(), path.to().pose()),
                   pieces);
    }

    const bool catchesRouters = view[target].routing();
    if (catchesRouters)
        removeUnit(play, target, Happening::CutDown);
    else if (!offerEvasion(play, charger, target))
        engage(play, charger, target);
    meetNeighbours(play, charger);

    if (!view[charger].inMelee() && !catchesRouters) {
        play[charger].disorganised = true;
        play.note(Happening::MissesItsCharge, charger);
    }
}

bool mayEvade(const View& view, PieceId target, const Box& arrival)
{
    return placeToEvade(view, target, arrival).has_value();
}

void engage(const Play& play, PieceId unit, PieceId other)
{
    for (const auto& [one, foe] : {std::pair{unit, other}, {other, unit}}) {
        play[one].newToMelee = play[one].newToMelee || !play[one].inMelee();
        play[one].foes.push_back(foe);
    }
    feelTerror(play, unit, other);
}

/// Beasts that terrify horses are used to their own kind.
bool terrifies(const Troop& troop, const Troop& victim)
{
    return victim.mounted ? troop.terrifiesHorse && !victim.terrifiesHorse
                          : troop.terrifiesUndrilled && !victim.drilled;
}

void feelTerror(const Play& play, PieceId unit, PieceId other)
{
    const View view = play.view();
    for (const auto& [victim, terror] : {std::pair{unit, other}, {other, unit}}) {
        if (play[victim].disorganised || !terrifies(view.troop(terror), view.troop(victim)))
            continue;
        play[victim].disorganised = true;
        play.note(Happening::Terrified, victim, terror);
    }
}

void pressOn(const Play& play, PieceId unit)
{
    const View view = play.view();
    const PieceId enemy = view.nearestEnemy(unit);
    if (enemy == PieceId::None)
        return;
    if (!planCharge(view, unit, enemy).objection) {
        play.note(Happening::PressesOn, unit, enemy);
        charge(play, {unit}, enemy);
    } else if (const auto rush =
                   steer(view, {unit}).rushAt(view.box(enemy), view.figures().keepAway * 2)) {
        play.note(Happening::PressesOn, unit, enemy);
        move(play, rush->pieces, rush->to);
    }
}

} // namespace resolver::scutarii
