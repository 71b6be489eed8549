#include "resolver/battlefield/HexSet.h"

namespace resolver {

std::string Hex::name() const
{
    return static_cast<char>('A' + row()) + std::to_string(column() + 1);
}

std::array<Point, 6> Hex::corners() const
{
    const Point middle = centre();
    return {middle - Point{{}, rise * 2},     middle + Point{halfWidth, -rise},
            middle + Point{halfWidth, rise},  middle + Point{{}, rise * 2},
            middle - Point{halfWidth, -rise}, middle - Point{halfWidth, rise}};
}

constexpr std::array<PerHex<HexSet>, longestHexRange + 1> hexRanges = [] {
    std::array<PerHex<HexSet>, longestHexRange + 1> ranges{};
    for (const Hex hex : HexSet::all()) {
        for (int range = 1; range <= longestHexRange; ++range)
            ranges[range][hex] = (ranges[range - 1][hex] | hex).around() - hex;
    }
    return ranges;
}();

} // namespace resolver
