#include "resolver/rules/lost-battles/Turn.h"

#include "resolver/rules/lost-battles/Combat.h"
#include "resolver/rules/lost-battles/Command.h"
#include "resolver/rules/lost-battles/Movement.h"

namespace resolver::lost_battles {
namespace {

PieceId brilliantGeneralOf(const View& view, Side side)
{
    for (const PieceId general : view.setup.armies[side].generals) {
        if (view.setup.general(general).reverses && view.state.inPlay(general))
            return general;
    }
    return PieceId::None;
}

/// The side that has just moved last may move again, and goes first from then on.
void offerReversal(const Setup& setup, State& state, Table& table)
{
    const Side side = opponent(state.first);
    const PieceId general = brilliantGeneralOf({setup, state}, side);
    if (state.orderReversed || general == PieceId::None
        || brilliantGeneralOf({setup, state}, state.first) != PieceId::None
        || table.choose({Prompt::Reverse, side, general}).verb != Verb::Accept)
        return;
    state.orderReversed = true;
    state.first = side;
    table.note({.kind = Happening::ReversesOrder, .side = side, .piece = general});
}

void endBattle(const Setup& setup, State& state, PerSide<bool> gone, Table& table)
{
    Result result{.turns = state.turn, .reachedTurnLimit = !gone.first && !gone.second};
    for (std::size_t i = 0; i < setup.pieceCount(); ++i) {
        const PieceId piece = pieceAt(i);
        const Side side = setup.sideOf(piece);
        // Or the weaker army could win on its handicap by staying at home.
        if (state.isWaiting(piece) && !gone[opponent(side)]) {
            retire(setup, state, piece, PieceState::Withdrawn);
            table.note({.kind = Happening::NeverArrives, .side = side, .piece = piece});
        }
        result.unitsLost[side] += setup.isUnit(piece) && !state.inPlay(piece) ? 1 : 0;
    }
    for (const Side side : bothSides) {
        if (gone[side])
            table.note({.kind = Happening::ArmyGone, .side = side});
        else if (gone[opponent(side)])
            result.field = side;
    }
    if (result.reachedTurnLimit)
        table.note({.kind = Happening::Nightfall, .amount = state.turn});
    state.result = result;
}

/// An army that has yet to come on has not left.
bool hasLeft(const View& view, Side side)
{
    if (!view.state.held[side].empty())
        return false;
    for (const PieceId unit : view.setup.armies[side].units) {
        if (!view.state.inPlay(unit))
            return true;
    }
    return false;
}

void endPlayerTurn(const Setup& setup, State& state, Table& table)
{
    if (state.active != state.first && state.turn >= setup.figures.turns)
        return endBattle(setup, state, {}, table);
    state.underWay = false;
    state.commands = 0;
    if (state.active == state.first) {
        state.active = opponent(state.first);
        return;
    }
    offerReversal(setup, state, table);
    ++state.turn;
    state.active = state.first;
}

void playOrder(const Setup& setup, State& state, const Action& order, Table& table)
{
    const View view{setup, state};
    const PieceId piece = order.piece();
    switch (order.verb.as<Verb>()) {
    case Verb::Move:
        if (order.pieces.size() == 1 && !setup.isUnit(piece))
            return ride(state, piece, zoneOf(order.cell), table);
        return march(setup, state, order.pieces, planMove(view, order.pieces, zoneOf(order.cell)),
                     table);
    case Verb::Withdraw:
        return march(setup, state, order.pieces, planWithdrawal(view, order.pieces), table);
    case Verb::Face:
        return turn(setup, state,
                    planTurn(view, state[piece].zone, static_cast<Heading>(order.amount)), table);
    case Verb::Attack:
        return attack(setup, state, piece, order.amount > 0, table);
    case Verb::Lead:
        state[state[piece].zone].lead = piece;
        state.leadsNamed.add(state[piece].zone);
        return table.note({.kind = Happening::TakesLead,
                           .side = state.active,
                           .piece = piece,
                           .cell = cellOf(state[piece].zone)});
    default:
        return endPlayerTurn(setup, state, table);
    }
}

} // namespace

State deploy(const Setup& setup)
{
    State state{std::vector<Standing>(setup.pieceCount()),
                std::vector<PieceState>(setup.pieceCount())};
    for (std::size_t i = 0; i < setup.units.size(); ++i) {
        if (const UnitSetup& unit = setup.units[i]; unit.arrives == 0)
            place(setup, state, pieceAt(i), unit.zone, unit.facing);
    }
    for (std::size_t i = setup.units.size(); i < setup.pieceCount(); ++i) {
        const PieceId with = setup.general(pieceAt(i)).with;
        state.pieces[i] = {.zone = state[with].zone, .with = with};
    }
    // A historical deployment stands for the first turn.
    state.turn = std::ranges::count(setup.units, 1, &UnitSetup::arrives) > 0 ? 1 : 2;
    state.first = setup.first;
    state.active = setup.first;
    return state;
}

void playStep(const Setup& setup, State& state, Table& table)
{
    if (!state.underWay) {
        rollCommands(setup, state, table);
        state.underWay = true;
        return;
    }
    const Action order = table.choose({.prompt = Prompt::Orders,
                                       .side = state.active,
                                       .amount = state.commands,
                                       .anyPiece = true,
                                       .finish = Verb::EndTurn});
    playOrder(setup, state, order, table);

    const PerSide<bool> gone{hasLeft({setup, state}, Side::First),
                             hasLeft({setup, state}, Side::Second)};
    if ((gone.first || gone.second) && !state.result)
        endBattle(setup, state, gone, table);
}

Moment momentOf(const Setup& /*setup*/, const State& state)
{
    return {state.turn, state.turn == 1 ? Phase::Deployment : Phase::Battle, state.active};
}

} // namespace resolver::lost_battles
