#pragma once

#include "resolver/battlefield/HexSet.h"
#include "resolver/core/BoundedList.h"

namespace resolver {

/// What lies on the line between the centres of two hexes.
struct Sightline
{
    /// Two hexes along whose common side the line runs.
    using Gate = std::array<Hex, 2>;

    /// The hexes that it crosses, and those that it runs between and the edge of the board.
    HexSet crossed{};
    BoundedList<Gate, longestHexRange / 2> gates{};

    bool blockedBy(HexSet obstacles) const
    {
        return crossed.meets(obstacles) || std::ranges::any_of(gates, [&](const Gate& gate) {
                   return obstacles.contains(gate[0]) && obstacles.contains(gate[1]);
               });
    }

    HexSet touched() const
    {
        HexSet hexes = crossed;
        for (const Gate& gate : gates)
            hexes |= HexSet(gate[0]) | gate[1];
        return hexes;
    }
};

/// The hexes must be no more than longestHexRange apart.
const Sightline& sightline(Hex from, Hex to);

} // namespace resolver
