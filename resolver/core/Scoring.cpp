#include "resolver/core/Scoring.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace resolver {

int Account::total() const
{
    return std::accumulate(forEnemy.items.begin(), forEnemy.items.end(), forEnding + handicap);
}

PerSide<int> Scoring::fightingValues() const
{
    PerSide<int> values;
    for (const Stake& stake : stakes)
        values[stake.side] += stake.fightingValue;
    return values;
}

Handicap Scoring::handicapByFormula() const
{
    const PerSide<int> values = fightingValues();
    const Side weaker = values.first <= values.second ? Side::First : Side::Second;
    return {weaker, (values[opponent(weaker)] - values[weaker]) * handicapFactor};
}

int Scoring::forEnding(Side side, PerSide<int> forLosses, const Ending& ending) const
{
    const int behind = forLosses[opponent(side)] - forLosses[side];
    if (forVictory && ending.victor == side)
        return std::max(*forVictory, behind + leastMargins[0]);
    return forVictory && ending.drawn ? std::max(behind, 0) : 0;
}

Grade Scoring::gradeOf(int margin) const
{
    return static_cast<Grade>(std::ranges::upper_bound(leastMargins, margin)
                              - leastMargins.begin());
}

PerSide<Account> Scoring::accounts(std::span<const PieceState> states, const Ending& ending) const
{
    assert(states.size() == stakes.size());
    PerSide<Account> sides;
    for (std::size_t i = 0; i < stakes.size(); ++i)
        sides[opponent(stakes[i].side)].forEnemy[states[i]] += pointsFor(pieceAt(i), states[i]);

    const PerSide<int> forLosses{sides.first.total(), sides.second.total()};
    for (const Side side : bothSides)
        sides[side].forEnding = forEnding(side, forLosses, ending);

    const Handicap given = handicap();
    sides[given.side].handicap = given.points;
    return sides;
}

Score Scoring::score(std::span<const PieceState> states, const Ending& ending) const
{
    const PerSide<Account> sides = accounts(states, ending);
    Score result{{sides.first.total(), sides.second.total()}};
    result.grade = gradeOf(result.margin());
    return result;
}

} // namespace resolver
