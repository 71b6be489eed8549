#pragma once

#include "resolver/core/Result.h"

#include <map>
#include <vector>

namespace resolver {

/// How often each small whole number came up.
class Histogram
{
public:
    void add(int value, std::int64_t times = 1);
    void add(const Histogram& other);

    /// Indexed by value.
    const std::vector<std::int64_t>& counts() const { return m_counts; }
    double mean() const;

    bool operator==(const Histogram&) const = default;

private:
    std::vector<std::int64_t> m_counts;
};

/// The standard deviations either side of a mean that hold 95%.
constexpr double z95 = 1.959964;

/// A proportion, with its 95% interval.
struct Share
{
    double estimate = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval, which stays sound near none and near all.
Share shareOf(std::int64_t count, std::int64_t total);

/// The results of many battles. It holds only counts, so the order of adding never matters.
struct Tally
{
    std::int64_t battles = 0;
    std::int64_t draws = 0;
    std::int64_t reachedTurnLimit = 0;
    PerSide<std::int64_t> wins;
    PerSide<std::int64_t> fieldWins;
    Histogram turns;
    PerSide<Histogram> unitsLost;
    /// How often the first side led by each number of victory points, and how often each side won
    /// by each grade.
    std::map<int, std::int64_t> margins;
    PerSide<std::array<std::int64_t, gradeCount>> grades;

    /// The first side's average lead.
    double meanMargin() const;

    void add(const Result& result);
    void add(const Tally& other);

    bool operator==(const Tally&) const = default;
};

} // namespace resolver
