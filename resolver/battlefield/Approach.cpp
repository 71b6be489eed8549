#include "resolver/battlefield/Approach.h"

namespace resolver {

std::optional<Box> Lineup::findRoom(const Tabletop& tabletop, PieceId self) const
{
    constexpr int mostShuffles = 3;
    const Direction alongEdge = m_edge.ahead().right();
    Length along = straightest();
    for (int shuffles = 0; shuffles < mostShuffles && abs(along) <= m_slack + hair; ++shuffles) {
        const Box box = at(along);
        const Bounds bounds = box.bounds();
        if (!tabletop.holds(bounds)) {
            along = {};
            continue;
        }
        const PieceId inTheWay = tabletop.findInside(bounds, std::nullopt, [&](PieceId other) {
            return other != self && overlap(box, tabletop[other]);
        });
        if (inTheWay == PieceId::None)
            return box;

        // Shuffle clear of it, toward the middle of the edge.
        const Length middle = m_edge.locate(tabletop[inTheWay].centre()).right;
        const Length room = tabletop[inTheWay].reach(alongEdge) + m_unit.halfWidth();
        along = middle > Length() ? middle - room : middle + room;
    }
    return std::nullopt;
}

Length frontalContact(const Box& unit, const Box& other)
{
    if (unit.facing().turnTo(other.facing()) % 90 != 0)
        return {};
    const Offset offset = unit.locate(other.centre());
    if (abs(offset.ahead - unit.halfDepth() - other.reach(unit.ahead())) > hair)
        return {};
    const Length half = other.reach(unit.ahead().right());
    return std::max(Length(), std::min(unit.halfWidth(), offset.right + half)
                                  - std::max(-unit.halfWidth(), offset.right - half));
}

} // namespace resolver
