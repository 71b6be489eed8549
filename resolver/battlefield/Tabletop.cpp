#include "resolver/battlefield/Tabletop.h"

namespace resolver {

Tabletop::Tabletop(Point size, std::size_t unitCount)
    : m_size(size)
    , m_index(size, unitCount, eitherSide + 1)
    , m_footprints(unitCount)
    , m_bounds(unitCount)
{
}

void Tabletop::place(PieceId unit, Side side, const Box& footprint)
{
    m_footprints[indexOf(unit)] = footprint;
    m_bounds[indexOf(unit)] = footprint.bounds();
    m_index.place(indexOf(unit), m_bounds[indexOf(unit)]);
    m_index.show(indexOf(unit), static_cast<int>(side));
    m_index.show(indexOf(unit), eitherSide);
}

void Tabletop::remove(PieceId unit)
{
    for (int layer = 0; layer <= eitherSide; ++layer)
        m_index.hide(indexOf(unit), layer);
}

PieceId Tabletop::onLine(Point from, Point to, std::optional<Side> among, PieceId except,
                         PieceId alsoExcept) const
{
    return find(Bounds::around(from).united(Bounds::around(to)), among, [&](PieceId unit) {
        return unit != except && unit != alsoExcept && crosses(from, to, (*this)[unit]);
    });
}

} // namespace resolver
