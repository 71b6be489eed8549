#include "resolver/rules/stands/Turn.h"

#include "resolver/rules/stands/Contact.h"
#include "resolver/rules/stands/Fire.h"
#include "resolver/rules/stands/Melee.h"
#include "resolver/rules/stands/Morale.h"
#include "resolver/rules/stands/Movement.h"
#include "resolver/rules/stands/Orders.h"
#include "resolver/rules/stands/Rally.h"

namespace resolver::stands {
namespace {

/// Each side writes its orders in a phase of its own. The rest are both sides' at once.
constexpr std::array sequenceOfPlay{Phase::Orders, Phase::Orders,     Phase::Fire,
                                    Phase::Move,   Phase::PreContact, Phase::Melee,
                                    Phase::Morale, Phase::Pursuit,    Phase::Impetuosity,
                                    Phase::Rally,  Phase::Victory};

Side writerOfOrders(const State& state)
{
    return state.stage == 0 ? state.firstToWrite : opponent(state.firstToWrite);
}

template <typename IsDue>
void listUnits(State& state, const IsDue& isDue)
{
    state.unitsDue.clear();
    state.forEachUnit([&](const Unit& unit) {
        if (isDue(unit))
            state.unitsDue.push_back(unit.id);
    });
}

template <typename Test>
bool testNextUnit(const Setup& setup, State& state, Table& table, const Test& test)
{
    if (state.cursor == state.unitsDue.size())
        return false;
    test(setup, state, state[state.unitsDue[state.cursor++]], table);
    return true;
}

int unitsLost(const Setup& setup, const State& state, Side side)
{
    return static_cast<int>(std::ranges::count_if(state.armies[side].units, [&](UnitId id) {
        return static_cast<std::size_t>(id) < setup.units.size() && !state[id].inPlay()
               && !state[id].awaited;
    }));
}

void checkVictory(const Setup& setup, State& state, Table& table)
{
    const View view(setup, state, Viewer::Umpire);
    PerSide<bool> broken;
    for (const Side side : state.sidesInTurn()) {
        const int lost = state.armies[side].lost;
        broken[side] = lost >= view.breakPoint(side);
        if (broken[side])
            table.note({.kind = Happening::ArmyBreaks, .side = side, .amount = lost});
    }
    const bool timeUp = !broken.first && !broken.second;
    if (timeUp && state.move < setup.figures.moves)
        return;
    if (timeUp)
        table.note({.kind = Happening::TimeRunsOut, .amount = state.move});

    Result result{.turns = state.move, .reachedTurnLimit = timeUp};
    for (const Side side : bothSides)
        result.unitsLost[side] = unitsLost(setup, state, side);
    const int firstShare = state.armies.first.lost * state.armies.second.standCount;
    const int secondShare = state.armies.second.lost * state.armies.first.standCount;
    if (broken.first != broken.second) {
        result.field = broken.first ? Side::Second : Side::First;
        result.winner = result.field;
    } else if (firstShare != secondShare) {
        result.winner = firstShare < secondShare ? Side::First : Side::Second;
    }
    state.result = result;
}

void beginPhase(const Setup& setup, State& state)
{
    state.cursor = 0;
    switch (sequenceOfPlay[state.stage]) {
    case Phase::Fire:
        issueOrders(state);
        beginFire(setup, state);
        break;
    case Phase::PreContact:
        beginPreContact(state);
        break;
    case Phase::Melee:
        beginMelee(setup, state);
        break;
    case Phase::Morale:
        listUnits(state, mustTestMorale);
        break;
    case Phase::Pursuit:
        listUnits(state, [&](const Unit& unit) {
            return unit.pursuitMoves > 0 || quarryOf(setup, state, unit) != UnitId::None;
        });
        break;
    case Phase::Impetuosity:
        listUnits(state, [&](const Unit& unit) { return mustTestImpetuosity(setup, unit); });
        break;
    default:
        break;
    }
}

/// False when the phase is over.
bool playPhase(const Setup& setup, State& state, Table& table)
{
    switch (sequenceOfPlay[state.stage]) {
    case Phase::Orders:
        return playOrders(setup, state, writerOfOrders(state), table);
    case Phase::Fire:
        return playFire(setup, state, table);
    case Phase::Move:
        playMovement(setup, state, table);
        break;
    case Phase::PreContact:
        return playPreContact(setup, state, table);
    case Phase::Melee:
        return playMelee(setup, state, table);
    case Phase::Morale:
        return testNextUnit(setup, state, table, testMorale);
    case Phase::Pursuit:
        return testNextUnit(setup, state, table, playPursuit);
    case Phase::Impetuosity:
        return testNextUnit(setup, state, table, testImpetuosity);
    case Phase::Rally:
        return playRally(setup, state, table);
    case Phase::Victory:
        checkVictory(setup, state, table);
        break;
    }
    return false;
}

} // namespace

void beginMove(State& state)
{
    state.survey();
    for (Stand& stand : state.stands) {
        stand.haltedLastMove = stand.now.halted;
        stand.pushedLastMove = stand.now.pushed;
        stand.now = {.from = state.box(stand.id).pose(), .beganEngaged = stand.engaged};
    }
    for (Unit& unit : state.units) {
        unit.now = {};
        Orders& orders = state.ordersOf(unit);
        if (orders.current.target != UnitId::None && !state[orders.current.target].inPlay())
            orders.carriedOut = true;
        if (!unit.inPlay())
            orders.letter.reset();
    }
    state.errands = {};
}

void playStep(const Setup& setup, State& state, Table& table)
{
    if (playPhase(setup, state, table) || state.result)
        return;
    if (++state.stage == std::ssize(sequenceOfPlay)) {
        state.stage = 0;
        ++state.move;
        beginMove(state);
    }
    beginPhase(setup, state);
}

Moment momentOf(const Setup& /*setup*/, const State& state)
{
    Moment moment{state.move, sequenceOfPlay[state.stage]};
    if (moment.phase == Phase::Orders)
        moment.side = writerOfOrders(state);
    return moment;
}

} // namespace resolver::stands
