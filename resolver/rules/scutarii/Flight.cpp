#include "resolver/rules/scutarii/Flight.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/scutarii/Casualties.h"
#include "resolver/rules/scutarii/Ground.h"
#include "resolver/rules/scutarii/Movement.h"

namespace resolver::scutarii {

std::optional<Box> findRefuge(const View& view, PieceId unit, Facing way, Flight flight)
{
    const Box& from = view.box(unit);
    const Facing facing = flight == Flight::Rout ? from.facing().turned(180) : from.facing();
    const auto isFriend = [&](PieceId other) { return view.sideOf(other) == view.sideOf(unit); };

    for (const int veer : {0, 30, -30, 90, -90}) {
        if (flight == Flight::Evasion && std::abs(veer) == 90)
            break;
        for (const int eighths : {8, 9, 7, 10, 6, 11, 5, 12, 4}) {
            const Point end =
                from.centre() + way.turned(veer).ahead() * (view.troop(unit).move * eighths / 8);
            const Sweep path(from, from.movedTo({end, facing}));
            if ((flight == Flight::Rout || view.tabletop().holds(path.to().bounds()))
                && obstacleOn(view.tabletop(), path, {unit}, isFriend) == PieceId::None
                && !view.setup().waters.bars(path))
                return path.to();
        }
    }
    return std::nullopt;
}

void flee(const Play& play, PieceId unit)
{
    const View view = play.view();
    const Facing home = view.unit(unit).front.facing.turned(180);
    std::optional<Box> refuge = findRefuge(view, unit, home, Flight::Rout);
    if (!refuge) {
        removeUnit(play, unit, Happening::Trapped);
    } else if (!view.tabletop().holds(refuge->bounds())) {
        removeUnit(play, unit, Happening::LeavesTheField);
    } else {
        // One that is running already does not turn about again.
        if (std::abs(refuge->facing().turnTo(home)) > 90)
            refuge = refuge->facingOut(Edge::Rear);
        const Sweep path(view.box(unit), *refuge);
        travel(play, unit, path, moveEvent(Happening::Flees, view.sideOf(unit), unit, path));
    }
}

} // namespace resolver::scutarii
