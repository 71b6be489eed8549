#pragma once

#include "resolver/core/Scoreboard.h"
#include "resolver/tactics/Posting.h"

namespace resolver {

/// Tells off units to take and hold objectives, where the points are worth their absence from the
/// line. The richer an objective, the more units it gets and from the further away.
class Garrisons
{
public:
    const std::vector<Posting>& posts() const { return m_posts; }
    /// Null for a unit that stays with the army.
    const Objective* objectiveOf(PieceId unit) const { return objectiveIn(m_posts, unit); }

    void clear() { m_posts.clear(); }
    /// Starts afresh. `turnsTo(unit, objective)` is about how long the march would take, or nothing
    /// for a unit that cannot go.
    template <typename TurnsTo>
    void choose(const Scoreboard& scoreboard, const TurnsTo& turnsTo)
    {
        m_posts.clear();
        listRichestFirst(scoreboard.objectives(), m_richestFirst);
        for (const Objective* objective : m_richestFirst)
            add(scoreboard, *objective, turnsTo);
    }

    /// The same for one more objective, which may be of the rule set's own kind.
    template <typename TurnsTo>
    void add(const Scoreboard& scoreboard, const Objective& objective, const TurnsTo& turnsTo)
    {
        const Side side = scoreboard.side();
        const std::vector<Stake>& stakes = scoreboard.scoring().stakes;
        const int usual = usualValue(scoreboard);
        // A unit's price, in hundredths of a point, is for its absence and for its march.
        m_offers.clear();
        for (std::size_t i = 0; i < stakes.size(); ++i) {
            if (stakes[i].side != side || stakes[i].isGeneral || objectiveOf(pieceAt(i)))
                continue;
            if (const std::optional<int> turns = turnsTo(pieceAt(i), objective))
                m_offers.emplace_back(130 * stakes[i].value + 70 * usual * *turns, pieceAt(i));
        }
        std::ranges::sort(m_offers);

        // Taking it from the enemy counts twice, and a spare unit is a luxury. Half the army at
        // least stays together.
        const int enemies = scoreboard.unitsOn(objective)[opponent(side)];
        const auto most = (std::ssize(m_offers) - std::ssize(m_posts) + 1) / 2;
        int purse = objective.points * (enemies > 0 ? 200 : 100);
        int sent = 0;
        for (; sent < most && sent <= enemies + mostSpare; ++sent) {
            purse -= m_offers[sent].first * (sent > enemies ? 4 : 1);
            if (purse < 0)
                break;
        }
        for (int i = 0; i < sent && sent > enemies; ++i)
            m_posts.push_back({m_offers[i].second, objective});
    }

    /// The mean value of the side's pieces, by which to judge a number of points.
    static int usualValue(const Scoreboard& scoreboard)
    {
        int value = 0;
        int pieces = 0;
        for (const Stake& stake : scoreboard.scoring().stakes) {
            value += stake.side == scoreboard.side() ? stake.value : 0;
            pieces += stake.side == scoreboard.side() ? 1 : 0;
        }
        return std::max(value / std::max(pieces, 1), 1);
    }

private:
    /// Beyond those needed to outnumber the enemy.
    static constexpr int mostSpare = 2;

    std::vector<Posting> m_posts;
    // Kept so that choosing allocates nothing.
    std::vector<const Objective*> m_richestFirst;
    std::vector<std::pair<int, PieceId>> m_offers;
};

} // namespace resolver
