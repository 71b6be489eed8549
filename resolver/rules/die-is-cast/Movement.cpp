#include "resolver/rules/die-is-cast/Movement.h"

#include "resolver/battlefield/Paths.h"

#include <utility>

namespace resolver::die_is_cast {
namespace {

/// With less than this left, a piece has finished its move.
constexpr Length shortestLeg = inches(0.1);

Objection checkUnitsPath(const View& view, PieceId unit, const Sweep& path, const Group& group)
{
    if (const PieceId obstacle = obstacleTo(view, unit, path, group); obstacle != PieceId::None)
        return Refusal{CommonReason::InTheWay, unit, obstacle};
    return checkKeepsAway(view.tabletop(), unit, path, view.enemyOf(unit), view.figures().keepAway);
}

bool ridesWithGroup(const View& view, PieceId piece, const Group& group)
{
    return !view.setup().isUnit(piece) && group.contains(view[piece].with);
}

void spend(Standing& piece, Length travel)
{
    piece.moveLeft -= travel;
    piece.done = piece.done || piece.moveLeft < shortestLeg;
}

void leaveUnit(State& state, PieceId general)
{
    if (const PieceId unit = std::exchange(state[general].with, PieceId::None);
        unit != PieceId::None)
        state[unit].with = PieceId::None;
}

} // namespace

PieceId obstacleTo(const View& view, PieceId unit, const Sweep& path, const Group& ignored)
{
    const bool passesFriends = view.troop(unit).skirmishes;
    return obstacleOn(view.tabletop(), path, ignored, [&](PieceId other) {
        return passesFriends && view.sideOf(other) == view.sideOf(unit);
    });
}

Objection checkMove(const View& view, Side side, const Group& pieces, const Pose& to)
{
    return checkGroupMove(view, pieces, to, [&](PieceId piece, const Sweep& path) -> Objection {
        if (ridesWithGroup(view, piece, pieces))
            return std::nullopt;
        if (const Objection objection = view.checkFree(side, piece))
            return objection;
        if (const Objection objection =
                checkStride(view.tabletop(), piece, path, view[piece].moveLeft))
            return objection;
        if (view.setup().isUnit(piece))
            return checkUnitsPath(view, piece, path, pieces);
        return checkGeneralsPath(view.tabletop(), piece, path, opponent(side),
                                 view.figures().keepAway);
    });
}

void move(const Setup& setup, State& state, const Group& pieces, const Pose& to, Table& table)
{
    const View view(setup, state);
    const Pose from = view.footprint(pieces[0]).pose();
    for (const PieceId piece : pieces) {
        if (ridesWithGroup(view, piece, pieces))
            continue;
        const Sweep path = pathInGroup(view.footprint(piece), from, to);
        const Length travel = path.travel();
        spend(state[piece], travel);

        Happening happening = Happening::GeneralRides;
        if (setup.isUnit(piece)) {
            happening =
                path.from().centre() == path.to().centre() ? Happening::Turns : Happening::Moves;
            state.tabletop.place(piece, setup.sideOf(piece), path.to());
            if (state[piece].with != PieceId::None)
                spend(state[state[piece].with], travel);
        } else {
            leaveUnit(state, piece);
            state.lonePoses[indexOf(piece) - setup.units.size()] = path.to().pose();
        }
        table.note(moveEvent(happening, setup.sideOf(piece), piece, path));
    }
}

Objection checkJoin(const View& view, Side side, PieceId general, PieceId unit)
{
    if (const Objection objection = view.checkFree(side, general))
        return objection;
    if (view.setup().isUnit(general))
        return Refusal{CommonReason::NotNow};
    if (!view.isUnitOf(side, unit))
        return Refusal{CommonReason::NotAFriendlyUnit};
    if (view[unit].with != PieceId::None)
        return Refusal{CommonReason::HasAGeneral, unit, view[unit].with};
    return checkRideTo(view.tabletop(), general, opponent(side), view.footprint(general).centre(),
                       unit, view[general].moveLeft);
}

void join(const Setup& setup, State& state, PieceId general, PieceId unit, Table& table)
{
    const View view(setup, state);
    const Point from = view.footprint(general).centre();
    const Point to = state.tabletop[unit].nearestTo(from);
    leaveUnit(state, general);
    state[general].with = unit;
    state[unit].with = general;

    // He is carried no further than his own move allows, and joins only one unit a turn.
    state[unit].moveLeft =
        std::min(state[unit].moveLeft, state[general].moveLeft - distance(from, to));
    spend(state[unit], {});
    state[general].done = true;
    table.note({.kind = Happening::GeneralJoins,
                .cue = Cue::Move,
                .side = setup.sideOf(general),
                .piece = general,
                .other = unit,
                .from = from,
                .to = to});
}

std::optional<Action> moveToward(const View& view, PieceId piece, Point goal, Facing facing)
{
    const Pose to = advanced(view.footprint(piece), goal, facing, view[piece].moveLeft).pose();
    const Action action{.verb = Verb::Move, .pieces = {piece}, .to = to};
    if (checkMove(view, view.sideOf(piece), action.pieces, to))
        return std::nullopt;
    return action;
}

} // namespace resolver::die_is_cast
