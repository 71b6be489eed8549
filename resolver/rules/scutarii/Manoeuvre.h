#pragma once

#include "resolver/rules/scutarii/State.h"
#include "resolver/tactics/GamePlan.h"
#include "resolver/tactics/Openings.h"

namespace resolver::scutarii {

/// What the standard commander has settled for a move phase.
struct Intentions
{
    /// The line advances at the pace of its slowest troops until the fighting starts.
    Length pace{};
    bool fightingBegun = false;
    /// Its line has the higher ground, and waits there for the enemy to come.
    bool holdsGround = false;
};

/// Finds the standard commander's move for one unit, and for the file behind it.
class Manoeuvre
{
public:
    Manoeuvre(const View& view, PieceId unit, const Intentions& intentions, const GamePlan& game);

    /// Nothing if it does best to stand.
    std::optional<Action> choose() const;

private:
    int leastWorth() const;
    std::optional<Action> charge(int leastWorth) const;
    bool wouldBeCaughtOut(PieceId target, const Box& arrival) const;
    bool isRearRankOf(PieceId front) const;
    std::optional<Action> relieve(PieceId front) const;
    std::optional<Action> changeOrder(PieceId nearest) const;

    std::optional<Point> detour(PieceId nearest) const;
    std::optional<Action> advance(Length run) const;
    std::optional<Action> march(PieceId nearest) const;
    std::optional<Action> goRound() const;
    std::optional<Action> seekOpening(Length reach, int leastWorth) const;
    std::optional<Action> support() const;

    std::optional<Action> skirmish(PieceId nearest) const;
    std::optional<Action> retire() const;

    const View& m_view;
    PieceId m_unit;
    const Box& m_box;
    const Troop& m_troop;
    const Standing& m_standing;
    const Intentions& m_intentions;
    int m_caution;
    std::optional<Objective> m_post;
};

} // namespace resolver::scutarii
