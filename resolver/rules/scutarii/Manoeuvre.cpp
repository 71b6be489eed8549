#include "resolver/rules/scutarii/Manoeuvre.h"

#include "resolver/rules/scutarii/Charge.h"
#include "resolver/rules/scutarii/Choices.h"
#include "resolver/rules/scutarii/Flight.h"
#include "resolver/rules/scutarii/Ground.h"
#include "resolver/rules/scutarii/Judgement.h"
#include "resolver/rules/scutarii/Movement.h"
#include "resolver/rules/scutarii/Support.h"

namespace resolver::scutarii {

Manoeuvre::Manoeuvre(const View& view, PieceId unit, const Intentions& intentions,
                     const GamePlan& game)
    : m_view(view)
    , m_unit(unit)
    , m_box(view.box(unit))
    , m_troop(view.troop(unit))
    , m_standing(view[unit])
    , m_intentions(intentions)
    , m_caution(game.caution())
    , m_post(game.postOf(unit))
{
}

std::optional<Action> Manoeuvre::choose() const
{
    if (const PieceId front = friendAt(m_view, m_unit, Edge::Front);
        !m_post && front != PieceId::None && isRearRankOf(front))
        return relieve(front);

    const PieceId nearest = m_view.nearestEnemy(m_unit);
    if (nearest == PieceId::None)
        return std::nullopt;
    if (m_standing.nerve == Nerve::Shaken)
        return m_view.enemyWithin(m_troop.move, m_unit) ? retire() : std::nullopt;
    if (const auto change = changeOrder(nearest))
        return change;
    if (const auto attack = charge(leastWorth()))
        return attack;

    const bool canRecover = m_standing.disorganised
                            && !(m_standing.onBadGround && mindsBadGround(m_view, m_unit))
                            && !m_view.enemyWithin(m_view.figures().recoveryDistance, m_unit);
    if (canRecover && (!m_post || m_post->covers(m_box.centre())))
        return std::nullopt;
    if (const std::optional<Point> way = detour(nearest)) {
        const std::optional<Action> inFile = steer(m_view, fileOf(m_view, m_unit)).approach(*way);
        return inFile ? inFile : steer(m_view, {m_unit}).approach(*way);
    }
    if (m_post)
        return steer(m_view, {m_unit})
            .occupy(m_post->at, m_post->radius, m_view.box(nearest).centre());
    if (m_troop.missiles > 0)
        return skirmish(nearest);
    if (const auto move = march(nearest))
        return move;

    // With nowhere to go, it drives off the skirmishers in its way, whatever that costs in order.
    const bool stalled = !m_intentions.holdsGround && !m_intentions.fightingBegun;
    return stalled ? charge(unappealing + 1) : std::nullopt;
}

/// Missile troops, and horse that would outrun the line, go only for a fight that favours them.
int Manoeuvre::leastWorth() const
{
    const bool early = !m_intentions.fightingBegun;
    if (m_troop.missiles > 0)
        return goodAttack * 2;
    return early && m_troop.mounted ? 0 : poorAttack + m_caution;
}

std::optional<Action> Manoeuvre::charge(int leastWorth) const
{
    if (m_intentions.holdsGround && m_standing.height > 0)
        return std::nullopt;

    const bool heedless = leastWorth < poorAttack + m_caution;
    const auto worthOf = [&](PieceId enemy, Edge edge) {
        return worthOfAttack(m_view, m_unit, enemy, edge);
    };
    const Length reach = m_standing.moveLeft;
    const PieceId target =
        mostAppealing(m_view.tabletop(), m_box, m_view.enemyOf(m_unit), reach, [&](PieceId enemy) {
            const Box& box = m_view.box(enemy);
            if (box.squaredDistanceTo(m_box.front()) > squared(reach + m_box.halfWidth())
                || abs(m_box.locate(box.centre()).right)
                       > (m_box.width() + box.width()) * (m_intentions.fightingBegun ? 2 : 1)
                || !mayAimAt(m_box, box, reach) || !mayFightFrom(m_post, box)
                || worthOf(enemy, edgeFacing(box, m_box.front())) < leastWorth)
                return unappealing;
            const ChargePlan plan = planCharge(m_view, m_unit, enemy);
            if (plan.objection || (!heedless && wouldBeCaughtOut(enemy, plan.arrival)))
                return unappealing;
            return worthOf(enemy, plan.edge) - costOfSlant(m_box, plan.arrival) * 3;
        });
    if (target == PieceId::None)
        return std::nullopt;

    const Group file = fileOf(m_view, m_unit);
    const bool together = file.size() > 1 && !checkCharge(m_view, file, target);
    return Action{Verb::Charge, together ? file : Group{m_unit}, target};
}

/// Close-order troops that chase skirmishers end in disorder, which matters if formed enemy is
/// near.
bool Manoeuvre::wouldBeCaughtOut(PieceId target, const Box& arrival) const
{
    if (m_standing.order == Order::Open || m_standing.disorganised
        || !mayEvade(m_view, target, arrival))
        return false;
    const auto isFormed = [&](PieceId enemy) {
        return m_view[enemy].order == Order::Close && !m_view[enemy].wavering()
               && !m_view[enemy].inMelee();
    };
    return m_view.findWithin(m_troop.move, target, m_view.sideOf(target), isFormed)
           != PieceId::None;
}

/// A rear rank keeps its place, to take a share of the hits or its turn in front.
bool Manoeuvre::isRearRankOf(PieceId front) const
{
    const Troop& troop = m_view.troop(front);
    if (m_standing.order == Order::Open || m_view[front].order == Order::Open)
        return false;
    if (troop.roman)
        return m_troop.roman && (m_view[front].inMelee() || !m_view[front].wavering());
    return troop.mounted == m_troop.mounted && troop.depth > 1 && m_troop.depth > 1
           && !m_view[front].disorganised;
}

std::optional<Action> Manoeuvre::relieve(PieceId front) const
{
    if (!m_troop.roman || !m_view[front].inMelee())
        return std::nullopt;
    const bool tired = m_view[front].disorganised || m_view[front].hits >= m_standing.hits + 1;
    if (!tired || checkRelief(m_view, m_unit, front))
        return std::nullopt;
    return Action{Verb::Relieve, {m_unit}, front};
}

/// Drilled foot, pikes apart, opens its ranks on bad ground, and closes them again when it is
/// clear.
std::optional<Action> Manoeuvre::changeOrder(PieceId nearest) const
{
    if (!m_troop.drilled || m_troop.mounted || m_troop.order == Order::Open)
        return std::nullopt;
    const bool wantsOpen = m_standing.onBadGround && m_troop.troopClass != TroopClass::Pikes
                           && !closerThan(m_troop.move, m_box, m_view.box(nearest));
    const bool changes = m_standing.order == Order::Close ? wantsOpen : !m_standing.onBadGround;
    if (!changes || checkChangeOfOrder(m_view, m_unit))
        return std::nullopt;
    return Action{Verb::ChangeOrder, {m_unit}};
}

/// Where it must go first, if water lies between it and its post or the enemy.
std::optional<Point> Manoeuvre::detour(PieceId nearest) const
{
    const Detours& detours = m_view.setup().detours;
    if (m_post)
        return detours.firstLeg(m_box.centre(), m_post->at);
    if (m_intentions.holdsGround)
        return std::nullopt;
    return detours.firstLeg(m_box.centre(), m_view.box(nearest).centre(),
                            m_troop.missiles > 0 ? m_troop.range : Length());
}

/// Straight ahead with its file, as far as there is room.
std::optional<Action> Manoeuvre::advance(Length run) const
{
    const Group file = fileOf(m_view, m_unit);
    for (const PieceId unit : file)
        run = std::min(run, m_view[unit].moveLeft);
    for (; run >= leeway; run -= leeway) {
        if (const auto move = steer(m_view, file).ahead(run))
            return move;
    }
    return std::nullopt;
}

std::optional<Action> Manoeuvre::march(PieceId nearest) const
{
    if (m_intentions.holdsGround)
        return m_standing.onBadGround ? advance(m_troop.move / 2) : std::nullopt;

    // Until the lines meet, foot leaves the enemy's horse to its own.
    if (!m_intentions.fightingBegun && !m_troop.mounted) {
        const PieceId foot =
            m_view.tabletop().nearest(m_box.centre(), m_view.enemyOf(m_unit), [&](PieceId enemy) {
                return !m_view.troop(enemy).mounted && m_view[enemy].order == Order::Close
                       && !m_view[enemy].routing();
            });
        nearest = foot == PieceId::None ? nearest : foot;
    }
    const Box& enemy = m_view.box(nearest);
    const Length shortBy = m_view.figures().keepAway + leeway;
    const Length ahead = groundAhead(m_box, enemy);
    if (!m_intentions.fightingBegun && ahead > Length() && inFrontArc(m_box, enemy.centre()))
        return advance(std::min(m_intentions.pace, ahead - shortBy));

    if (const auto move = support())
        return move;
    if (const auto move =
            seekOpening(distance(m_box.centre(), enemy.centre()) + m_troop.move / 2, poorAttack))
        return move;

    if (const auto move = goRound())
        return move;

    // With no way in, it closes up in reserve.
    return advance(ahead - m_troop.move / 2);
}

/// Once the lines have met, a unit that is shut out looks for an edge further off.
std::optional<Action> Manoeuvre::goRound() const
{
    if (!m_intentions.fightingBegun)
        return std::nullopt;
    const std::optional<Point> way =
        findWayRound(m_view.tabletop(), m_unit, m_view.enemyOf(m_unit), m_troop.move * 2,
                     [&](PieceId enemy, Edge edge) {
                         return !m_view[enemy].routing() && !skirmishes(m_view, enemy)
                                && worthOfAttack(m_view, m_unit, enemy, edge) >= poorAttack;
                     });
    return way ? steer(m_view, {m_unit}).approach(*way) : std::nullopt;
}

/// Makes for the best edge at which it could get into the fight.
std::optional<Action> Manoeuvre::seekOpening(Length reach, int leastWorth) const
{
    const auto worthOf = [&](PieceId enemy, Edge edge) {
        const bool taken = edge == Edge::Front && m_view[enemy].foes.size() > 1;
        return m_view[enemy].routing() || taken
                       || (skirmishes(m_view, enemy) && !m_view[enemy].inMelee()
                           && !m_troop.mounted)
                   ? unappealing
                   : worthOfAttack(m_view, m_unit, enemy, edge);
    };
    for (const Opening& opening : findOpenings(m_view.tabletop(), m_box, m_view.enemyOf(m_unit),
                                               reach, leastWorth, worthOf)) {
        const Lineup lineup(m_box, m_view.box(opening.enemy), opening.edge,
                            m_view.figures().leastContact);
        const std::optional<Box> arrival = lineup.findRoom(m_view.tabletop(), m_unit);
        if (!arrival)
            continue;
        if (const auto move =
                steer(m_view, {m_unit})
                    .closeOn(*arrival, m_view.figures().keepAway + leeway / 2, m_troop.move))
            return move;
    }
    return std::nullopt;
}

/// Comes up behind or beside the nearest friend in melee who would gain by it.
std::optional<Action> Manoeuvre::support() const
{
    std::optional<Action> best;
    std::int64_t least = squared(m_standing.moveLeft);
    m_view.tabletop().forEach(
        m_box.bounds().grown(m_standing.moveLeft), m_standing.side, [&](PieceId other) {
            if (!m_view[other].inMelee())
                return;
            const Troop& troop = m_view.troop(other);
            const bool backs = troop.roman ? m_troop.roman
                                           : troop.depth > 1 && m_troop.depth > 1
                                                 && troop.mounted == m_troop.mounted
                                                 && !m_view[other].disorganised;
            const bool overlaps = !m_view.troop(m_view[other].foes[0]).roman;
            for (const Edge edge : {Edge::Rear, Edge::Left, Edge::Right}) {
                if (!(edge == Edge::Rear ? backs : overlaps))
                    continue;
                const std::int64_t away =
                    squared(placeInSupport(m_view, m_unit, other, edge).centre() - m_box.centre());
                if (away >= least)
                    continue;
                if (const auto move = moveToSupport(m_view, m_unit, other, edge)) {
                    least = away;
                    best = move;
                }
            }
        });
    return best;
}

/// Screens the line, going no nearer than it must to shoot, and leaves before the lines meet.
std::optional<Action> Manoeuvre::skirmish(PieceId nearest) const
{
    const Box& enemy = m_view.box(nearest);
    const bool worn = m_standing.hits * 4 >= m_view.unit(m_unit).mostHits();
    const bool pressed = m_view[nearest].order == Order::Close
                         && closerThan(m_view.figures().keepAway * 3, m_box, enemy);
    const bool crowded = !m_troop.mounted && (m_intentions.fightingBegun || pressed);
    if (skirmishes(m_view, m_unit) && (worn || crowded))
        return closerThan(m_troop.move, m_box, enemy) ? retire() : std::nullopt;

    const Point mark = enemy.nearestTo(m_box.front());
    const Facing facing =
        inFrontArc(m_box, mark) ? m_box.facing() : Facing::of(mark - m_box.centre());
    Length run = distance(m_box.centre(), mark) - m_box.halfDepth() - m_troop.range + leeway / 2;
    if (m_intentions.holdsGround || run < leeway / 2)
        run = {};
    if (!m_intentions.fightingBegun)
        run = std::min(run, m_intentions.pace + leeway * 2);
    return steer(m_view, {m_unit}).workRound(m_box.centre() + facing.ahead() * run, facing);
}

/// Toward its own rear, as far as it can find room.
std::optional<Action> Manoeuvre::retire() const
{
    const Direction home = m_view.unit(m_unit).front.facing.turned(180).ahead();
    for (int sixths = 6; sixths >= 3; --sixths) {
        if (const auto move = moveToward(m_view, {m_unit},
                                         m_box.centre() + home * (m_standing.moveLeft * sixths / 6),
                                         m_box.facing()))
            return move;
    }
    return std::nullopt;
}

} // namespace resolver::scutarii
