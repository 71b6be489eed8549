#include "resolver/rules/scutarii/Generals.h"

#include "resolver/battlefield/Paths.h"

namespace resolver::scutarii {
namespace {

void standAlone(const Play& play, PieceId general, const Pose& pose)
{
    if (const PieceId unit = play[general].with; unit != PieceId::None)
        play[unit].with = play[general].with = PieceId::None;
    play.state.lonePoses[indexOf(general) - play.setup.units.size()] = pose;
}

void goToUnit(const Play& play, PieceId general, PieceId unit, Happening happening)
{
    const View view = play.view();
    const Box from = view.footprint(general);
    standAlone(play, general, from.pose());
    play[general].with = unit;
    play[unit].with = general;

    Event event =
        moveEvent(happening, view.sideOf(general), general, {from, view.footprint(general)});
    event.other = unit;
    play.table.note(event);
}

} // namespace

PieceId generalNear(const View& view, PieceId unit)
{
    if (view[unit].with != PieceId::None)
        return view[unit].with;
    const Length reach = view.figures().commandDistance;
    for (const PieceId general : view.generals()) {
        if (view.sideOf(general) == view.sideOf(unit)
            && view.box(unit).squaredDistanceTo(view.footprint(general).centre()) <= squared(reach))
            return general;
    }
    return PieceId::None;
}

void ride(const Play& play, PieceId general, const Sweep& path)
{
    standAlone(play, general, path.to().pose());
    play.table.note(moveEvent(Happening::GeneralRides, play[general].side, general, path));
}

Objection checkJoin(const View& view, PieceId general, PieceId unit)
{
    if (!view.isUnitOf(view.sideOf(general), unit))
        return Refusal{CommonReason::NotAFriendlyUnit};
    if (view[unit].with != PieceId::None)
        return Refusal{CommonReason::HasAGeneral, unit, view[unit].with};
    return checkRideTo(view.tabletop(), general, view.enemyOf(general),
                       view.footprint(general).centre(), unit, view[general].moveLeft);
}

void join(const Play& play, PieceId general, PieceId unit)
{
    goToUnit(play, general, unit, Happening::GeneralJoins);
    play[general].done = true;
}

void escape(const Play& play, PieceId general)
{
    const View view = play.view();
    const Pose pose = view.footprint(general).pose();
    const PieceId refuge =
        view.tabletop().nearest(pose.at, view.sideOf(general), [&](PieceId unit) {
            return view[unit].with == PieceId::None && !view[unit].routing();
        });
    if (refuge == PieceId::None)
        standAlone(play, general, pose);
    else
        goToUnit(play, general, refuge, Happening::GeneralEscapes);
}

void driveOffGenerals(const Play& play, PieceId unit)
{
    const View view = play.view();
    for (const PieceId general : view.generals()) {
        if (view[general].with == PieceId::None && view.sideOf(general) != view.sideOf(unit)
            && overlap(view.box(unit), view.footprint(general)))
            escape(play, general);
    }
}

} // namespace resolver::scutarii
