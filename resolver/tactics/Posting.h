#pragma once

#include "resolver/core/Scoring.h"

#include <algorithm>
#include <span>
#include <vector>

// What GamePlan and Garrisons have in common. Each prices a unit's absence in its own way.
namespace resolver {

/// A unit that is to take or hold an objective.
struct Posting
{
    PieceId unit{};
    Objective objective{};

    bool operator==(const Posting&) const = default;
};

/// Null for a unit that stays with the army.
inline const Objective* objectiveIn(const std::vector<Posting>& postings, PieceId unit)
{
    const auto found = std::ranges::find(postings, unit, &Posting::unit);
    return found == postings.end() ? nullptr : &found->objective;
}

/// The order in which objectives get their pick of the units. Equals keep the scenario's order.
inline void listRichestFirst(std::span<const Objective> objectives,
                             std::vector<const Objective*>& list)
{
    list.clear();
    for (const Objective& objective : objectives)
        list.push_back(&objective);
    std::ranges::sort(list, {}, [](const Objective* objective) {
        return std::pair(-objective->points, objective);
    });
}

} // namespace resolver
