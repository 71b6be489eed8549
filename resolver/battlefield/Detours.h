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

    /// Where to make for first. Nothing if the straight way is best, or if there is no way. Troops
    /// with a `range` go straight to the bank of any water that they can shoot across.
    std::optional<Point> firstLeg(Point from, Point goal, Length range = {}) const
    {
        return m_marks.empty() || goesStraight(from, goal, range) ? std::nullopt
                                                                  : search(from, goal);
    }
    bool hasReached(Point mark, Point at) const { return distance(at, mark) < m_berth / 4; }

private:
    void markRound(const Polygon& shape, Point table);
    void markOff(Point shore, Direction way, Point table);
    void joinMarks();
    std::int64_t costOf(Point from, Point to) const;
    bool goesStraight(Point from, Point goal, Length range) const;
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
