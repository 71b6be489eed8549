#pragma once

#include "resolver/rules/stands/Judgement.h"
#include "resolver/rules/stands/Timing.h"
#include "resolver/tactics/GamePlan.h"

namespace resolver::stands {

/// Sends every unit at the nearest enemy, and again whenever the rules let it.
class Reckless
{
public:
    static Action choose(const View& view, const Question& question, Random& random);
};

/// Skirmishes with his light troops, lets the enemy come to him if he has the better archery, times
/// his attack so that the line goes in together, picks fights that he should win and flanks that
/// lie open, and rallies routers when no unit needs an order.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget()
    {
        m_plannedMove = 0;
        m_game.forget();
        m_style = {};
    }
    void adoptStyle(const Style& style) { m_style = style; }

private:
    void reviewGame(const View& view, const Scoreboard& scoreboard);
    void plan(const View& view, Side side);
    Action orderFor(const View& view, const Unit& unit) const;
    Action orderForShooters(const View& view, const Unit& unit, const Target& target) const;
    Action orderForLine(const View& view, const Unit& unit, const Target& target) const;
    int waitFor(const View& view, const Unit& unit) const;

    Style m_style;
    int m_plannedMove = 0;
    GamePlan m_game;
    /// Some unit of his is in a melee.
    bool m_battleJoined = false;
    /// He waits to be attacked.
    bool m_defends = false;
    OpeningPlan m_opening;
    /// By unit: how many of its friends could come to an enemy's aid.
    std::vector<int> m_supports;
    /// What he will do if he need write no orders.
    std::optional<Action> m_rally;
};

} // namespace resolver::stands
