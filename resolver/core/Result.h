#pragma once

#include "resolver/core/Ids.h"
#include "resolver/core/Score.h"

#include <optional>

namespace resolver {

/// Where a battle stands in its sequence of play.
struct Moment
{
    int turn = 0;
    PhaseCode phase{};
    /// Whose phase it is, unless it is both sides'.
    std::optional<Side> side{};

    bool operator==(const Moment&) const = default;
};

struct Result
{
    int turns = 0;
    /// Who holds the field, which need not be who wins the game.
    std::optional<Side> field{};
    std::optional<Side> winner{};
    bool reachedTurnLimit = false;
    PerSide<int> unitsLost{};
    /// None only for a battle that has been given no scoring.
    std::optional<Score> score{};

    bool operator==(const Result&) const = default;
};

} // namespace resolver
