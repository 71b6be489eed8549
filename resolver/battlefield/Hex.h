#pragma once

#include "resolver/core/Ids.h"
#include "resolver/geometry/Pose.h"

#include <algorithm>
#include <string>

namespace resolver {

/// A hex of the battle board: 9 rows, alternately of 13 and 12, numbered along them from the top
/// left. The short rows sit half a hex to the right.
class Hex
{
public:
    static constexpr int rows = 9;
    static constexpr int longRow = 13;
    static constexpr int count = 113;

    /// Off the board.
    constexpr Hex() = default;
    explicit constexpr Hex(int index)
        : m_index(static_cast<std::uint8_t>(index))
    {
    }

    static constexpr int columnsIn(int row) { return longRow - row % 2; }
    static constexpr Hex at(int row, int column) { return Hex(row * longRow - row / 2 + column); }
    static constexpr Hex of(CellId cell)
    {
        return static_cast<int>(cell) < count ? Hex(static_cast<int>(cell)) : Hex();
    }

    constexpr bool onBoard() const { return m_index < count; }
    constexpr int index() const { return m_index; }
    constexpr CellId cell() const { return onBoard() ? CellId{m_index} : CellId::None; }

    constexpr int row() const { return m_index * 2 / twoRows; }
    /// In half hexes from the middle of the first column.
    constexpr int across() const { return m_index * 2 % twoRows; }
    constexpr int column() const { return across() / 2; }

    /// A letter for the row and a number along it, from "A1" at the top left.
    std::string name() const;

    constexpr Point centre() const { return {halfWidth * (across() + 1), rise * (3 * row() + 2)}; }
    /// Clockwise from the top.
    std::array<Point, 6> corners() const;
    static constexpr Point boardSize() { return {halfWidth * 2 * longRow, rise * (3 * rows + 1)}; }

    auto operator<=>(const Hex&) const = default;

private:
    static constexpr int twoRows = 2 * longRow - 1;
    static constexpr Length halfWidth = millimetres(32);
    /// Half the length of a side.
    static constexpr Length rise = millimetres(18.5);

    std::uint8_t m_index = 0xff;
};

/// In hexes.
inline int distance(Hex from, Hex to)
{
    const int down = std::abs(from.row() - to.row());
    return down + std::max(0, std::abs(from.across() - to.across()) - down) / 2;
}

/// Something for each hex.
template <typename T>
struct PerHex
{
    std::array<T, Hex::count> items{};

    constexpr T& operator[](Hex hex) { return items[hex.index()]; }
    constexpr const T& operator[](Hex hex) const { return items[hex.index()]; }
};

} // namespace resolver
