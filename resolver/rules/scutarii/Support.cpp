#include "resolver/rules/scutarii/Support.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/scutarii/Charge.h"
#include "resolver/rules/scutarii/Ground.h"

namespace resolver::scutarii {
namespace {

/// In degrees. A friend turned further than this is no longer in the same body.
constexpr int mostAskew = 30;

bool isFormed(const Standing& unit)
{
    return unit.order == Order::Close && !unit.disorganised;
}

/// Where the two stand after a relief: the fresh unit against the enemy, and the other behind it.
std::pair<Box, Box> placesAfterRelief(const View& view, PieceId reliever, PieceId front)
{
    const Box& old = view.box(front);
    const Box ahead = view.setup().footprintOf(view.unit(reliever), {old.front(), old.facing()});
    return {ahead, view.setup().footprintOf(view.unit(front), generalsPlaceIn(ahead))};
}

} // namespace

PieceId friendAt(const View& view, PieceId unit, Edge edge)
{
    const Box& box = view.box(unit);
    const Box side = box.facingOut(edge);
    const Point start = side.front();
    const Point end = start + side.ahead() * (view.figures().supportGap + hair);
    return view.tabletop().find(Bounds::between(start, end), view.sideOf(unit), [&](PieceId other) {
        return other != unit && !view[other].routing()
               && std::abs(box.facing().turnTo(view.box(other).facing())) <= mostAskew
               && crosses(start, end, view.box(other));
    });
}

Group hitSharers(const View& view, PieceId unit)
{
    const Troop& troop = view.troop(unit);
    Group file{unit};
    if (troop.roman || !isFormed(view[unit]))
        return file;
    while (file.size() < troop.depth) {
        const PieceId next = friendAt(view, file[file.size() - 1], Edge::Rear);
        if (next == PieceId::None || !isFormed(view[next]) || view[next].inMelee()
            || view.troop(next).mounted != troop.mounted)
            break;
        file.push_back(next);
    }
    return file;
}

int overlapsFor(const View& view, PieceId unit)
{
    const auto canBeOverlapped = [&](PieceId foe) {
        return !view.troop(foe).roman && faceToFace(view.box(unit), view.box(foe));
    };
    if (std::ranges::none_of(view[unit].foes, canBeOverlapped))
        return 0;

    int overlaps = 0;
    for (const Edge flank : {Edge::Left, Edge::Right}) {
        const PieceId beside = friendAt(view, unit, flank);
        if (beside != PieceId::None && !view[beside].inMelee()
            && view[beside].order == Order::Close)
            ++overlaps;
    }
    return overlaps;
}

Box placeInSupport(const View& view, PieceId unit, PieceId supported, Edge edge)
{
    const Box& own = view.box(unit);
    const Box& box = view.box(supported);
    Offset offset{{}, -box.halfDepth() - own.halfDepth()};
    if (edge != Edge::Rear) {
        const Length aside = box.halfWidth() + own.halfWidth() + hair * 2;
        offset = {edge == Edge::Right ? aside : -aside, box.halfDepth() - own.halfDepth()};
    }
    return own.movedTo({box.pointAt(offset), box.facing()});
}

Objection checkRelief(const View& view, PieceId reliever, PieceId front)
{
    if (!view.isUnitOf(view.sideOf(reliever), front) || !view[front].inMelee()
        || friendAt(view, front, Edge::Rear) != reliever)
        return Refusal{Reason::NotBehindAMelee, reliever};
    if (!view.troop(reliever).roman || !view.troop(front).roman)
        return Refusal{Reason::NotRomans, reliever, front};
    if (!isFormed(view[reliever]) || view[reliever].moved || view[front].moved)
        return Refusal{Reason::UnfitToRelieve, reliever, front};

    const auto [ahead, behind] = placesAfterRelief(view, reliever, front);
    for (const PieceId foe : view[front].foes) {
        if (!faceToFace(ahead, view.box(foe)))
            return Refusal{Reason::HeldInFlank, front, foe};
        if (frontalContact(ahead, view.box(foe)) <= hair)
            return Refusal{Reason::NoRoomToRelieve, reliever, front};
    }
    for (const Box& place : {ahead, behind}) {
        const auto passesAll = [](PieceId) { return true; };
        if (!view.tabletop().holds(place.bounds())
            || obstacleOn(view.tabletop(), {place, place}, {reliever, front}, passesAll)
                   != PieceId::None)
            return Refusal{Reason::NoRoomToRelieve, reliever, front};
    }
    return std::nullopt;
}

void relieve(const Play& play, PieceId reliever, PieceId front)
{
    const View view = play.view();
    const auto [ahead, behind] = placesAfterRelief(view, reliever, front);
    const Sweep path(view.box(reliever), ahead);
    Event event = moveEvent(Happening::Relieves, view.sideOf(reliever), reliever, path);
    event.other = front;
    play.table.note(event);

    const Foes foes = play[front].foes;
    setDown(play.setup, play.state, reliever, ahead);
    setDown(play.setup, play.state, front, behind);
    crossGround(play, reliever, path);
    for (const PieceId foe : foes) {
        std::ranges::replace(play[foe].foes, front, reliever);
        play[reliever].foes.push_back(foe);
        feelTerror(play, reliever, foe);
    }
    play[front].foes.clear();
    play[reliever].newToMelee = true;
    for (const PieceId unit : {reliever, front})
        play[unit].moved = play[unit].done = true;
}

} // namespace resolver::scutarii
