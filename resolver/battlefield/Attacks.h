#pragma once

#include "resolver/battlefield/Approach.h"
#include "resolver/core/Action.h"
#include "resolver/core/CommonReason.h"

/// Whether a charge or a shot can get at its target.
namespace resolver {

struct Charger
{
    PieceId unit{};
    /// Its footprint, or one that a commander is thinking of moving it to.
    Box from{};
    Length reach{};
    Length leastContact{};
};

/// Where a charge would end, unless it is refused.
struct ChargePlan
{
    Objection objection{};
    Box arrival{};
    Edge edge{};
};

/// The charger ends square against the edge that faces it. `obstacleTo(path)` gives the unit that
/// bars a path, if any does.
template <typename Obstacle>
ChargePlan planCharge(const Tabletop& tabletop, const Charger& charger, PieceId target,
                      const Obstacle& obstacleTo)
{
    const Box& box = tabletop[target];
    const Aim aim = aimAt(charger.from, box, charger.reach, [](Point, Point) { return true; });
    if (aim == Aim::NotInFront)
        return {Refusal{CommonReason::NotInFront, charger.unit, target}};
    if (aim == Aim::OutOfReach)
        return {Refusal{.reason = CommonReason::OutOfReach,
                        .piece = charger.unit,
                        .other = target,
                        .limit = charger.reach}};

    const auto squareUp = [&](Edge edge) -> ChargePlan {
        const std::optional<Box> arrival =
            Lineup(charger.from, box, edge, charger.leastContact).findRoom(tabletop, charger.unit);
        if (!arrival)
            return {Refusal{CommonReason::NoRoom, charger.unit, target}};
        if (const PieceId obstacle = obstacleTo(Sweep(charger.from, *arrival));
            obstacle != PieceId::None)
            return {Refusal{CommonReason::InTheWay, charger.unit, obstacle}};
        return {std::nullopt, *arrival, edge};
    };
    const Edge edge = edgeFacing(box, charger.from.front());
    const ChargePlan plan = squareUp(edge);

    // Coming slantwise from ahead at a flank that is covered, it meets the front instead.
    const bool onFlank = edge == Edge::Left || edge == Edge::Right;
    if (plan.objection && onFlank && box.locate(charger.from.front()).ahead > box.halfDepth())
        return squareUp(Edge::Front);
    return plan;
}

/// The target must be in front and in range, with no unit of either side between.
Objection checkLineOfFire(const Tabletop& tabletop, PieceId shooter, PieceId target, Length range);

} // namespace resolver
