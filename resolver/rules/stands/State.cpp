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

/// Most orders are to skirmish, for those who shoot, or to attack the enemy opposite. A unit that
/// was seen to stand still may be waiting for its time.
Order likelyOrder(const Setup& setup, const State& state, const Unit& unit, Random& random)
{
    const Unit* nearest = unit.inPlay() ? state.nearestEnemy(unit) : nullptr;
    if (!nearest)
        return {};
    constexpr int longestWait = 6;
    const bool waits = !unit.advancing && !unit.engaged;
    const int start = state.move + (waits ? random.below(longestWait + 1) : 0);
    if (troopOf(setup, unit).shoots())
        return {.task = Task::Skirmish, .start = start};
    return {.task = Task::Attack, .target = nearest->id, .start = start};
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
    state.firstToWrite = state.upper;
    state.armies[opponent(state.upper)].firstStand = state.armies[state.upper].standCount;
    for (const Side side : bothSides)
        state.armies[side].general = setup.armies[side].general;
    beginMove(state);
    return state;
}

void dealHiddenAgain(const Setup& setup, State& state, Side side, Random& random)
{
    const Side enemy = opponent(side);
    const bool writing = momentOf(setup, state).phase == Phase::Orders;
    for (const UnitId id : state.armies[enemy].units) {
        const Unit& unit = state[id];
        Orders& orders = state.ordersOf(unit);
        if (state.move > 1 || !writing)
            orders.current = likelyOrder(setup, state, unit, random);
        orders.carriedOut = false;
        orders.draft.reset();
        orders.considered = false;
        if (orders.letter)
            orders.letter = orders.current;
    }
    state.errands[enemy] = {};
    // An enemy who has sealed this move's orders is to write them again.
    if (writing) {
        state.firstToWrite = side;
        state.stage = 0;
    }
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
