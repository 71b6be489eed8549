#include "resolver/battlefield/Paths.h"

namespace resolver {

Objection checkRide(const Tabletop& tabletop, PieceId general, Side enemy, Point from, Point to)
{
    if (const PieceId inTheWay = tabletop.onLine(from, to, enemy); inTheWay != PieceId::None)
        return Refusal{CommonReason::InTheWay, general, inTheWay};
    return std::nullopt;
}

Objection checkRideTo(const Tabletop& tabletop, PieceId general, Side enemy, Point from,
                      PieceId unit, Length allowance)
{
    const Point to = tabletop[unit].nearestTo(from);
    if (distance(from, to) > allowance + hair)
        return Refusal{.reason = CommonReason::TooFar, .piece = general, .limit = allowance};
    return checkRide(tabletop, general, enemy, from, to);
}

Objection checkGeneralsPath(const Tabletop& tabletop, PieceId general, const Sweep& path,
                            Side enemy, Length limit)
{
    const PieceId near = tabletop.find(path.to().bounds().grown(limit), enemy, [&](PieceId other) {
        return closerThan(limit, path.to(), tabletop[other]);
    });
    if (near != PieceId::None)
        return Refusal{
            .reason = CommonReason::TooNearEnemy, .piece = general, .other = near, .limit = limit};
    return checkRide(tabletop, general, enemy, path.from().centre(), path.to().centre());
}

} // namespace resolver
