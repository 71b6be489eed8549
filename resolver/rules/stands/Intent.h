#pragma once

#include "resolver/rules/stands/State.h"

namespace resolver::stands {

/// How a unit reads its orders in this move: the `intent`, `enemy` and `goal` of its march.
March intentOf(const Setup& setup, const State& state, const Unit& unit);

/// Where the unit must go first, if there is water in its way.
std::optional<Point> detourOf(const Setup& setup, const Field& field, const Unit& unit,
                              const March& march);

/// How near a skirmishing unit goes to the enemy.
Length skirmishRange(const Figures& figures, const Troop& troop);

/// The nearest to a point of the stands that have routed from a unit.
PieceId nearestRouter(const Field& field, UnitId unit, Point point);

} // namespace resolver::stands
