#include "resolver/rules/commands-colors/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/commands-colors/Choices.h"
#include "resolver/rules/commands-colors/Forecast.h"
#include "resolver/rules/commands-colors/Hands.h"
#include "resolver/rules/commands-colors/Reckless.h"
#include "resolver/rules/commands-colors/Standard.h"
#include "resolver/rules/commands-colors/Turn.h"

namespace resolver::commands_colors {
namespace {

Terrain terrainAt(const Ground& ground, Hex hex)
{
    const std::array kinds{
        std::pair{ground.forest, Terrain::Wood},          std::pair{ground.hills, Terrain::Hill},
        std::pair{ground.steepHills, Terrain::SteepHill}, std::pair{ground.broken, Terrain::Rough},
        std::pair{ground.fords, Terrain::Ford},           std::pair{ground.water, Terrain::Water},
        std::pair{ground.marsh, Terrain::Marsh},          std::pair{ground.camps, Terrain::Camp}};
    for (const auto& [hexes, terrain] : kinds) {
        if (hexes.contains(hex))
            return terrain;
    }
    return Terrain::Open;
}

/// A strip just inside the side that a hex shares with its neighbour.
Area wallBetween(Hex hex, Hex neighbour)
{
    std::vector<Point> ends;
    for (const Point corner : hex.corners()) {
        if (std::ranges::count(neighbour.corners(), corner) > 0)
            ends.push_back(corner);
    }
    const auto inside = [&](Point corner) { return corner + (hex.centre() - corner) / 5; };
    return {{ends[0], ends[1], inside(ends[1]), inside(ends[0])}, Terrain::Wall};
}

void layOutGround(const Setup& setup, Board& board)
{
    const Ground& ground = setup.ground;
    const HexSet objectives = setup.armies.first.objectives | setup.armies.second.objectives;
    for (const Hex hex : HexSet::all()) {
        const std::array corners = hex.corners();
        board.areas.push_back({{corners.begin(), corners.end()},
                               terrainAt(ground, hex),
                               hex.cell(),
                               objectives.contains(hex),
                               hex.name()});
    }
    for (const Hex hex : ground.ramparts) {
        for (const Hex neighbour : ground.walls[hex])
            board.areas.push_back(wallBetween(hex, neighbour));
    }
    for (const int column : {4, 8}) {
        const Length x = Hex::at(0, column).centre().x;
        board.dividers.push_back({{x, {}}, {x, board.size.y}});
    }
}

bool hasNothingToDo(const Field& field, const Unit& piece)
{
    if (piece.side != field.active)
        return false;
    const Unit& mover = field.toMove.contains(piece) ? piece : field.occupant(piece.hex);
    if (field.phase == Phase::Move || field.phase == Phase::MoveAgain)
        return !field.toMove.contains(mover);
    return field.phase == Phase::Fight && !field.toFight.contains(piece.hex);
}

Piece pieceFor(const Field& field, const Unit& unit)
{
    const Facing facing(unit.side == Side::First ? 180 : 0);
    Piece piece{unit.id, unit.side, TroopClass::General};
    piece.done = hasNothingToDo(field, unit);
    if (field.phase == Phase::Order ? field.orders.given.contains(unit)
                                    : Pieces{field.ordered, field.toMove.leaders}.contains(unit))
        piece.conditions.push_back(Condition::Ordered);

    if (unit.isLeader()) {
        Point at = unit.hex.centre();
        if (field.units().contains(unit.hex)) {
            piece.with = field.unitAt(unit.hex).id;
            at = at - facing.ahead() * millimetres(24);
        }
        piece.footprint = Box({at, facing}, millimetres(18), millimetres(18));
        return piece;
    }

    piece.troopClass = unit.troop->troopClass;
    piece.weight = unit.troop->weight;
    piece.footprint = Box({unit.hex.centre(), facing}, millimetres(52), millimetres(34));
    piece.strength = unit.blocks;
    piece.fullStrength = unit.fullBlocks;
    if (field.isSupported(unit))
        piece.conditions.push_back(Condition::Supported);
    if (unit.picked)
        piece.conditions.push_back(Condition::Picked);
    return piece;
}

} // namespace

Board boardOf(const View& view)
{
    const Field& field = view.field();
    const Setup& setup = field.setup();
    Board board{.size = Hex::boardSize()};
    layOutGround(setup, board);
    for (std::size_t i = 0; i < setup.pieces.size(); ++i) {
        if (field.inPlay(pieceAt(i)))
            board.pieces.push_back(pieceFor(field, field[pieceAt(i)]));
    }
    for (const Side side : bothSides) {
        board.counters.push_back(
            {Count::Banners, side, field.banners(side), setup.armies[side].bannersToWin});
        const Hand hand = view.hand(side);
        for (int i = 0; i < view.cardsHeld(side); ++i)
            board.hands.push_back({side, hand.empty() ? CardId::None : idOf(hand[i])});
    }
    return board;
}

inline Lot lotOf(const View& view, PieceId piece)
{
    if (!view.field().inPlay(piece))
        return Lot::lost();
    const Unit& unit = view.field()[piece];
    if (unit.isLeader())
        return {.at = unit.hex.centre()};
    return Lot::standing(unit.hex.centre(), unit.blocks, unit.fullBlocks);
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    constexpr Foresight foresight{.turns = 1, .stepCost = 6};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        std::move(setup));
}

} // namespace resolver::commands_colors
