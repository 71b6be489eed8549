#pragma once

#include "resolver/core/Board.h"
#include "resolver/core/Scoring.h"

namespace resolver {

/// What has become of a piece and where it is, as far as one viewer knows.
struct Lot
{
    PieceState state = PieceState::Fresh;
    /// Its centre. None if it is off the table or hidden.
    std::optional<Point> at{};
    /// The hundredths of its strength that a standing unit has lost.
    int wear = 0;

    /// A piece that is gone, of which a general counts as killed.
    static Lot lost() { return {PieceState::Shattered}; }
    /// A unit is spent if it is shaken, or down to half its strength.
    static Lot standing(Point at, int strength, int fullStrength, bool shaken = false)
    {
        return {shaken || strength * 2 <= fullStrength ? PieceState::Spent : PieceState::Fresh, at,
                100 - 100 * strength / std::max(fullStrength, 1)};
    }
};

// These take a function that gives any piece's Lot. They allocate nothing.

/// The units that count toward holding the objective: not generals, nor any that are running.
template <typename LotOf>
PerSide<int> countUnitsOn(const Objective& objective, const Scoring& scoring, const LotOf& lotOf)
{
    PerSide<int> units;
    for (std::size_t i = 0; i < scoring.stakes.size(); ++i) {
        const Stake& stake = scoring.stakes[i];
        const Lot lot = lotOf(pieceAt(i));
        if (!stake.isGeneral && lot.state <= PieceState::Spent && lot.at
            && objective.covers(*lot.at))
            ++units[stake.side];
    }
    return units;
}

/// The points for losses, the ending, the handicap and the objectives.
template <typename LotOf>
Score countPoints(const Scoring& scoring, const Ending& ending, const LotOf& lotOf)
{
    PerSide<int> forLosses;
    for (std::size_t i = 0; i < scoring.stakes.size(); ++i) {
        const Stake& stake = scoring.stakes[i];
        const PieceState state = lotOf(pieceAt(i)).state;
        const bool killed = stake.isGeneral && state == PieceState::Shattered;
        forLosses[opponent(stake.side)] +=
            scoring.pointsFor(pieceAt(i), killed ? PieceState::Killed : state);
    }

    Score score;
    for (const Side side : bothSides)
        score.totals[side] = forLosses[side] + scoring.forEnding(side, forLosses, ending);
    const Handicap handicap = scoring.handicap();
    score.totals[handicap.side] += handicap.points;
    for (const Objective& objective : scoring.objectives) {
        const PerSide<int> units = countUnitsOn(objective, scoring, lotOf);
        if (units.first != units.second)
            score.totals[units.first > units.second ? Side::First : Side::Second] +=
                objective.points;
    }
    score.grade = scoring.gradeOf(score.margin());
    return score;
}

void markObjectives(Board& board, const Scoring& scoring);

} // namespace resolver
