#pragma once

#include "resolver/core/Outcome.h"
#include "resolver/rules/lost-battles/State.h"

namespace resolver::lost_battles {

/// One unit's attack on a lead unit.
struct Blow
{
    PieceId attacker{};
    PieceId defender{};
    /// It is the first from its zone this turn.
    bool leads = false;
    bool bonus = false;
};

bool hasLeader(const View& view, PieceId unit);
/// The number on the combat table, before any factor.
int tableNumber(const Setup& setup, const Blow& blow);
/// The sum of the factors.
int totalAdjustmentOf(const View& view, const Blow& blow);

/// In halves.
int attackLimitOf(const View& view, Zone zone);
int weightOf(const View& view, PieceId unit, bool leads);
/// The attacks from a zone cost what a group of that many would, less what has been paid.
int attackCost(const View& view, PieceId unit, bool bonus);

Objection checkAttack(const View& view, PieceId unit, PieceId target, bool bonus);
/// Pays for an attack, fights it, and tests the enemy's morale if it must.
void attack(const Setup& setup, State& state, PieceId unit, bool bonus, Table& table);

/// What an attack does to the two units if no general rallies, leaving morale aside.
Outcome tryAttack(const Setup& setup, State state, PieceId unit, bool bonus, bool allOut,
                  Table& table);

} // namespace resolver::lost_battles
