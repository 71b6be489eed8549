#include "model/rules/VictoryPoints.h"

#include "model/base/Limits.h"
#include "model/base/TroopClasses.h"
#include "model/rules/ScoreWords.h"

using namespace resolver;

namespace model {

Scoring readScoring(const Figures& figures)
{
    Scoring scoring{.handicapFactor = figures.integer("scoring.handicap", 0, 10)};
    for (const PieceState state : pieceStates) {
        const QString row = "scoring.for-" + ScoreWords::key(state);
        if (state != PieceState::Fresh)
            scoring.awards[state] = {figures.integer(row + ".times", 0, 5),
                                     figures.integer(row + ".plus", 0, 50)};
    }
    int least = 1;
    for (std::size_t i = 0; i < scoring.leastMargins.size(); ++i) {
        least = figures.integer("grades." + ScoreWords::key(static_cast<Grade>(i + 1)), least,
                                limits::handicap);
        scoring.leastMargins[i] = least;
    }
    return scoring;
}

Stake commonStake(const Figures& figures, Side side, TroopClass troopClass)
{
    const int value =
        figures.integer("scoring.values.of-" + troopClassKeys()[static_cast<qsizetype>(troopClass)],
                        0, limits::pieceValue);
    return {side, value, value, troopClass == TroopClass::General};
}

Scoring commonScoring(const Figures& figures, const Roster& roster)
{
    std::vector<Stake> stakes;
    for (const Roster::Entry& entry : roster.entries())
        stakes.push_back(commonStake(figures, entry.side, entry.troopClass));
    return commonScoring(figures, std::move(stakes));
}

Scoring commonScoring(const Figures& figures, std::vector<Stake> stakes)
{
    Scoring scoring = readScoring(figures);
    scoring.stakes = std::move(stakes);

    // Armies differ in size, so these go by the average of the two.
    const PerSide<int> armies = scoring.fightingValues();
    const auto ofAnArmy = [&](int percent) {
        return (armies.first + armies.second) * percent / 200;
    };
    scoring.forVictory = ofAnArmy(figures.integer("scoring.victory", 0, 200));
    for (std::size_t i = 1; i < scoring.leastMargins.size(); ++i)
        scoring.leastMargins[i] =
            std::max(ofAnArmy(scoring.leastMargins[i]), scoring.leastMargins[i - 1]);
    return scoring;
}

} // namespace model
