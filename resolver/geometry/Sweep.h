#pragma once

#include "resolver/geometry/Box.h"

namespace resolver {

/// The ground that a box covers in one straight move, turning as it goes.
class Sweep
{
public:
    Sweep(const Box& from, const Box& to)
        : m_from(from)
        , m_to(to)
    {
    }

    const Box& from() const { return m_from; }
    const Box& to() const { return m_to; }
    Bounds bounds() const { return m_from.bounds().united(m_to.bounds()); }

    /// How far the furthest-moving corner goes.
    Length travel() const;

    /// The two tests round differently, and a move that is allowed must never end in an overlap.
    bool runsInto(const Box& obstacle) const
    {
        return overlap(m_to, obstacle) || !clears(obstacle, -hair);
    }
    /// Not counting where the move begins.
    bool passesWithin(Length limit, const Box& obstacle) const;

private:
    bool clears(const Box& obstacle, Length margin) const;

    Box m_from;
    Box m_to;
};

/// The box, turned to a facing and moved straight toward a goal, as far as it can go with no corner
/// travelling more than the allowance. If the turn alone is too far, it keeps its facing.
Box advanced(const Box& box, Point goal, Facing facing, Length allowance);

} // namespace resolver
