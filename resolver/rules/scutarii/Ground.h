#pragma once

#include "resolver/geometry/Sweep.h"
#include "resolver/rules/scutarii/State.h"

/// A unit is on the ground that lies under its centre.
namespace resolver::scutarii {

/// Foot in open order does not.
bool mindsBadGround(const View& view, PieceId unit);
bool crossesBadGround(const Setup& setup, const Sweep& path);

/// Puts a unit on the table, or moves it, and notes what it stands on.
void setDown(const Setup& setup, State& state, PieceId unit, const Box& footprint);

/// Disorganises a unit that has just covered bad ground.
void crossGround(const Play& play, PieceId unit, const Sweep& path);

/// At the end of the side's move, its units that have kept still and clear of the enemy.
void recoverOrder(const Play& play, Side side);

} // namespace resolver::scutarii
