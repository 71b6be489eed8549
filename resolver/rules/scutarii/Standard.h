#pragma once

#include "resolver/core/Random.h"
#include "resolver/rules/scutarii/Manoeuvre.h"
#include "resolver/tactics/MarchingOrder.h"

namespace resolver::scutarii {

/// Keeps its line and its files together behind a screen, relieves tired Romans, seeks flanks and
/// overlaps, sends its generals to those who waver, and makes a tottering enemy test first.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget()
    {
        m_plannedTurn = 0;
        m_game.forget();
    }

private:
    void reviewGame(const View& view, const Scoreboard& scoreboard);
    void planMoves(const View& view, Side side);
    Action nextMove(const View& view, Side side);

    int m_plannedTurn = 0;
    MarchingOrder m_movers;
    GamePlan m_game;
    Intentions m_intentions;
};

} // namespace resolver::scutarii
