#pragma once

#include "resolver/geometry/Pose.h"

#include <algorithm>

namespace resolver {

/// An upright rectangle round a shape, for ruling things out quickly.
struct Bounds
{
    Point least{};
    Point most{};

    static constexpr Bounds around(Point point) { return {point, point}; }
    static constexpr Bounds between(Point one, Point other)
    {
        return around(one).united(around(other));
    }

    constexpr bool meets(const Bounds& other) const
    {
        return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y
               && other.least.y <= most.y;
    }
    constexpr bool contains(Point point) const { return meets(around(point)); }

    constexpr Bounds grown(Length by) const
    {
        return {least - Point{by, by}, most + Point{by, by}};
    }
    constexpr Bounds united(const Bounds& other) const
    {
        return {{std::min(least.x, other.least.x), std::min(least.y, other.least.y)},
                {std::max(most.x, other.most.x), std::max(most.y, other.most.y)}};
    }
};

/// A place as seen from the centre of a box.
struct Offset
{
    Length right{};
    Length ahead{};
};

/// In clockwise order, a quarter turn apart.
enum class Edge : std::uint8_t { Front, Right, Rear, Left };

/// A unit's footprint: a rectangle with a front.
class Box
{
public:
    Box() = default;
    Box(const Pose& centre, Length width, Length depth)
        : m_pose(centre)
        , m_ahead(centre.facing.ahead())
        , m_halfWidth(width / 2)
        , m_halfDepth(depth / 2)
    {
    }

    /// The box whose front edge has its middle at the pose.
    static Box behind(const Pose& front, Length width, Length depth)
    {
        return {{front.at - front.facing.ahead() * (depth / 2), front.facing}, width, depth};
    }

    const Pose& pose() const { return m_pose; }
    Point centre() const { return m_pose.at; }
    Facing facing() const { return m_pose.facing; }
    Direction ahead() const { return m_ahead; }
    Length halfWidth() const { return m_halfWidth; }
    Length halfDepth() const { return m_halfDepth; }
    Length width() const { return m_halfWidth * 2; }
    Length depth() const { return m_halfDepth * 2; }
    Point front() const { return centre() + m_ahead * m_halfDepth; }

    Box movedTo(const Pose& pose) const
    {
        Box moved = *this;
        moved.m_pose = pose;
        moved.m_ahead = pose.facing.ahead();
        return moved;
    }
    /// The same ground, with the given edge as its front.
    Box facingOut(Edge edge) const
    {
        const Pose turned{centre(), facing().turned(90 * static_cast<int>(edge))};
        const bool flank = edge == Edge::Left || edge == Edge::Right;
        return flank ? Box(turned, depth(), width()) : movedTo(turned);
    }

    Offset locate(Point point) const
    {
        const Point step = point - centre();
        return {m_ahead.right().along(step), m_ahead.along(step)};
    }
    Point pointAt(Offset offset) const
    {
        return centre() + m_ahead.right() * offset.right + m_ahead * offset.ahead;
    }

    /// Clockwise from the front left.
    std::array<Point, 4> corners() const
    {
        const Point right = m_ahead.right() * m_halfWidth;
        const Point ahead = m_ahead * m_halfDepth;
        return {centre() + ahead - right, centre() + ahead + right, centre() - ahead + right,
                centre() - ahead - right};
    }

    /// How far the box reaches from its centre in a direction.
    Length reach(Direction direction) const { return reachAt(m_ahead.slantTo(direction)); }
    Length reachAt(Slant slant) const
    {
        return Length::fromTicks(
            (slant.sine * m_halfWidth.ticks() + slant.cosine * m_halfDepth.ticks())
            >> Direction::bits);
    }

    Bounds bounds() const
    {
        const Slant slant{std::abs(m_ahead.y), std::abs(m_ahead.x)};
        const Point extent{reachAt(slant.across()), reachAt(slant)};
        return {centre() - extent, centre() + extent};
    }

    Point nearestTo(Point point) const
    {
        const Offset offset = locate(point);
        return pointAt({std::clamp(offset.right, -m_halfWidth, m_halfWidth),
                        std::clamp(offset.ahead, -m_halfDepth, m_halfDepth)});
    }

    /// How far a point lies beyond the flanks and beyond the front or rear; negative within them.
    Offset outside(Point point) const
    {
        const Offset offset = locate(point);
        return {abs(offset.right) - m_halfWidth, abs(offset.ahead) - m_halfDepth};
    }

    std::int64_t squaredDistanceTo(Point point) const
    {
        const Offset beyond = outside(point);
        return squared(std::max(beyond.right, Length()))
               + squared(std::max(beyond.ahead, Length()));
    }

    bool operator==(const Box&) const = default;

private:
    Pose m_pose;
    Direction m_ahead;
    Length m_halfWidth;
    Length m_halfDepth;
};

/// The widest gap across the edges of the first box alone. The slant is that between the two.
inline Length gapSeenFrom(const Box& from, const Box& to, Slant slant)
{
    const Offset beyond = from.outside(to.centre());
    return std::max(beyond.right - to.reachAt(slant.across()), beyond.ahead - to.reachAt(slant));
}

/// The widest gap between two boxes across any of their edges; negative if they overlap. It is
/// their distance, except corner to corner, where it is less.
inline Length gap(const Box& one, const Box& other)
{
    const Slant slant = one.ahead().slantTo(other.ahead());
    return std::max(gapSeenFrom(one, other, slant), gapSeenFrom(other, one, slant));
}

inline bool overlap(const Box& one, const Box& other)
{
    const Slant slant = one.ahead().slantTo(other.ahead());
    return gapSeenFrom(one, other, slant) < -hair && gapSeenFrom(other, one, slant) < -hair;
}

Length distance(const Box& one, const Box& other);

/// Whether a corner of one box is nearer to the other than the limit.
inline bool hasCornerWithin(Length limit, const Box& one, const Box& other)
{
    return std::ranges::any_of(one.corners(), [&](Point corner) {
        return other.squaredDistanceTo(corner) < squared(limit);
    });
}

inline bool closerThan(Length limit, const Box& one, const Box& other)
{
    const Length within = limit - hair;
    const Length apart = gap(one, other);
    if (apart >= within || within <= Length())
        return false;
    return apart <= Length() || hasCornerWithin(within, one, other)
           || hasCornerWithin(within, other, one);
}

/// Whether a straight line passes through the box, and not merely along its edge.
bool crosses(Point from, Point to, const Box& box);

/// The edge whose sector holds the point. Sectors spread at 45 degrees from the corners.
inline Edge edgeFacing(const Box& box, Point point)
{
    const Offset offset = box.locate(point);
    if (abs(offset.ahead) - box.halfDepth() >= abs(offset.right) - box.halfWidth())
        return offset.ahead >= Length() ? Edge::Front : Edge::Rear;
    return offset.right >= Length() ? Edge::Right : Edge::Left;
}

/// Whether the point lies in the sector of the front edge.
inline bool inFrontArc(const Box& box, Point point)
{
    const Offset offset = box.locate(point);
    const Length ahead = offset.ahead - box.halfDepth();
    return ahead >= -hair && abs(offset.right) - box.halfWidth() <= ahead + hair;
}

} // namespace resolver
