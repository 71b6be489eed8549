#pragma once

#include "resolver/core/Ids.h"
#include "resolver/core/Side.h"
#include "resolver/geometry/BoundsIndex.h"

namespace resolver {

/// Where the units stand on a measured table, indexed so that finding a unit's neighbours costs
/// about the same in a battle of any size.
class Tabletop
{
public:
    Tabletop() = default;
    Tabletop(Point size, std::size_t unitCount);

    Point size() const { return m_size; }
    bool holds(const Bounds& bounds) const
    {
        return bounds.least.x >= -hair && bounds.least.y >= -hair
               && bounds.most.x <= m_size.x + hair && bounds.most.y <= m_size.y + hair;
    }

    /// Puts a unit on the table, or moves it.
    void place(PieceId unit, Side side, const Box& footprint);
    /// Its last footprint stays on record.
    void remove(PieceId unit);
    /// Removes it, or puts it back where it last stood.
    void setPresent(PieceId unit, Side side, bool present)
    {
        if (present)
            place(unit, side, Box((*this)[unit]));
        else
            remove(unit);
    }
    const Box& operator[](PieceId unit) const { return m_footprints[indexOf(unit)]; }

    /// The first unit, in order of id, that may reach into the bounds and passes the test. It looks
    /// among one side's units, or both sides'.
    template <typename Test>
    PieceId find(const Bounds& bounds, std::optional<Side> among, const Test& test) const
    {
        const auto found = m_index.find(bounds, among ? static_cast<int>(*among) : eitherSide,
                                        [&](std::size_t unit) { return test(pieceAt(unit)); });
        return found ? pieceAt(*found) : PieceId::None;
    }

    /// The same, passing over units that only brush the bounds. It suits a test for an overlap,
    /// which is dear and would otherwise be put to every neighbour in a line.
    template <typename Test>
    PieceId findInside(const Bounds& bounds, std::optional<Side> among, const Test& test) const
    {
        const Bounds inner = bounds.grown(-hair / 2);
        return find(bounds, among, [&](PieceId unit) {
            return inner.meets(m_bounds[indexOf(unit)]) && test(unit);
        });
    }

    template <typename Visit>
    void forEach(const Bounds& bounds, std::optional<Side> among, const Visit& visit) const
    {
        find(bounds, among, [&](PieceId unit) {
            visit(unit);
            return false;
        });
    }

    /// The side's unit whose centre is nearest to the point, if it has any.
    PieceId nearest(Point point, Side among) const
    {
        return nearest(point, among, [](PieceId) { return true; });
    }

    /// The same, of those that pass the test.
    template <typename Test>
    PieceId nearest(Point point, Side among, const Test& test) const
    {
        for (Length radius = inches(8); radius < longestTable * 4; radius = radius * 2) {
            PieceId nearest = PieceId::None;
            std::int64_t least = squared(radius);
            forEach(Bounds::around(point).grown(radius), among, [&](PieceId unit) {
                const std::int64_t apart = squared((*this)[unit].centre() - point);
                if (apart < least && test(unit)) {
                    least = apart;
                    nearest = unit;
                }
            });
            if (nearest != PieceId::None)
                return nearest;
        }
        return PieceId::None;
    }

    /// A unit other than the two named that a straight line passes through.
    PieceId onLine(Point from, Point to, std::optional<Side> among, PieceId except = PieceId::None,
                   PieceId alsoExcept = PieceId::None) const;

private:
    /// Each side has a layer of the index, and this one has both.
    static constexpr int eitherSide = 2;

    Point m_size;
    BoundsIndex m_index;
    std::vector<Box> m_footprints;
    std::vector<Bounds> m_bounds;
};

} // namespace resolver
