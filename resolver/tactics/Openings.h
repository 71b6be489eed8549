#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/BoundedList.h"

#include <limits>

/// How commanders pick whom to attack on a measured table. Worth runs from about -100, a sure
/// defeat, to 100, a sure win.
namespace resolver {

constexpr int unappealing = std::numeric_limits<int>::min();

/// From -100 to 100, given each side's fighting power.
inline int balanceOfPower(int ours, int theirs)
{
    return 100 * (ours - theirs) / std::max(1, ours + theirs);
}

/// An edge of an enemy unit at which a unit could get into the fight.
struct Opening
{
    PieceId enemy = PieceId::None;
    Edge edge{};
    int appeal = 0;
};

using Openings = BoundedList<Opening, 4>;

/// The most appealing edges of the enemies in reach, the best first. Appeal is
/// `worthOf(enemy, edge)`, less something for the distance.
template <typename Worth>
Openings findOpenings(const Tabletop& tabletop, const Box& unit, Side among, Length reach,
                      int leastWorth, const Worth& worthOf)
{
    constexpr int appealPerInch = 5;
    Openings best;
    const auto consider = [&](PieceId enemy, Edge edge, Length away) {
        const int worth = worthOf(enemy, edge);
        if (worth < leastWorth)
            return;
        const Opening opening{
            enemy, edge,
            worth - static_cast<int>(away.ticks()) * appealPerInch / Length::ticksPerInch};
        if (best.full() && opening.appeal <= best[best.size() - 1].appeal)
            return;
        if (!best.full())
            best.push_back(opening);
        int place = best.size() - 1;
        for (; place > 0 && best[place - 1].appeal < opening.appeal; --place)
            best[place] = best[place - 1];
        best[place] = opening;
    };

    const Point front = unit.front();
    tabletop.forEach(unit.bounds().grown(reach + hair), among, [&](PieceId enemy) {
        const Box& box = tabletop[enemy];
        const std::int64_t awaySquared = box.squaredDistanceTo(front);
        if (awaySquared > squared(reach))
            return;
        // Sideways ground costs double, for the turn it takes and the gap it leaves in the line.
        const Length away = rootOf(awaySquared) + abs(unit.locate(box.centre()).right);
        const Edge edge = edgeFacing(box, unit.centre());
        consider(enemy, edge, away);

        const Length across = box.locate(unit.centre()).right;
        if (edge == Edge::Front && abs(across) > box.halfWidth() + unit.halfWidth())
            consider(enemy, across > Length() ? Edge::Right : Edge::Left, away + unit.width());
    });
    return best;
}

/// For a unit that finds every edge near it taken: where to go to get at the nearest edge that is
/// open, though that be the far flank of the line. `suits(enemy, edge)` may rule one out.
template <typename Suits>
std::optional<Point> findWayRound(const Tabletop& tabletop, PieceId unit, Side among, Length reach,
                                  const Suits& suits)
{
    const Box& own = tabletop[unit];
    std::optional<Point> best;
    std::int64_t least = squared(reach);
    tabletop.forEach(Bounds::around(own.centre()).grown(reach), among, [&](PieceId enemy) {
        // No mark of this enemy's is nearer than the enemy is, less the unit's width.
        if (tabletop[enemy].squaredDistanceTo(own.centre())
            > squared(rootOf(least) + own.width() + hair))
            return;
        for (const Edge edge : {Edge::Front, Edge::Right, Edge::Left}) {
            const Box side = tabletop[enemy].facingOut(edge);
            const Point mark = side.front() + side.ahead() * own.width();
            const std::int64_t away = squared(mark - own.centre());
            if (away < least && tabletop.holds(Bounds::around(mark))
                && tabletop.onLine(side.front(), mark, std::nullopt, unit, enemy) == PieceId::None
                && suits(enemy, edge)) {
                least = away;
                best = mark;
            }
        }
    });
    return best;
}

/// Of a side's units that may be within reach of a box, the one whose `appeal` is greatest, unless
/// all are `unappealing`.
template <typename Appeal>
PieceId mostAppealing(const Tabletop& tabletop, const Box& from, Side among, Length reach,
                      const Appeal& appeal)
{
    PieceId best = PieceId::None;
    int greatest = unappealing;
    tabletop.forEach(from.bounds().grown(reach + hair), among, [&](PieceId unit) {
        if (const int value = appeal(unit); value > greatest) {
            greatest = value;
            best = unit;
        }
    });
    return best;
}

/// What a charge loses in appeal by going slantwise, which bars the way of the next in the line.
inline int costOfSlant(const Box& from, const Box& arrival)
{
    const Length aside = abs(from.locate(arrival.centre()).right);
    return static_cast<int>(aside.ticks() * 20 / Length::ticksPerInch);
}

} // namespace resolver
