#include "resolver/geometry/Sweep.h"

namespace resolver {
namespace {

std::array<Point, 4> cornerSteps(const Box& from, const Box& to)
{
    const std::array<Point, 4> start = from.corners();
    std::array<Point, 4> steps = to.corners();
    for (std::size_t i = 0; i < steps.size(); ++i)
        steps[i] = steps[i] - start[i];
    return steps;
}

} // namespace

Length Sweep::travel() const
{
    if (m_from.facing() == m_to.facing() && m_from.width() == m_to.width()
        && m_from.depth() == m_to.depth())
        return distance(m_from.centre(), m_to.centre());
    std::int64_t furthest = 0;
    for (const Point step : cornerSteps(m_from, m_to))
        furthest = std::max(furthest, squared(step));
    return rootOf(furthest);
}

/// Looks for a line that has the whole move on one side and the obstacle on the other.
bool Sweep::clears(const Box& obstacle, Length margin) const
{
    const auto apartAlong = [&](Direction axis) {
        const Length start = axis.along(m_from.centre() - obstacle.centre());
        const Length end = axis.along(m_to.centre() - obstacle.centre());
        const Length startReach = m_from.reach(axis);
        const Length endReach = m_to.reach(axis);
        const Length needed = obstacle.reach(axis) + margin;
        return std::min(start - startReach, end - endReach) >= needed
               || std::max(start + startReach, end + endReach) <= -needed;
    };
    const auto apartAcross = [&](const Box& box) {
        return apartAlong(box.ahead().right()) || apartAlong(box.ahead());
    };
    const auto apartBeside = [&](Point step) { return apartAlong(Direction::of(step).right()); };

    if (apartAcross(m_to) || apartAcross(obstacle) || apartBeside(m_to.centre() - m_from.centre()))
        return true;
    return m_from.facing() != m_to.facing()
           && (apartAcross(m_from) || std::ranges::any_of(cornerSteps(m_from, m_to), apartBeside));
}

bool Sweep::passesWithin(Length limit, const Box& obstacle) const
{
    if (clears(obstacle, limit - hair))
        return false;
    if (closerThan(limit, m_to, obstacle) || runsInto(obstacle))
        return true;

    // Otherwise only a corner of the obstacle can be that near, beside the track of one of ours.
    const std::array<Point, 4> starts = m_from.corners();
    const std::array<Point, 4> steps = cornerSteps(m_from, m_to);
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const Direction track = Direction::of(steps[i]);
        for (const Point corner : obstacle.corners()) {
            const Length along = track.along(corner - starts[i]);
            if (along > Length() && along < track.along(steps[i])
                && abs(track.right().along(corner - starts[i])) < limit - hair)
                return true;
        }
    }
    return false;
}

Box advanced(const Box& box, Point goal, Facing facing, Length allowance)
{
    const Direction way = Direction::of(goal - box.centre());
    Length run = std::min(allowance, way.along(goal - box.centre()));
    if (facing != box.facing()) {
        for (const Point swing : cornerSteps(box, box.movedTo({box.centre(), facing}))) {
            if (squared(swing) >= squared(allowance))
                return advanced(box, goal, box.facing(), allowance);
            const Length left = rootOf(squared(allowance) - squared(way.right().along(swing)));
            run = std::min(run, left - way.along(swing));
        }
    }
    return box.movedTo({box.centre() + way * std::max(run, Length()), facing});
}

} // namespace resolver
