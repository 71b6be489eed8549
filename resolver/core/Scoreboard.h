#pragma once

#include "resolver/core/Battle.h"
#include "resolver/core/Scoring.h"

namespace resolver {

/// What one side's commander may know of the victory points. Nothing is counted until he asks, and
/// a count is one pass over the pieces, with one more for each objective.
class Scoreboard
{
public:
    Scoreboard(const Battle& battle, Side side)
        : m_battle(battle)
        , m_side(side)
    {
    }

    Side side() const { return m_side; }
    const Scoring& scoring() const { return *m_battle.scoring(); }
    std::span<const Objective> objectives() const { return scoring().objectives; }

    /// Negative if it is the enemy's.
    int handicap() const
    {
        const Handicap given = scoring().handicap();
        return given.side == m_side ? given.points : -given.points;
    }
    /// By how much the side would win if the battle ended now and in that way. With no ending it is
    /// the lead by losses, objectives and handicap alone.
    int lead(const Ending& ending = {}) const
    {
        return m_battle.points(viewerOf(m_side), ending).leadOf(m_side);
    }
    /// The side with more holds it.
    PerSide<int> unitsOn(const Objective& objective) const
    {
        return m_battle.unitsOn(objective, viewerOf(m_side));
    }

private:
    const Battle& m_battle;
    Side m_side;
};

} // namespace resolver
