#pragma once

#include "resolver/rules/commands-colors/Aims.h"

namespace resolver::commands_colors {

/// Plays the card that does most now, saving the strong ones for their moment. Moves up in line,
/// fights where the dice favour him, and takes worn units and their leaders out of harm's way.
/// Sends units to objectives that are worth it, and presses harder when the points are against him.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget() { m_turn = 0; }

private:
    int m_turn = 0;
    Aims m_aims;
};

} // namespace resolver::commands_colors
