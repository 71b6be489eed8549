#pragma once

#include "resolver/core/Random.h"
#include "resolver/rules/die-is-cast/Manoeuvre.h"
#include "resolver/tactics/MarchingOrder.h"

namespace resolver::die_is_cast {

/// Advances in line behind a screen of skirmishers, gangs up on the enemy and seeks his flanks, and
/// sends its generals where the fighting is.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget()
    {
        m_plannedTurn = m_reviewedTurn = 0;
        m_intentions.game.forget();
    }

private:
    void reviewGame(const View& view, const Scoreboard& scoreboard);
    void planMoves(const View& view, Side side);
    Action nextMove(const View& view, Side side);

    int m_reviewedTurn = 0;
    int m_plannedTurn = 0;
    MarchingOrder m_movers;
    Intentions m_intentions;
};

} // namespace resolver::die_is_cast
