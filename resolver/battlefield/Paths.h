#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/Action.h"
#include "resolver/core/CommonReason.h"
#include "resolver/core/Event.h"
#include "resolver/geometry/Sweep.h"

/// What any measured rules ask of a move: that it stays on the table and runs into nothing.
namespace resolver {

/// A unit that a mover would run into or end upon, other than those to be ignored. It may cross,
/// but not stop on, those that it `passesThrough`.
template <typename Passes, typename Ignored = Group>
PieceId obstacleOn(const Tabletop& tabletop, const Sweep& path, const Ignored& ignored,
                   const Passes& passesThrough)
{
    return tabletop.findInside(path.bounds(), std::nullopt, [&](PieceId other) {
        if (ignored.contains(other))
            return false;
        return passesThrough(other) ? overlap(path.to(), tabletop[other])
                                    : path.runsInto(tabletop[other]);
    });
}

/// A unit that already stands too near, after a melee, may move off.
inline Objection checkKeepsAway(const Tabletop& tabletop, PieceId unit, const Sweep& path,
                                Side enemy, Length limit)
{
    const PieceId near = tabletop.find(path.bounds().grown(limit), enemy, [&](PieceId other) {
        const Box& box = tabletop[other];
        return path.passesWithin(limit, box)
               && (closerThan(limit, path.to(), box) || !closerThan(limit, path.from(), box));
    });
    if (near == PieceId::None)
        return std::nullopt;
    return Refusal{
        .reason = CommonReason::TooNearEnemy, .piece = unit, .other = near, .limit = limit};
}

/// The path of one of a group that keeps its place around the leader.
inline Sweep pathInGroup(const Box& from, const Pose& leaderFrom, const Pose& leaderTo)
{
    const bool leads = from.pose() == leaderFrom;
    return {from, from.movedTo(leads ? leaderTo : carried(from.pose(), leaderFrom, leaderTo))};
}

inline Objection checkStride(const Tabletop& tabletop, PieceId piece, const Sweep& path,
                             Length allowance)
{
    if (path.travel() > allowance + hair)
        return Refusal{.reason = CommonReason::TooFar, .piece = piece, .limit = allowance};
    if (!tabletop.holds(path.to().bounds()))
        return Refusal{CommonReason::OffTable, piece};
    return std::nullopt;
}

/// The first piece goes to the pose, and the others keep their places around it. The view has
/// `tabletop()`, `inPlay(piece)` and `footprint(piece)`; `checkPiece(piece, path)` does the rest.
template <typename View, typename CheckPiece>
Objection checkGroupMove(const View& view, const Group& pieces, const Pose& to,
                         const CheckPiece& checkPiece)
{
    if (pieces.empty())
        return Refusal{CommonReason::NotYours};
    for (const PieceId piece : pieces) {
        if (!view.inPlay(piece) || std::ranges::count(pieces, piece) > 1)
            return Refusal{CommonReason::NotYours};
    }
    const Pose from = view.footprint(pieces[0]).pose();
    if (from == to)
        return Refusal{CommonReason::GoesNowhere, pieces[0]};
    if (!view.tabletop().holds(Bounds::around(to.at)))
        return Refusal{CommonReason::OffTable, pieces[0]};

    for (const PieceId piece : pieces) {
        if (const Objection objection =
                checkPiece(piece, pathInGroup(view.footprint(piece), from, to)))
            return objection;
    }
    return std::nullopt;
}

/// Its `amount` is the turn made, in degrees clockwise.
inline Event moveEvent(EventCode kind, Side side, PieceId piece, const Sweep& path)
{
    return {.kind = kind,
            .cue = Cue::Move,
            .side = side,
            .piece = piece,
            .from = path.from().centre(),
            .to = path.to().centre(),
            .amount = path.from().facing().turnTo(path.to().facing())};
}

/// A general with a unit sits across its rear edge.
inline Pose generalsPlaceIn(const Box& unit)
{
    return {unit.pointAt({{}, -unit.halfDepth()}), unit.facing()};
}

/// A general rides through his own troops, but not through the enemy's.
Objection checkRide(const Tabletop& tabletop, PieceId general, Side enemy, Point from, Point to);
/// The same, to the nearest part of a unit.
Objection checkRideTo(const Tabletop& tabletop, PieceId general, Side enemy, Point from,
                      PieceId unit, Length allowance);
/// The same, to a place of his own that is no nearer to the enemy than the limit.
Objection checkGeneralsPath(const Tabletop& tabletop, PieceId general, const Sweep& path,
                            Side enemy, Length limit);

} // namespace resolver
