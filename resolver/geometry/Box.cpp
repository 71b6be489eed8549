#include "resolver/geometry/Box.h"

#include <limits>

namespace resolver {

Length distance(const Box& one, const Box& other)
{
    if (gap(one, other) <= Length())
        return {};
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Point corner : one.corners())
        least = std::min(least, other.squaredDistanceTo(corner));
    for (const Point corner : other.corners())
        least = std::min(least, one.squaredDistanceTo(corner));
    return rootOf(least);
}

bool crosses(Point from, Point to, const Box& box)
{
    const Offset start = box.locate(from);
    const Offset end = box.locate(to);
    const Length width = box.halfWidth() - hair;
    const Length depth = box.halfDepth() - hair;
    if (std::min(start.right, end.right) >= width || std::max(start.right, end.right) <= -width
        || std::min(start.ahead, end.ahead) >= depth || std::max(start.ahead, end.ahead) <= -depth)
        return false;

    // That leaves only the line's own normal to separate them.
    const std::int64_t across = (end.right - start.right).ticks();
    const std::int64_t along = (end.ahead - start.ahead).ticks();
    return std::abs(start.right.ticks() * along - start.ahead.ticks() * across)
           <= width.ticks() * std::abs(along) + depth.ticks() * std::abs(across);
}

} // namespace resolver
