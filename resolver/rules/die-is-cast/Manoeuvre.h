#pragma once

#include "resolver/rules/die-is-cast/State.h"
#include "resolver/tactics/GamePlan.h"
#include "resolver/tactics/Openings.h"

namespace resolver::die_is_cast {

/// What the standard commander has settled so far in a move phase.
struct Intentions
{
    GamePlan game;
    /// The line advances at the pace of its slowest troops until the fighting starts.
    Length pace{};
    bool fightingBegun = false;
    bool weakerInHorse = false;
    /// The weaker army, if it has points in hand, lets the enemy come to it.
    bool awaitsAttack = false;
    Length fastestEnemy{};
    /// For each enemy unit, how many of ours mean to charge it.
    std::vector<int> attackers;
    /// For each of ours, whether it means to charge.
    std::vector<bool> charging;
};

/// Finds the standard commander's move for one unit.
class Manoeuvre
{
public:
    Manoeuvre(const View& view, PieceId unit, Intentions& intentions);

    /// Nothing if it does best to stand.
    std::optional<Action> choose();

private:
    Openings findOpenings(Length reach, int leastWorth) const;
    /// True if it can charge this turn; `move` is then the move that it needs first, if any.
    bool prepareCharge(const Opening& opening, std::optional<Action>& move) const;
    std::optional<Action> march(PieceId nearest) const;
    std::optional<Action> goRound(int leastWorth) const;

    std::optional<Action> skirmish(PieceId nearest) const;
    PieceId worstThreat() const;
    bool screenedFrom(PieceId enemy) const;

    const View& m_view;
    PieceId m_unit;
    const Box& m_box;
    const Troop& m_troop;
    Intentions& m_intentions;
    std::optional<Objective> m_post;
};

} // namespace resolver::die_is_cast
