#pragma once

#include "resolver/core/Random.h"
#include "resolver/rules/crossfire/Appreciation.h"
#include "resolver/tactics/Garrisons.h"

namespace resolver::crossfire {

/// Does first all that is unlikely to lose the initiative: mortar fire, moves through dead ground,
/// assaults on suppressed enemies. Then it stakes the initiative on its best shot or rally. It
/// takes greater risks as the clock runs against it.
class Standard
{
public:
    Action choose(const View& view, const Question& question, Random& random,
                  const Scoreboard& scoreboard);
    void forget();

private:
    Action react(const View& view, const Question& question);
    void takeStock(const View& view, const Scoreboard& scoreboard);

    std::optional<int> boundsTo(const View& view, PieceId stand, const Objective& objective) const;

    std::optional<Action> order(const View& view, PieceId stand, Random& random);
    std::optional<Action> assault(const View& view, PieceId squad);
    std::optional<Action> advance(const View& view, PieceId stand);
    std::optional<Action> takeBound(const View& view, PieceId stand,
                                    const Appreciation::Bound& bound);
    std::optional<Appreciation::Bound> nextBound(const View& view, PieceId stand);
    bool dares(const View& view, PieceId stand, const Appreciation::Bound& bound);
    int riskWorthTaking(const View& view, PieceId stand, const Appreciation::Bound& bound) const;
    bool staysPut(const View& view, PieceId stand) const;

    Action stakeInitiative(const View& view, Side side, Random& random);

    std::optional<Appreciation> m_appreciation;
    Garrisons m_garrisons;
    int m_round = 0;
    /// The place in the side's list of the stand whose orders are being thought about.
    std::size_t m_cursor = 0;
    /// From 0, with all the time in the world or no need of it, to 100.
    int m_urgency = 0;
    /// It has only to keep what it has.
    bool m_holding = false;
    /// When it last took stock, so that it notices enemies being found and killed.
    int m_enemiesAccountedFor = 0;
};

} // namespace resolver::crossfire
