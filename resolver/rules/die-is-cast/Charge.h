#pragma once

#include "resolver/battlefield/Attacks.h"
#include "resolver/rules/die-is-cast/State.h"

namespace resolver::die_is_cast {

// The charger in each of these is a unit that is free to act.

/// `from` is its footprint, or one that a commander is thinking of moving it to.
ChargePlan planCharge(const View& view, PieceId charger, const Box& from, PieceId target);
Objection checkCharge(const View& view, PieceId charger, PieceId target);
bool canCharge(const View& view, PieceId charger);
void charge(const Setup& setup, State& state, PieceId charger, PieceId target, Table& table);

/// Locks two units in melee.
void engage(State& state, PieceId unit, PieceId other);

} // namespace resolver::die_is_cast
