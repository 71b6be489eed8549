#include "resolver/rules/stands/Errands.h"

namespace resolver::stands {

std::optional<Action> bestRally(const View& view, Side side)
{
    const Field& field = view.field();
    const Army& army = field.armies[side];
    const ArmySetup& setup = view.setup().armies[side];
    PieceId nearest = PieceId::None;
    Length least = longestTable;
    for (const Stand& stand : field.standsOf(side)) {
        if (stand.status != Status::Routing)
            continue;
        const auto placeIn = [&](int moves) {
            return field.box(stand.id).centre()
                   - setup.forward.ahead() * (view.troop(field[stand.unit]).rout * moves);
        };
        const auto caughtIn = [&](int moves) {
            return field.tabletop.holds(Bounds::around(placeIn(moves)))
                   && distance(army.general, placeIn(moves))
                          <= view.figures().generalMove * moves + view.figures().frontage;
        };
        const Length ride = distance(army.general, placeIn(1));
        if (ride < least && (caughtIn(1) || caughtIn(2))) {
            least = ride;
            nearest = stand.id;
        }
    }
    const bool toCamp = army.stragglers >= view.figures().ralliesAMove
                        && distance(army.general, setup.camp) < view.figures().generalMove * 2;
    if (nearest == PieceId::None && !toCamp)
        return std::nullopt;
    return Action{Verb::Rally, {field.generalOf(side)}, nearest};
}

Action keepStation(const View& view, Side side)
{
    const Field& field = view.field();
    const Army& army = field.armies[side];
    const Facing forward = view.setup().armies[side].forward;
    const int count = std::max(army.standCount - army.lost, 1);
    Point station = forward.ahead() * -(view.figures().frontage * 3);
    for (const Stand& stand : field.standsOf(side)) {
        if (stand.fighting())
            station = station + field.box(stand.id).centre() / count;
    }
    if (distance(station, army.general) < view.figures().frontage * 2
        || !field.tabletop.holds(Bounds::around(station)))
        return {Verb::Seal};
    return {.verb = Verb::Advance, .pieces = {field.generalOf(side)}, .to = {station, forward}};
}

} // namespace resolver::stands
