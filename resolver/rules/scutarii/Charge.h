#pragma once

#include "resolver/battlefield/Attacks.h"
#include "resolver/rules/scutarii/State.h"

namespace resolver::scutarii {

// The charger in each of these is a unit that is free to act.

/// A charge is made in place of a move, and goes as far.
ChargePlan planCharge(const View& view, PieceId charger, PieceId target);
/// The first piece charges, and the others follow it as they would in any move of a group.
Objection checkCharge(const View& view, const Group& pieces, PieceId target);
void charge(const Play& play, const Group& pieces, PieceId target);

/// Whether the target has the choice of evading a charge that would end there.
bool mayEvade(const View& view, PieceId target, const Box& arrival);

/// Locks two units in melee.
void engage(const Play& play, PieceId unit, PieceId other);
bool terrifies(const Troop& troop, const Troop& victim);
/// Each is disorganised if the other terrifies it.
void feelTerror(const Play& play, PieceId unit, PieceId other);

/// An enthusiastic unit spends what is left of its move on the nearest enemy.
void pressOn(const Play& play, PieceId unit);

} // namespace resolver::scutarii
