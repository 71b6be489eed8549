#pragma once

#include "resolver/geometry/Polygon.h"
#include "resolver/geometry/Sweep.h"

namespace resolver {

/// The ground that troops cannot enter, and the fords that lead through it.
struct Waters
{
    std::vector<Polygon> deeps{};
    std::vector<Polygon> fords{};

    bool covers(Point point) const { return liesIn(deeps, point) && !liesIn(fords, point); }

    /// Whether a march would end in the water, or cross it other than by a ford.
    bool bars(Point from, Point to) const
    {
        return covers(to) || std::ranges::any_of(deeps, [&](const Polygon& deep) {
                   return wades(deep, from, to);
               });
    }
    /// A piece is on what lies under its centre.
    bool bars(const Sweep& path) const { return bars(path.from().centre(), path.to().centre()); }

private:
    /// A winding river may be crossed more than once.
    bool wades(const Polygon& deep, Point from, Point to) const
    {
        while (const std::optional<Passage> wet = deep.passage(from, to)) {
            const Direction way = Direction::of(to - from);
            if (covers(from + way * ((wet->enters + wet->leaves) / 2)))
                return true;
            const Length beyond = wet->leaves + hair * 5;
            if (beyond >= distance(from, to))
                break;
            from = from + way * beyond;
        }
        return false;
    }

    static bool liesIn(const std::vector<Polygon>& shapes, Point point)
    {
        return std::ranges::any_of(shapes,
                                   [&](const Polygon& shape) { return shape.contains(point); });
    }
};

} // namespace resolver
