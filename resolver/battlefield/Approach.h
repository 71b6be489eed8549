#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/geometry/Sweep.h"

namespace resolver {

/// How a target lies from a unit's front, from the least use to the most.
enum class Aim : std::uint8_t { NotInFront, OutOfReach, Blocked, Clear };

/// Tries the nearest parts of the target and its corners, for one that is in the front arc, within
/// reach of the front edge, and at the end of a line that `isClear(from, to)`.
template <typename IsClear>
Aim aimAt(const Box& unit, const Box& target, Length reach, const IsClear& isClear)
{
    Aim best = Aim::NotInFront;
    // Aiming a little inside the target keeps a line from grazing past a unit that just covers it.
    const auto sees = [&](Point mark) {
        const Point inside = mark + (target.centre() - mark) / 16;
        return isClear(unit.nearestTo(inside), inside);
    };
    const auto hits = [&](Point mark) {
        if (!inFrontArc(unit, mark))
            return false;
        if (unit.squaredDistanceTo(mark) > squared(reach + hair))
            best = std::max(best, Aim::OutOfReach);
        else
            best = sees(mark) ? Aim::Clear : Aim::Blocked;
        return best == Aim::Clear;
    };
    if (hits(target.nearestTo(unit.front())) || std::ranges::any_of(target.corners(), hits))
        return best;
    const std::array<Point, 4> corners = unit.corners();
    if (!hits(target.nearestTo(corners[0])))
        hits(target.nearestTo(corners[1]));
    return best;
}

/// A quick test that `aimAt` could succeed, for sifting the enemies round a unit.
inline bool mayAimAt(const Box& unit, const Box& target, Length reach)
{
    const Slant slant = unit.ahead().slantTo(target.ahead());
    const Offset offset = unit.locate(target.centre());
    const Length ahead = offset.ahead - unit.halfDepth();
    const Length aside = abs(offset.right) - unit.halfWidth() - target.reachAt(slant.across());
    const Length slack = hair * 3;
    return std::max(aside, Length()) <= ahead + target.reachAt(slant) + slack
           && std::max(aside, ahead - target.reachAt(slant)) <= reach + slack;
}

/// The places where a unit can stand square against one edge of a target.
class Lineup
{
public:
    /// The two must touch along `leastContact`, or along the whole of a shorter edge.
    Lineup(const Box& unit, const Box& target, Edge edge, Length leastContact);

    /// How far along the edge the unit's straightest approach would end.
    Length straightest() const;

    /// The unit, facing the edge, that far along it and that far short of it.
    Box at(Length along, Length shortBy = {}) const;

    /// The place nearest to the straightest that is on the table and overlaps no other unit.
    std::optional<Box> findRoom(const Tabletop& tabletop, PieceId self) const;

private:
    Box m_unit;
    Box m_edge;
    Length m_slack;
};

inline Lineup::Lineup(const Box& unit, const Box& target, Edge edge, Length leastContact)
    : m_unit(unit)
    , m_edge(target.facingOut(edge))
    , m_slack(m_edge.halfWidth() + unit.halfWidth()
              - std::min({leastContact, m_edge.width(), unit.width()}))
{
}

inline Length Lineup::straightest() const
{
    return std::clamp(m_edge.locate(m_unit.front()).right, -m_slack, m_slack);
}

inline Box Lineup::at(Length along, Length shortBy) const
{
    const Point centre = m_edge.pointAt({along, m_edge.halfDepth() + m_unit.halfDepth() + shortBy});
    return m_unit.movedTo({centre, m_edge.facing().turned(180)});
}

/// The length along which the unit's front edge touches the other, if they stand square.
Length frontalContact(const Box& unit, const Box& other);

} // namespace resolver
