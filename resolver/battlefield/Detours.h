#pragma once

#include "resolver/battlefield/Waters.h"

namespace resolver {

/// The ways over the fords and round the ends of a table's waters, worked out once for a battle.
class Detours
{
public:
    Detours() = default;
    /// A way keeps `berth` from the water where there is room. Under rules that keep a unit's
    /// flanks dry as well as its middle, a usual `halfWidth` brings it squarely to a ford.
    Detours(Waters waters, Point table, Length berth, Length halfWidth = {});

    /// Where to make for first. Nothing if the straight way is best, or if there is no way.
    std::optional<Point> firstLeg(Point from, Point goal) const
    {
        const bool straight = m_waters.fords.empty()
                                  ? !m_waters.bars(from, goal)
                                  : costOf(from, goal) == distance(from, goal).ticks();
        return straight ? std::nullopt : search(from, goal);
    }

private:
    void markRound(const Polygon& shape, Point table);
    void joinMarks();
    std::int64_t costOf(Point from, Point to) const;
    std::optional<Point> search(Point from, Point goal) const;

    Waters m_waters;
    Length m_berth;
    Length m_halfWidth;
    /// The places at which a way may turn.
    std::vector<Point> m_marks;
    /// The cost of the best way from each mark to each other, in ticks.
    std::vector<std::vector<std::int64_t>> m_ways;
};

} // namespace resolver
