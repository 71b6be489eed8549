#include "resolver/rules/die-is-cast/Manoeuvre.h"

#include "resolver/battlefield/Approach.h"
#include "resolver/rules/die-is-cast/Charge.h"
#include "resolver/rules/die-is-cast/Judgement.h"
#include "resolver/rules/die-is-cast/Movement.h"

namespace resolver::die_is_cast {

namespace {

/// Whether a friend already fights so squarely at that edge as to leave no room.
bool isTaken(const View& view, PieceId enemy, Edge edge)
{
    return std::ranges::any_of(view[enemy].foes, [&](PieceId foe) {
        const Box& box = view.tabletop()[foe];
        if (box.facing()
            != view.tabletop()[enemy].facing().turned(180 + 90 * static_cast<int>(edge)))
            return false;
        const Box side = view.tabletop()[enemy].facingOut(edge);
        return abs(side.locate(box.centre()).right) + side.halfWidth() - box.halfWidth()
               < view.figures().leastContact;
    });
}

} // namespace

Manoeuvre::Manoeuvre(const View& view, PieceId unit, Intentions& intentions)
    : m_view(view)
    , m_unit(unit)
    , m_box(view.tabletop()[unit])
    , m_troop(view.troop(unit))
    , m_intentions(intentions)
    , m_post(intentions.game.postOf(unit))
{
}

std::optional<Action> Manoeuvre::choose()
{
    // Skirmishers, and horse that would outrun the line, go only for a fight that favours them.
    const bool wouldOutrunLine = !m_intentions.fightingBegun && m_troop.move > m_intentions.pace;
    const int leastWorth = m_troop.skirmishes || wouldOutrunLine
                               ? goodAttack
                               : poorAttack + m_intentions.game.caution();
    const bool waitsForFoot =
        wouldOutrunLine && isHorse(m_view, m_unit) && m_intentions.weakerInHorse;
    const Length reach = m_troop.move + (waitsForFoot ? Length() : m_view[m_unit].moveLeft);
    for (const Opening& opening : findOpenings(reach, leastWorth)) {
        if (std::optional<Action> move; prepareCharge(opening, move)) {
            ++m_intentions.attackers[indexOf(opening.enemy)];
            m_intentions.charging[indexOf(m_unit)] = true;
            return move;
        }
    }

    const PieceId nearest = m_view.tabletop().nearest(m_box.centre(), m_view.enemyOf(m_unit));
    if (nearest == PieceId::None)
        return std::nullopt;

    // Outnumbered horse waits for the foot to come up.
    if (waitsForFoot && !m_post)
        return std::nullopt;

    // A unit that is lost counts toward the army's break, however little was left of it.
    const bool battered = stamina(m_view, m_unit) == 1;
    if ((m_troop.skirmishes || battered) && !m_post) {
        if (const PieceId threat = worstThreat(); threat != PieceId::None)
            return steer(m_view, m_unit).fallBack(m_view.tabletop()[threat].centre());
    }
    if (m_post)
        return steer(m_view, m_unit)
            .occupy(m_post->at, m_post->radius, m_view.tabletop()[nearest].centre());
    if (m_intentions.awaitsAttack && !m_intentions.fightingBegun)
        return steer(m_view, m_unit).face(m_view.tabletop()[nearest].centre());
    return m_troop.range > Length() && !m_view.inMelee(nearest) ? skirmish(nearest)
                                                                : march(nearest);
}

Openings Manoeuvre::findOpenings(Length reach, int leastWorth) const
{
    return resolver::findOpenings(
        m_view.tabletop(), m_box, m_view.enemyOf(m_unit), reach, leastWorth,
        [&](PieceId enemy, Edge edge) {
            if (isTaken(m_view, enemy, edge) || !mayFightFrom(m_post, m_view.tabletop()[enemy]))
                return unappealing;
            const int friends = m_view[enemy].foes.size() + m_intentions.attackers[indexOf(enemy)];
            return worthOfAttack(m_view, m_unit, enemy, edge, friends);
        });
}

bool Manoeuvre::prepareCharge(const Opening& opening, std::optional<Action>& move) const
{
    const Box& enemy = m_view.tabletop()[opening.enemy];
    const Lineup lineup(m_box, enemy, opening.edge, m_view.figures().leastContact);
    const std::optional<Box> arrival = lineup.findRoom(m_view.tabletop(), m_unit);
    if (!arrival)
        return false;

    const auto chargesFrom = [&](const Box& from) {
        const ChargePlan plan = planCharge(m_view, m_unit, from, opening.enemy);
        return !plan.objection && (plan.edge == opening.edge || plan.edge != Edge::Front);
    };
    const Length shortBy = m_view.figures().keepAway + leeway;
    const Length already = arrival->ahead().along(arrival->centre() - m_box.centre());
    for (const Length standOff :
         {shortBy,
          std::clamp(already, shortBy * 2, std::max(shortBy * 2, m_troop.move - leeway))}) {
        move = moveToward(m_view, m_unit, arrival->centre() - arrival->ahead() * standOff,
                          arrival->facing());
        if (move && chargesFrom(m_box.movedTo(move->to)))
            return true;
    }
    move.reset();
    return chargesFrom(m_box);
}

std::optional<Action> Manoeuvre::march(PieceId nearest) const
{
    const Box& enemy = m_view.tabletop()[nearest];
    const Length shortBy = m_view.figures().keepAway + leeway;

    // Keeping the line: straight ahead and in step, while the enemy is still to the front.
    const Length ahead = groundAhead(m_box, enemy);
    if (!m_intentions.fightingBegun && ahead > shortBy * 2 && inFrontArc(m_box, enemy.centre())) {
        const Length run = std::min(m_intentions.pace, ahead - shortBy);
        if (const auto action = steer(m_view, m_unit).ahead(run))
            return action;
    }

    // Otherwise it makes for the nearest edge at which it could get into the fight.
    const Length horizon = distance(m_box.centre(), enemy.centre()) + m_troop.move;
    const int leastWorth =
        m_troop.skirmishes ? goodAttack : poorAttack + m_intentions.game.caution();
    for (const Opening& opening : findOpenings(horizon, leastWorth)) {
        const Lineup lineup(m_box, m_view.tabletop()[opening.enemy], opening.edge,
                            m_view.figures().leastContact);
        if (const std::optional<Box> arrival = lineup.findRoom(m_view.tabletop(), m_unit))
            return steer(m_view, m_unit).closeOn(*arrival, shortBy, m_troop.move / 2);
    }
    if (const auto move = goRound(leastWorth))
        return move;

    // With no way in, it closes up in reserve.
    const Length run = ahead - m_troop.move + leeway;
    if (m_troop.skirmishes || run < leeway)
        return std::nullopt;
    return steer(m_view, m_unit).ahead(run);
}

/// Once the lines have met, a unit that is shut out looks for an edge further off.
std::optional<Action> Manoeuvre::goRound(int leastWorth) const
{
    if (m_troop.skirmishes || !m_intentions.fightingBegun)
        return std::nullopt;
    const std::optional<Point> way = findWayRound(
        m_view.tabletop(), m_unit, m_view.enemyOf(m_unit), m_troop.move * 2,
        [&](PieceId enemy, Edge edge) {
            return worthOfAttack(m_view, m_unit, enemy, edge, m_view[enemy].foes.size())
                   >= leastWorth;
        });
    return way ? steer(m_view, m_unit).approach(*way) : std::nullopt;
}

/// Screens the line, going no nearer to the enemy than it must to shoot.
std::optional<Action> Manoeuvre::skirmish(PieceId nearest) const
{
    const Point mark = m_view.tabletop()[nearest].nearestTo(m_box.front());
    const bool inFront = inFrontArc(m_box, mark);
    const Facing facing = inFront ? m_box.facing() : Facing::of(mark - m_box.centre());
    Length run = facing.ahead().along(mark - m_box.centre()) - m_box.halfDepth() - m_troop.range;

    // Against better troops that could charge it, it stays out of their reach.
    if (superiority(m_view, m_unit, nearest) < poorAttack) {
        if (m_intentions.fightingBegun && !inFrontArc(m_view.tabletop()[nearest], m_box.centre()))
            run += leeway;
        else
            run -= std::max(Length(), m_view.troop(nearest).move + leeway - m_troop.range);
    }
    if (!m_intentions.fightingBegun)
        run = std::min(run, m_intentions.pace);
    return moveToward(m_view, m_unit, m_box.centre() + facing.ahead() * std::max(run, Length()),
                      facing);
}

/// The nearest free enemy that would beat it and can reach it this turn.
PieceId Manoeuvre::worstThreat() const
{
    const bool enemyHasMoved = m_view.setup().first != m_view.sideOf(m_unit);
    PieceId worst = PieceId::None;
    std::int64_t nearest = squared(longestTable);
    m_view.forEachEnemy(
        m_unit, m_intentions.fastestEnemy * (enemyHasMoved ? 1 : 2) + leeway, [&](PieceId enemy) {
            if (m_view.inMelee(enemy))
                return;
            const Length reach = m_view.troop(enemy).move * (enemyHasMoved ? 1 : 2) + leeway;
            const std::int64_t away = m_box.squaredDistanceTo(m_view.tabletop()[enemy].front());
            if (away < nearest && away < squared(reach)
                && superiority(m_view, m_unit, enemy) < poorAttack && !screenedFrom(enemy)) {
                nearest = away;
                worst = enemy;
            }
        });
    return worst;
}

/// Until the lines meet, whatever stands between may march away, so it is no shelter.
bool Manoeuvre::screenedFrom(PieceId enemy) const
{
    const Tabletop& tabletop = m_view.tabletop();
    return m_intentions.fightingBegun
           && tabletop.onLine(m_box.centre(), tabletop[enemy].centre(), std::nullopt, m_unit, enemy)
                  != PieceId::None;
}

} // namespace resolver::die_is_cast
