#include "resolver/battlefield/Attacks.h"

namespace resolver {

Objection checkLineOfFire(const Tabletop& tabletop, PieceId shooter, PieceId target, Length range)
{
    PieceId inTheWay = PieceId::None;
    const auto isClear = [&](Point from, Point to) {
        inTheWay = tabletop.onLine(from, to, std::nullopt, shooter, target);
        return inTheWay == PieceId::None;
    };
    switch (aimAt(tabletop[shooter], tabletop[target], range, isClear)) {
    case Aim::NotInFront:
        return Refusal{CommonReason::NotInFront, shooter, target};
    case Aim::OutOfReach:
        return Refusal{
            .reason = CommonReason::OutOfRange, .piece = shooter, .other = target, .limit = range};
    case Aim::Blocked:
        return Refusal{CommonReason::InTheWay, shooter, inTheWay};
    case Aim::Clear:
        break;
    }
    return std::nullopt;
}

} // namespace resolver
