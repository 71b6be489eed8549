#include "resolver/rules/scutarii/Movement.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/scutarii/Generals.h"
#include "resolver/rules/scutarii/Ground.h"
#include "resolver/rules/scutarii/Support.h"

namespace resolver::scutarii {
namespace {

/// With less than this left, a piece has finished its move.
constexpr Length shortestLeg = paces(5);

void spend(Standing& piece, Length length)
{
    piece.moveLeft -= length;
    piece.done = piece.done || piece.moveLeft < shortestLeg;
}

/// Only the ground straight ahead counts, so that a unit may come up beside a friend's melee.
Objection checkStopsShort(const View& view, PieceId unit, const Box& end)
{
    const Figures& figures = view.figures();
    const Box ahead({end.front() + end.ahead() * (figures.keepAway / 2), end.facing()},
                    std::max(end.width() - figures.leastContact * 2, hair * 4), figures.keepAway);
    const PieceId enemy =
        view.tabletop().findInside(ahead.bounds(), view.enemyOf(unit),
                                   [&](PieceId other) { return overlap(ahead, view.box(other)); });
    if (enemy == PieceId::None)
        return std::nullopt;
    return Refusal{.reason = CommonReason::TooNearEnemy,
                   .piece = unit,
                   .other = enemy,
                   .limit = figures.keepAway};
}

Objection checkAdvances(const View& view, PieceId unit, const Sweep& path)
{
    const PieceId enemy = view.nearestEnemy(unit);
    if (enemy == PieceId::None)
        return std::nullopt;
    const Box& box = view.box(enemy);
    if (box.squaredDistanceTo(path.to().front()) < box.squaredDistanceTo(path.from().front()))
        return std::nullopt;
    return Refusal{Reason::MustAdvance, unit, enemy};
}

bool isCarried(const View& view, PieceId piece, const Group& group)
{
    return !view.isUnit(piece) && group.contains(view[piece].with);
}

} // namespace

PieceId obstacleTo(const View& view, PieceId unit, const Sweep& path, const Group& ignored)
{
    const Standing& mover = view[unit];
    return obstacleOn(view.tabletop(), path, ignored, [&](PieceId other) {
        return view[other].side == mover.side
               && (mover.order == Order::Open || view[other].order == Order::Open);
    });
}

Objection checkPath(const View& view, Side side, PieceId piece, const Sweep& path,
                    const Group& group)
{
    if (isCarried(view, piece, group))
        return std::nullopt;
    if (const Objection objection = view.checkFree(side, piece))
        return objection;
    if (const Objection objection = checkStride(view.tabletop(), piece, path, view[piece].moveLeft))
        return objection;
    if (!view.isUnit(piece))
        return checkGeneralsPath(view.tabletop(), piece, path, opponent(side),
                                 view.figures().keepAway);

    if (const PieceId obstacle = obstacleTo(view, piece, path, group); obstacle != PieceId::None)
        return Refusal{CommonReason::InTheWay, piece, obstacle};
    if (const Objection objection = checkStopsShort(view, piece, path.to()))
        return objection;
    if (view.setup().waters.bars(path))
        return Refusal{Reason::Impassable, piece};
    return view[piece].nerve == Nerve::Enthusiastic ? checkAdvances(view, piece, path)
                                                    : std::nullopt;
}

Objection checkMove(const View& view, Side side, const Group& pieces, const Pose& to)
{
    return checkGroupMove(view, pieces, to, [&](PieceId piece, const Sweep& path) {
        return checkPath(view, side, piece, path, pieces);
    });
}

void move(const Play& play, const Group& pieces, const Pose& to)
{
    const View view = play.view();
    const Pose from = view.footprint(pieces[0]).pose();
    for (const PieceId piece : pieces)
        follow(play, piece, pathInGroup(view.footprint(piece), from, to), pieces);
}

void travel(const Play& play, PieceId unit, const Sweep& path, const Event& event)
{
    play.table.note(event);
    setDown(play.setup, play.state, unit, path.to());
    play[unit].moved = true;
    crossGround(play, unit, path);
    driveOffGenerals(play, unit);
}

void follow(const Play& play, PieceId piece, const Sweep& path, const Group& group)
{
    const View view = play.view();
    if (isCarried(view, piece, group))
        return;
    const Length length = path.travel();
    spend(play[piece], length);
    if (!view.isUnit(piece)) {
        ride(play, piece, path);
        return;
    }
    if (play[piece].with != PieceId::None)
        spend(play[play[piece].with], length);
    travel(play, piece, path, moveEvent(Happening::Moves, view.sideOf(piece), piece, path));
}

Objection checkChangeOfOrder(const View& view, PieceId unit)
{
    if (!view.troop(unit).drilled)
        return Refusal{Reason::NotDrilled, unit};
    if (const Length cost = view.troop(unit).move / 2; view[unit].moveLeft + hair < cost)
        return Refusal{.reason = Reason::NeedsHalfAMove, .piece = unit, .limit = cost};
    return std::nullopt;
}

void changeOrder(const Play& play, PieceId unit)
{
    const View view = play.view();
    const bool opens = play[unit].order == Order::Close;
    play[unit].order = opens ? Order::Open : Order::Close;
    spend(play[unit], view.troop(unit).move / 2);
    play.note(opens ? Happening::OpensOrder : Happening::ClosesOrder, unit);
    crossGround(play, unit, {view.box(unit), view.box(unit)});
}

std::optional<Action> moveToward(const View& view, const Group& pieces, Point goal, Facing facing)
{
    const PieceId leader = pieces[0];
    const Pose to = advanced(view.footprint(leader), goal, facing, view[leader].moveLeft).pose();
    if (checkMove(view, view.sideOf(leader), pieces, to))
        return std::nullopt;
    return Action{.verb = Verb::Move, .pieces = pieces, .to = to};
}

Group fileOf(const View& view, PieceId unit)
{
    Group file{unit};
    while (!file.full()) {
        const PieceId next = friendAt(view, file[file.size() - 1], Edge::Rear);
        if (view.checkFree(view.sideOf(unit), next) || file.contains(next)
            || view[next].order != view[unit].order)
            break;
        file.push_back(next);
    }
    return file;
}

} // namespace resolver::scutarii
