#pragma once

#include "resolver/core/Ids.h"
#include "resolver/core/Score.h"
#include "resolver/geometry/Pose.h"

#include <span>
#include <vector>

namespace resolver {

/// What has become of a piece, as far as the score cares. A general who fled is withdrawn, and only
/// a general is killed.
enum class PieceState : std::uint8_t { Fresh, Spent, Withdrawn, Routed, Shattered, Killed };

inline constexpr std::array pieceStates{PieceState::Fresh,     PieceState::Spent,
                                        PieceState::Withdrawn, PieceState::Routed,
                                        PieceState::Shattered, PieceState::Killed};

template <typename T>
struct PerState
{
    std::array<T, pieceStates.size()> items{};

    constexpr T& operator[](PieceState state) { return items[static_cast<std::size_t>(state)]; }
    constexpr const T& operator[](PieceState state) const
    {
        return items[static_cast<std::size_t>(state)];
    }
    bool operator==(const PerState&) const = default;
};

/// What one piece is worth.
struct Stake
{
    Side side{};
    /// To its own army's strength, from which the handicap follows.
    int fightingValue = 0;
    /// To the enemy's score.
    int value = 0;
    bool isGeneral = false;

    bool operator==(const Stake&) const = default;
};

/// The enemy scores so many times a piece's value, and so many points more.
struct Award
{
    int times = 0;
    int plus = 0;

    bool operator==(const Award&) const = default;
};

struct Handicap
{
    Side side{};
    int points = 0;

    bool operator==(const Handicap&) const = default;
};

/// Ground whose points go to the side with more units on it at the end.
struct Objective
{
    Point at{};
    Length radius{};
    int points = 0;

    bool covers(Point centre) const { return squared(centre - at) <= squared(radius); }
    bool operator==(const Objective&) const = default;
};

/// How the battle ended by its rule book's own conditions, where those are not the points
/// themselves.
struct Ending
{
    std::optional<Side> victor{};
    /// As against not yet known.
    bool drawn = false;
};

/// One side's victory points, itemised.
struct Account
{
    PerState<int> forEnemy{};
    int forEnding = 0;
    int handicap = 0;

    int total() const;
};

/// How one battle is scored, under any rules, whether it is fought here or on a table.
struct Scoring
{
    /// In order of id.
    std::vector<Stake> stakes{};
    PerState<Award> awards{};
    /// To the victor by the rule book. Losses alone never overturn that verdict: he gets as many
    /// more as put him ahead, and in a draw the sides are levelled. None where the points are the
    /// rules.
    std::optional<int> forVictory{};
    /// The side of lower fighting value adds so many times the difference.
    int handicapFactor = 0;
    /// In place of that formula.
    std::optional<Handicap> fixedHandicap{};
    /// The least margin for each grade from narrow up, in rising order.
    std::array<int, gradeCount - 1> leastMargins{1, 1, 1, 1};
    /// They go by where the pieces stand, and so are no part of `accounts` and `score`.
    std::vector<Objective> objectives{};

    int pointsFor(PieceId piece, PieceState state) const
    {
        return stakes[indexOf(piece)].value * awards[state].times + awards[state].plus;
    }
    PerSide<int> fightingValues() const;
    Handicap handicapByFormula() const;
    Handicap handicap() const { return fixedHandicap ? *fixedHandicap : handicapByFormula(); }
    /// What the ending adds to a side's points for the enemy's losses.
    int forEnding(Side side, PerSide<int> forLosses, const Ending& ending) const;
    Grade gradeOf(int margin) const;

    // These take a state for each stake.
    PerSide<Account> accounts(std::span<const PieceState> states, const Ending& ending = {}) const;
    Score score(std::span<const PieceState> states, const Ending& ending = {}) const;

    bool operator==(const Scoring&) const = default;
};

} // namespace resolver
