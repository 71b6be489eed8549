#include "resolver/rules/stands/State.h"

#include "resolver/rules/stands/Turn.h"

namespace resolver::stands {
namespace {

void deployUnit(const Setup& setup, State& state, const UnitSetup& listed)
{
    Unit& unit = state.addUnit({.side = listed.side,
                                .parent = static_cast<UnitId>(state.units.size()),
                                .fullStrength = listed.stands,
                                .regular = listed.regular,
                                .formation = listed.formation,
                                .outline = Box(listed.front, {}, {})});
    state.ordersOf(unit).current.column = listed.formation.column;
    for (int nth = 0; nth < listed.stands; ++nth) {
        const PieceId id = pieceAt(state.stands.size());
        state.stands.push_back({id, listed.side, unit.id});
        state.place(id, listed.formation.place(nth, listed.stands, listed.front,
                                               setup.figures.frontage, listed.troop.depth));
        unit.stands.push_back(id);
    }
    state.armies[listed.side].standCount += listed.stands;
}

/// Most orders in a battle are to skirmish, for those who shoot, or to attack the enemy opposite.
Order anyOrder(const Setup& setup, const State& state, const Unit& unit, Random& random)
{
    const std::vector<UnitId>& enemies = state.armies[opponent(unit.side)].units;
    const UnitId enemy = enemies[random.below(static_cast<int>(enemies.size()))];
    const Unit* nearest = state.nearestEnemy(unit);
    switch (random.below(12)) {
    case 0:
        return {};
    case 1:
        return {Task::Attack, enemy};
    default:
        return troopOf(setup, unit).shoots() ? Order{Task::Skirmish}
                                             : Order{Task::Attack, nearest ? nearest->id : enemy};
    }
}

} // namespace

Unit& State::addUnit(Unit unit)
{
    unit.id = static_cast<UnitId>(units.size());
    armies[unit.side].units.push_back(unit.id);
    orders.emplace_back();
    marches.emplace_back();
    return units.emplace_back(unit);
}

void State::lose(PieceId id, Status status)
{
    Stand& stand = (*this)[id];
    if (stand.fighting()) {
        Unit& unit = (*this)[stand.unit];
        unit.stands.remove(id);
        unit.now.lostAStand = true;
        unit.now.routed = unit.now.routed || status == Status::Routing;
        if (!unit.inPlay())
            lastBreak = move;
        ++armies[stand.side].lost;
    }
    stand.status = status;
    if (status == Status::Routing) {
        const Box& was = box(id);
        place(id, was.movedTo({was.centre(), was.facing().turned(180)}));
    } else {
        tabletop.remove(id);
    }
}

State deploy(const Setup& setup)
{
    std::size_t standCount = 0;
    for (const UnitSetup& unit : setup.units)
        standCount += unit.stands;

    State state;
    state.tabletop = Tabletop(setup.table, standCount);
    state.savedByStand.resize(standCount);
    for (const UnitSetup& unit : setup.units)
        deployUnit(setup, state, unit);
    state.upper = setup.units.front().side;
    state.wonTheToss = state.upper;
    state.armies[opponent(state.upper)].firstStand = state.armies[state.upper].standCount;
    for (const Side side : bothSides)
        state.armies[side].general = setup.armies[side].general;
    beginMove(state);
    return state;
}

void dealHiddenAgain(const Setup& setup, State& state, Side side, Random& random)
{
    const Side enemy = opponent(side);
    for (const UnitId id : state.armies[enemy].units) {
        const Unit& unit = state[id];
        Orders& orders = state.ordersOf(unit);
        orders.current = anyOrder(setup, state, unit, random);
        orders.carriedOut = false;
        orders.draft.reset();
        if (orders.letter)
            orders.letter = orders.current;
    }
    state.errands[enemy] = {};
}

void setPresent(const Setup& /*setup*/, State& state, PieceId piece, bool present)
{
    Unit& unit = state.unitOf(piece);
    unit.awaited = !present;
    if (present)
        unit.stands.push_back(piece);
    else
        unit.stands.remove(piece);
    state[piece].status = present ? Status::Fighting : Status::Gone;
    state.tabletop.setPresent(piece, unit.side, present);
    state.survey();
}

} // namespace resolver::stands
