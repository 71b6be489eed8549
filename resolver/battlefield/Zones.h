#pragma once

#include "resolver/core/Ids.h"
#include "resolver/geometry/Pose.h"

#include <bit>
#include <string>

namespace resolver {

/// Clockwise from the top of the table.
enum class Heading : std::uint8_t { North, East, South, West };

inline constexpr std::array headings{Heading::North, Heading::East, Heading::South, Heading::West};

constexpr Heading opposite(Heading heading)
{
    return static_cast<Heading>(static_cast<unsigned>(heading) ^ 2U);
}

constexpr Facing facingOf(Heading heading)
{
    return Facing(90 * static_cast<int>(heading));
}

constexpr int zoneColumns = 5;
constexpr int zoneRows = 4;
constexpr int zoneCount = zoneColumns * zoneRows;

/// A square of a battlefield five wide and four deep, numbered along the rows from the top left.
enum class Zone : std::uint8_t { None = zoneCount };

/// It has a place for Zone::None, so that looking over the edge needs no test.
template <typename T>
struct PerZone
{
    std::array<T, zoneCount + 1> items{};

    constexpr T& operator[](Zone zone) { return items[static_cast<std::size_t>(zone)]; }
    constexpr const T& operator[](Zone zone) const { return items[static_cast<std::size_t>(zone)]; }
};

constexpr Zone zoneAt(int column, int row)
{
    const bool onBoard = column >= 0 && column < zoneColumns && row >= 0 && row < zoneRows;
    return onBoard ? static_cast<Zone>(row * zoneColumns + column) : Zone::None;
}

constexpr int columnOf(Zone zone)
{
    return static_cast<int>(zone) % zoneColumns;
}

constexpr int rowOf(Zone zone)
{
    return static_cast<int>(zone) / zoneColumns;
}

/// Without diagonals.
constexpr int stepsBetween(Zone one, Zone other)
{
    const int across = columnOf(one) - columnOf(other);
    const int down = rowOf(one) - rowOf(other);
    return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

inline Zone neighbour(Zone zone, Heading heading)
{
    static constexpr auto table = [] {
        PerZone<std::array<Zone, headings.size()>> around;
        around[Zone::None].fill(Zone::None);
        for (int y = 0; y < zoneRows; ++y) {
            for (int x = 0; x < zoneColumns; ++x)
                around[zoneAt(x, y)] = {zoneAt(x, y - 1), zoneAt(x + 1, y), zoneAt(x, y + 1),
                                        zoneAt(x - 1, y)};
        }
        return around;
    }();
    return table[zone][static_cast<std::size_t>(heading)];
}

/// Its grid reference, from A1 at the top left to E4.
inline std::string nameOf(Zone zone)
{
    return {static_cast<char>('A' + columnOf(zone)), static_cast<char>('1' + rowOf(zone))};
}

constexpr CellId cellOf(Zone zone)
{
    return zone == Zone::None ? CellId::None : static_cast<CellId>(zone);
}

/// None for a cell that is not on the board.
constexpr Zone zoneOf(CellId cell)
{
    return static_cast<int>(cell) < zoneCount ? static_cast<Zone>(cell) : Zone::None;
}

/// The width of a zone on the map.
constexpr Length zoneWidth = millimetres(240);

constexpr Point centreOf(Zone zone)
{
    return {zoneWidth * columnOf(zone) + zoneWidth / 2, zoneWidth * rowOf(zone) + zoneWidth / 2};
}

constexpr Zone zoneAt(Point point)
{
    return zoneAt(static_cast<int>(point.x.ticks() / zoneWidth.ticks()),
                  static_cast<int>(point.y.ticks() / zoneWidth.ticks()));
}

/// It never holds Zone::None.
class ZoneSet
{
public:
    class Iterator
    {
    public:
        explicit constexpr Iterator(std::uint32_t bits)
            : m_bits(bits)
        {
        }
        constexpr Zone operator*() const { return static_cast<Zone>(std::countr_zero(m_bits)); }
        constexpr void operator++() { m_bits &= m_bits - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint32_t m_bits;
    };

    constexpr ZoneSet() = default;
    explicit constexpr ZoneSet(Zone zone)
        : m_bits(bitOf(zone) & everyZone)
    {
    }

    static constexpr ZoneSet all() { return fromBits(everyZone); }
    /// The six that touch no edge.
    static constexpr ZoneSet central() { return fromBits(0b00000'01110'01110'00000U); }

    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool contains(Zone zone) const { return (m_bits & bitOf(zone)) != 0; }
    constexpr void add(Zone zone) { *this = *this | ZoneSet(zone); }
    constexpr void remove(Zone zone) { m_bits &= ~bitOf(zone); }

    /// Every zone that is next to one of these.
    constexpr ZoneSet around() const
    {
        constexpr std::uint32_t leftColumn = 0b00001'00001'00001'00001U;
        constexpr std::uint32_t rightColumn = leftColumn << (zoneColumns - 1);
        return fromBits(m_bits >> zoneColumns | m_bits << zoneColumns | (m_bits & ~leftColumn) >> 1U
                        | (m_bits & ~rightColumn) << 1U);
    }

    constexpr ZoneSet operator|(ZoneSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr ZoneSet operator&(ZoneSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr ZoneSet operator-(ZoneSet other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const ZoneSet&) const = default;

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }

private:
    static constexpr std::uint32_t everyZone = (1U << zoneCount) - 1;

    static constexpr std::uint32_t bitOf(Zone zone) { return 1U << static_cast<unsigned>(zone); }
    static constexpr ZoneSet fromBits(std::uint32_t bits)
    {
        ZoneSet set;
        set.m_bits = bits & everyZone;
        return set;
    }

    std::uint32_t m_bits = 0;
};

} // namespace resolver
