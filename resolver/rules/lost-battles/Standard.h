#pragma once

#include "resolver/core/Random.h"
#include "resolver/rules/lost-battles/Aims.h"
#include "resolver/rules/lost-battles/Assaults.h"

namespace resolver::lost_battles {

/// Plays for the game. Each turn it manoeuvres with the commands that its attacks will not need,
/// closes rings round the enemy, attacks, buys bonuses with what is over, and follows up. It lets
/// the enemy come on while it leads on points, and leaves the field when that would keep a win.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget()
    {
        m_turn = 0;
        m_quitting = false;
        adoptStyle({});
    }
    void adoptStyle(const Style& style) { m_aims.adoptStyle(style); }

private:
    void beginTurn(const View& view, const Scoreboard& scoreboard);
    std::optional<Action> nextRetreatOrder(const View& view);
    std::optional<Action> nextManoeuvre(const View& view);
    std::optional<Action> nextAttack(const View& view);
    bool staysPut(const View& view, Zone zone) const;

    int m_turn = 0;
    Aims m_aims;
    bool m_quitting = false;
    bool m_mayBringOn = false;
    /// The enemy's zones when the turn's plan was made.
    ZoneSet m_enemy;
    /// The zones that have yet to be looked at for each kind of order.
    ZoneSet m_toRetreat;
    ZoneSet m_toManoeuvre;
    bool m_attacksPlanned = false;
    std::vector<PlannedAttack> m_attacks;
    std::size_t m_nextAttack = 0;
};

} // namespace resolver::lost_battles
