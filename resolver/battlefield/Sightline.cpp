#include "resolver/battlefield/Sightline.h"

#include <vector>

namespace resolver {
namespace {

Sightline traceSightline(Hex from, Hex to)
{
    const Point way = to.centre() - from.centre();
    const auto offLine = [&](Point point) {
        const Point step = point - from.centre();
        return way.x.ticks() * step.y.ticks() - way.y.ticks() * step.x.ticks();
    };

    Sightline line;
    HexSet alongside;
    const int between = distance(from, to) - 1;
    for (const Hex hex : within(between, from) & within(between, to)) {
        int left = 0;
        int right = 0;
        for (const Point corner : hex.corners()) {
            left += offLine(corner) < 0 ? 1 : 0;
            right += offLine(corner) > 0 ? 1 : 0;
        }
        if (left > 0 && right > 0)
            line.crossed |= hex;
        else if (left + right == 4)
            alongside |= hex;
    }

    for (const Hex hex : alongside) {
        const HexSet opposite = neighbours(hex) & alongside;
        if (opposite.empty())
            line.crossed |= hex;
        else if (hex < opposite.first())
            line.gates.push_back({hex, opposite.first()});
    }
    return line;
}

} // namespace

const Sightline& sightline(Hex from, Hex to)
{
    static const std::vector<PerHex<Sightline>> lines = [] {
        std::vector<PerHex<Sightline>> all(Hex::count);
        for (const Hex one : HexSet::all()) {
            for (const Hex other : within(longestHexRange, one))
                all[one.index()][other] = traceSightline(one, other);
        }
        return all;
    }();
    return lines[from.index()][to];
}

} // namespace resolver
