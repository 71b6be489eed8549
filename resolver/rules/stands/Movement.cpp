#include "resolver/rules/stands/Movement.h"

#include "resolver/rules/stands/Formation.h"
#include "resolver/rules/stands/Ground.h"
#include "resolver/rules/stands/Intent.h"
#include "resolver/rules/stands/Marching.h"
#include "resolver/rules/stands/Orders.h"
#include "resolver/rules/stands/Rally.h"

namespace resolver::stands {
namespace {

using Gait = March::Gait;

/// A router runs for its own edge of the table, and swerves round the enemy if it must.
void flee(const Setup& setup, State& state, const Stand& stand, Table& table)
{
    const Box box = state.box(stand.id);
    const Facing home = setup.armies[stand.side].forward.turned(180);
    const Length run = troopOf(setup, state[stand.unit]).rout;
    const Length offered = box.depth() + interval;
    for (const int swerve : {0, 45, -45, 90, -90}) {
        const Facing way = home.turned(swerve);
        for (const Length length : {run, run - offered, run / 2}) {
            const Box to = box.movedTo({box.centre() + way.ahead() * length, way});
            // It is the stand's middle that must slip by, since routers keep no ranks.
            const Box file = Box({box.centre(), way}, interval, interval);
            if (standInTheWay(state, stand.side, {file, file.movedTo(to.pose())}, {stand.id})
                != PieceId::None)
                continue;
            if (!state.tabletop.holds(to.bounds())) {
                table.note(eventAbout(state, stand.id, Happening::LeavesTheField, Cue::Removal));
                state.lose(stand.id, Status::Gone);
                return;
            }
            if (canGo(setup, state, stand.side, {to, to}, {stand.id})) {
                state.place(stand.id, to);
                table.note(moveEvent(Happening::Flees, stand.side, stand.id, {box, to}));
                return;
            }
        }
    }
}

Length speedOf(const Setup& setup, const State& state, const Unit& unit, const March& march)
{
    const Troop& troop = troopOf(setup, unit);
    if (march.charging)
        return troop.charge;
    // Skirmishers give no more ground than the enemy can take.
    if (march.intent == Intent::Evade)
        return std::min(troop.charge,
                        troopOf(setup, state[march.enemy]).charge + setup.figures.frontage / 2);
    return unit.formation.column ? troop.normal * setup.figures.columnPercent / 100 : troop.normal;
}

bool charges(const Setup& setup, const State& state, const Unit& unit, const March& march)
{
    if (unit.outOfHand())
        return true;
    return march.intent == Intent::Attack && !unit.engaged && !march.detour
           && closerThan(troopOf(setup, unit).charge * setup.figures.chargeFrom, unit.outline,
                         state[march.enemy].outline);
}

bool wantsColumn(const State& state, const Unit& unit)
{
    const Order& order = state.ordersOf(unit).current;
    return state.move < order.start ? unit.formation.column : order.column;
}

Gait gaitOf(const Setup& setup, const State& state, const Unit& unit, const March& march)
{
    if (unit.engaged)
        return Gait::ByStands;
    if (unit.disordered && march.intent == Intent::Attack) {
        const Length charge = troopOf(setup, unit).charge;
        const auto inReach = [&](PieceId id) {
            return std::ranges::any_of(state[march.enemy].stands, [&](PieceId enemy) {
                return state.box(enemy).squaredDistanceTo(state.box(id).front()) < squared(charge);
            });
        };
        if (std::ranges::any_of(unit.stands, inReach))
            return Gait::ByStands;
    }
    const bool hurried = unit.outOfHand() || march.intent == Intent::Evade;
    const bool allFree = march.movers.size() == unit.stands.size();
    if (!hurried && allFree
        && (unit.disordered || wantsColumn(state, unit) != unit.formation.column))
        return Gait::Reforming;
    return march.intent == Intent::Stand || march.movers.empty() ? Gait::Still : Gait::InBody;
}

/// A stand that fired or was halted stays where it is, and so does the file behind it.
bool staysPut(const Field& field, PieceId id)
{
    const Stand& stand = field[id];
    return stand.now.fired || stand.now.halted
           || (stand.ahead != PieceId::None && staysPut(field, stand.ahead));
}

void planMarch(const Setup& setup, State& state, const Unit& unit)
{
    March& march = state.marchOf(unit);
    march = intentOf(setup, state, unit);
    for (const PieceId id : unit.stands) {
        if (!staysPut(state, id))
            march.movers.push_back(id);
        state.savedByStand[indexOf(id)] = {};
    }
    march.gait = gaitOf(setup, state, unit, march);
    if (march.gait == Gait::Reforming) {
        march.goal.facing =
            march.enemy == UnitId::None
                ? unit.outline.facing()
                : Facing::of(state[march.enemy].outline.centre() - unit.outline.centre());
        march.intent = Intent::Stand;
    }
    march.detour = detourOf(setup, state, unit, march);
    march.charging = charges(setup, state, unit, march);
    march.pace = speedOf(setup, state, unit, march) / setup.figures.slices;
}

void setOff(const Setup& setup, State& state, Unit& unit)
{
    March& march = state.marchOf(unit);
    if (march.gait == Gait::InBody && march.movers.size() < unit.stands.size()) {
        // Those that can go keep to their own part of the line.
        const Pose whole = unit.outline.pose();
        unit.outline = state.outlineOf(march.movers, whole.facing);
        if (march.intent == Intent::March)
            march.goal = carried(unit.outline.pose(), whole, march.goal);
    }
    march.from = unit.outline.pose();
    if (march.gait != Gait::ByStands)
        return;
    for (const PieceId id : unit.stands) {
        if (state[id].engaged)
            closeUpFile(setup, state, id);
    }
}

void marchSlice(const Setup& setup, State& state, Unit& unit, Table& table)
{
    if (unit.slicesToCross > 0)
        --unit.slicesToCross;
    else if (state.marchOf(unit).gait == Gait::InBody)
        marchInBody(setup, state, unit, table);
    else if (state.marchOf(unit).gait == Gait::ByStands)
        marchByStands(setup, state, unit, table);
}

void tellOfMarch(const State& state, const Unit& unit, const March& march, Table& table)
{
    const bool evades = march.intent == Intent::Evade;
    const Happening kind = evades ? Happening::Evades : Happening::Advances;
    Event event = moveEvent(unit.now.charged ? Happening::Charges : kind, unit.side, unit.stands[0],
                            {unit.outline.movedTo(march.from), unit.outline});
    if (unit.now.charged) {
        event.cue = Cue::Charge;
        if (march.enemy != UnitId::None)
            event.other = state[march.enemy].stands[0];
    }
    table.note(event);
}

void endMarch(State& state, Unit& unit, Table& table)
{
    const March& march = state.marchOf(unit);
    const bool marched = unit.now.moved && march.gait != Gait::Reforming;
    unit.advancing = march.presses() || march.intent == Intent::Approach;
    unit.now.charged = marched && march.charging;
    unit.movesCharged = unit.now.charged ? unit.movesCharged + 1 : 0;
    unit.bogged = unit.bogged && march.charging;
    if (march.gait != Gait::Reforming)
        unit.reformed = {};

    const bool beganEngaged =
        std::ranges::any_of(unit.stands, [&](PieceId id) { return state[id].now.beganEngaged; });
    if (marched && !beganEngaged) {
        if (march.gait == Gait::ByStands)
            unit.outline = state.outlineOf(unit.stands, unit.outline.facing());
        tellOfMarch(state, unit, march, table);
    }

    Orders& orders = state.ordersOf(unit);
    const Order& order = orders.current;
    const bool freeToGo = march.movers.size() == unit.stands.size() && unit.slicesToCross == 0
                          && march.gait != Gait::ByStands && march.gait != Gait::Reforming;
    // An advance is over when the unit has arrived, or can get no further.
    if (order.task == Task::Advance && state.move >= order.start && freeToGo
        && (!marched || distance(unit.outline.centre(), order.to.at) <= interval * 2)
        && (!marched || unit.outline.facing() == order.to.facing))
        orders.carriedOut = true;

    if (unit.pursuitMoves > 0)
        unit.disordered = true;
}

/// Within a slice one side must go first. They take it in turns, but the same one would always
/// touch first in a given scenario, and between small, like armies that can win two battles in
/// three.
void toss(State& state, Table& table)
{
    const Roll roll =
        table.roll({.kind = Throw::Toss, .side = state.upper, .alike = Alike::from(4)});
    state.wonTheToss = roll[0] < 4 ? state.upper : opponent(state.upper);
    table.note({.kind = Happening::WinsTheToss, .side = state.wonTheToss, .roll = roll});
}

} // namespace

void playMovement(const Setup& setup, State& state, Table& table)
{
    if (state.move == 1)
        toss(state, table);
    state.forEachStand([&](const Stand& stand) {
        if (stand.status == Status::Routing)
            flee(setup, state, stand, table);
    });
    state.survey();

    state.forEachUnit([&](const Unit& unit) { planMarch(setup, state, unit); });
    state.forEachUnit([&](Unit& unit) { setOff(setup, state, unit); });
    for (int slice = 0; slice < setup.figures.slices; ++slice)
        state.forEachUnit([&](Unit& unit) { marchSlice(setup, state, unit, table); }, slice);

    // A unit that was caught while it changed formation is fighting by stands instead.
    state.forEachUnit([&](Unit& unit) {
        if (const March& march = state.marchOf(unit); march.gait == Gait::Reforming)
            changeFormation(setup, state, unit, wantsColumn(state, unit), march.goal.facing, table);
        endMarch(state, unit, table);
    });
    state.survey();

    moveGenerals(setup, state, table);
    moveCouriers(setup, state, table);
}

} // namespace resolver::stands
