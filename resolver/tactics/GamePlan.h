#pragma once

#include "resolver/core/Scoreboard.h"
#include "resolver/tactics/Posting.h"

namespace resolver {

/// How a battle stands by its own rules.
struct Outlook
{
    int turn = 0;
    int lastTurn = 0;
    /// Each army's losses, as a percentage of those that would break it.
    PerSide<int> wear{};
};

/// A unit of either side that is still in the fight.
struct Contender
{
    PieceId unit{};
    Side side{};
    Point at{};
    Length move{};
    /// How many it counts as on an objective.
    int pieces = 1;
    /// It can be sent somewhere.
    bool free = false;
    /// The line would hardly miss it.
    bool spare = false;
};

/// What the score asks of a side.
enum class Stance : std::uint8_t {
    /// It would lose as things stand, and cannot afford to wait.
    Pressing,
    Even,
    /// It would win as things stand, and need take no chances.
    Guarding,
};

/// How a commander on a measured table plays for the game, and not only for the field.
class GamePlan
{
public:
    /// To be called each turn. `enrol(contenders)` appends the units of both sides, and is called
    /// only if there are objectives.
    template <typename Enrol>
    void review(const Scoreboard& scoreboard, const Outlook& outlook, const Enrol& enrol)
    {
        takeStance(scoreboard, outlook);
        m_postings.swap(m_formerPostings);
        m_postings.clear();
        if (scoreboard.objectives().empty())
            return;
        m_contenders.clear();
        enrol(m_contenders);
        postGarrisons(scoreboard, outlook);
    }

    void forget() { m_postings.clear(); }

    Stance stance() const { return m_stance; }
    /// How much more an attack must be worth than usual, or less, as the turns run out.
    int caution() const
    {
        constexpr int margin = 30;
        return !m_late || m_stance == Stance::Even ? 0
               : m_stance == Stance::Guarding      ? margin
                                                   : -margin;
    }
    /// The objective that the unit is to take or hold, if it has one.
    std::optional<Objective> postOf(PieceId unit) const
    {
        const Objective* post = objectiveIn(m_postings, unit);
        return post ? std::optional(*post) : std::nullopt;
    }

private:
    struct Recruit
    {
        /// What the battle loses by sending it, in hundredths of a victory point.
        int cost = 0;
        int turnsAway = 0;
        std::size_t contender = 0;
        bool sentAlready = false;

        auto operator<=>(const Recruit&) const = default;
    };

    void takeStance(const Scoreboard& scoreboard, const Outlook& outlook);
    void postGarrisons(const Scoreboard& scoreboard, const Outlook& outlook);
    void postGarrison(const Objective& objective, const Scoreboard& scoreboard,
                      const Outlook& outlook);

    Stance m_stance = Stance::Even;
    bool m_late = false;
    std::vector<Posting> m_postings;
    /// Those of the turn before.
    std::vector<Posting> m_formerPostings;

    // Room to work in.
    std::vector<Contender> m_contenders;
    std::vector<Recruit> m_recruits;
    std::vector<const Objective*> m_richestFirst;
};

/// Whether a unit that is posted there may fight that enemy without deserting its post.
inline bool mayFightFrom(const std::optional<Objective>& post, const Box& enemy)
{
    return !post || enemy.squaredDistanceTo(post->at) <= squared(post->radius);
}

} // namespace resolver
