#include "resolver/rules/stands/Commanders.h"
#include "resolver/rules/stands/Judgement.h"
#include "resolver/rules/stands/Orders.h"

namespace resolver::stands {
namespace {

int archeryOf(const View& view, Side side)
{
    int stands = 0;
    for (const UnitId id : view.field().armies[side].units) {
        const Troop& troop = view.troop(view.field()[id]);
        if (troop.shoots() && !troop.evades)
            stands += view.field()[id].stands.size() * (1 + troop.firing);
    }
    return stands;
}

int footWhoShoot(const View& view, Side side)
{
    int stands = 0;
    for (const UnitId id : view.field().armies[side].units) {
        const Unit& unit = view.field()[id];
        if (view.troop(unit).shoots() && view.troop(unit).infantry())
            stands += unit.stands.size();
    }
    return stands;
}

/// An enemy could be upon the unit by the time that it had got a new order and was under way.
bool isThreatened(const View& view, const Unit& unit)
{
    return std::ranges::any_of(view.field().armies[opponent(unit.side)].units, [&](UnitId id) {
        const Unit& enemy = view.field()[id];
        return isMenace(view, enemy)
               && closerThan(view.troop(enemy).charge * 3, unit.outline, enemy.outline);
    });
}

bool isHeavyFoot(const Troop& troop)
{
    return troop.troopClass == TroopClass::HeavyFoot || troop.troopClass == TroopClass::Pikes;
}

/// The moves for which a unit stands still at the start of the battle.
int openingWait(const View& view, const Unit& unit, int movesToBattle, bool pointsInHand)
{
    const Field& field = view.field();
    const Troop& troop = view.troop(unit);
    const bool outnumbered =
        field.armies[unit.side].standCount * 5 < field.armies[opponent(unit.side)].standCount * 4;
    if (troop.shoots()) {
        // Light foot who would be outshot do not go forward alone.
        const bool outshot =
            footWhoShoot(view, unit.side) < footWhoShoot(view, opponent(unit.side));
        return troop.evades && troop.infantry() && outshot ? view.figures().moves * 2 / 3 : 0;
    }
    // The smaller army lets the enemy come on, in the hope of meeting him a part at a time. So does
    // one that has points in hand.
    if (outnumbered || pointsInHand)
        return troop.cavalry ? 12 : 6;
    // Otherwise the heavy foot get into action first, with any who stand in their way.
    if (troop.cavalry)
        return movesToBattle + 3;
    const bool barsTheirWay = std::ranges::any_of(field.armies[unit.side].units, [&](UnitId id) {
        const Offset offset = field[id].outline.locate(unit.outline.centre());
        return isHeavyFoot(view.troop(field[id])) && offset.ahead > Length()
               && abs(offset.right) < field[id].outline.halfWidth() + unit.outline.halfWidth();
    });
    return isHeavyFoot(troop) || barsTheirWay ? 0 : 6;
}

/// The routers that he can still catch, or else the stragglers if the camp is near.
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

/// Behind the middle of his army, where his couriers have least far to go.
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

/// Marches the unit to its post. There it stands, unless it is needed against an enemy on it.
Action garrisonOrder(const View& view, const Unit& unit, const Objective& post)
{
    const Group name{unit.stands[0]};
    const Orders& orders = *view.ordersOf(unit);
    const Point centre = unit.outline.centre();
    const bool underWay = orders.current.task == Task::Advance && !orders.carriedOut
                          && post.covers(orders.current.to.at);
    if (underWay || unit.engaged)
        return {Verb::Keep, name};
    if (distance(centre, post.at) <= std::max(post.radius * 2 / 3, view.figures().frontage))
        return {orders.current.task == Task::Hold || orders.carriedOut ? Verb::Keep : Verb::Hold,
                name};

    const Unit* enemy = view.field().nearestEnemy(unit);
    const Point goal = post.at + Direction::of(centre - post.at) * (post.radius / 3);
    const Pose arrival{goal,
                       enemy
                               && !inFrontArc(unit.outline.movedTo({goal, unit.outline.facing()}),
                                              enemy->outline.centre())
                           ? Facing::of(enemy->outline.centre() - goal)
                           : unit.outline.facing()};
    const Action advance{
        .verb = Verb::Advance,
        .pieces = name,
        .to = carried(view.field().box(name[0]).pose(), unit.outline.pose(), arrival)};
    return checkOrder(view, unit.side, advance) ? Action{Verb::Keep, name} : advance;
}

} // namespace

void Standard::reviewGame(const View& view, const Scoreboard& scoreboard)
{
    const Field& field = view.field();
    Outlook outlook{field.move, view.figures().moves};
    for (const Side side : bothSides)
        outlook.wear[side] = field.armies[side].lost * 100 / std::max(view.breakPoint(side), 1);

    m_game.review(scoreboard, outlook, [&](std::vector<Contender>& units) {
        for (const Unit& unit : field.units) {
            if (!unit.inPlay())
                continue;
            // Only garrisons are told to advance, and they are not to be called back lightly.
            const bool own = unit.side == scoreboard.side();
            const bool posted = own && latestOrder(view, unit).task == Task::Advance;
            units.push_back(
                {.unit = unit.stands[0],
                 .side = unit.side,
                 .at = unit.outline.centre(),
                 .move = view.troop(unit).normal,
                 .pieces = unit.stands.size(),
                 .free = !unit.engaged && !unit.outOfHand(),
                 .spare = posted || view.troop(unit).evades || unit.stands.size() <= 2});
        }
    });
    // A small handicap does not make up for leaving the first blow to the enemy.
    m_pointsInHand =
        m_game.stance() == Stance::Guarding
        && scoreboard.handicap() * 3 > scoreboard.scoring().fightingValues()[scoreboard.side()];
}

void Standard::plan(const View& view, Side side)
{
    const Field& field = view.field();
    m_plannedMove = field.move;

    // He does not wait all day for an enemy who will not come.
    const int lead = archeryOf(view, side) - archeryOf(view, opponent(side));
    m_defends = lead * 2 > field.armies[side].standCount && field.move * 2 < view.figures().moves;
    m_battleJoined =
        std::ranges::any_of(field.armies[side].units, [&](UnitId id) { return field[id].engaged; });

    m_supports.resize(field.units.size());
    for (const UnitId id : field.armies[opponent(side)].units) {
        if (field[id].inPlay())
            m_supports[static_cast<std::size_t>(id)] = supportsOf(view, field[id]);
    }

    m_movesToBattle = 0;
    m_rally = bestRally(view, side);
    for (const UnitId id : field.armies[side].units) {
        const Unit& unit = field[id];
        const Troop& troop = view.troop(unit);
        if (!unit.inPlay())
            continue;
        if (field.move == 1 && !troop.shoots() && troop.infantry()) {
            const Unit* enemy = field.nearestEnemy(
                unit, [&](const Unit& other) { return !view.troop(other).evades; });
            if (enemy)
                m_movesToBattle =
                    std::max(m_movesToBattle, yardsIn(gap(unit.outline, enemy->outline))
                                                  / yardsIn(troop.normal * 3));
        }
        // A strong unit that stands idle matters more than a stand or two rallied.
        const Orders& orders = *view.ordersOf(unit);
        if (m_rally && orders.carriedOut && orders.current.start <= field.move && !unit.engaged
            && unit.stands.size() > 4 && !checkMayOrder(view, unit))
            m_rally.reset();
    }
}

Action Standard::orderFor(const View& view, const Unit& unit) const
{
    const Troop& troop = view.troop(unit);
    const Orders& orders = *view.ordersOf(unit);
    const Group name{unit.stands[0]};
    const auto order = [&](Verb verb, const Unit* enemy = nullptr, int wait = 0) {
        const Order& current = orders.current;
        const bool same = current.task == static_cast<Task>(verb)
                          && current.target == (enemy ? enemy->id : UnitId::None)
                          && (!orders.carriedOut || verb == Verb::Hold);
        if (same)
            return Action{Verb::Keep, name};
        return Action{.verb = verb,
                      .pieces = name,
                      .target = enemy ? enemy->stands[0] : PieceId::None,
                      .amount = std::min(wait, view.figures().moves - view.field().move)};
    };
    if (unit.engaged && !orders.carriedOut && orders.current.task == Task::Attack
        && !unit.foes.contains(orders.current.target))
        return {Verb::Keep, name};

    const Target target = bestTarget(view, unit, m_supports);
    if (!target.unit)
        return {Verb::Keep, name};
    const int move = view.field().move;
    const bool inReach = target.apart < troop.charge * 2;
    const bool waiting = orders.current.start > move && !unit.engaged;
    const int wait = move == 1 ? openingWait(view, unit, m_movesToBattle, m_pointsInHand) : 0;
    if (const std::optional<Objective> post = m_game.postOf(name[0])) {
        const bool intruder = inReach && mayFightFrom(post, target.unit->outline);
        if (!intruder)
            return garrisonOrder(view, unit, *post);
    }
    if (troop.shoots()) {
        // Light troops charge a weaker enemy, and the flanks of one who is busy.
        if (troop.evades && inReach && target.worth >= (troop.cavalry ? -2 : 6))
            return order(Verb::Attack, target.unit);
        // Those who held back go forward once the enemy has his hands full.
        if (waiting && m_battleJoined)
            return {Verb::Skirmish, name};
        return order(m_defends && !troop.evades ? Verb::Hold : Verb::Skirmish, nullptr, wait);
    }
    // A unit that waits goes early to seize a chance, or so as not to be caught at the halt.
    if (waiting) {
        if ((inReach && target.worth >= 12) || isThreatened(view, unit))
            return {Verb::Attack, name, target.unit->stands[0]};
        return {Verb::Keep, name};
    }
    // The last stand or two of a unit are worth more to the army alive.
    if (unit.stands.size() <= 2 && target.worth < 4 && !unit.engaged && m_game.caution() >= 0)
        return order(Verb::Hold);
    if (m_defends && !unit.engaged && !inReach)
        return order(Verb::Hold);
    return order(Verb::Attack, target.unit, wait);
}

Action Standard::choose(const View& view, const Question& question, Random& /*random*/,
                        const Scoreboard& scoreboard)
{
    const Field& field = view.field();
    if (question.prompt == Phase::Fire || question.piece == PieceId::None)
        return {*question.finish};

    if (m_plannedMove != field.move) {
        reviewGame(view, scoreboard);
        plan(view, question.side);
        if (m_rally && !checkOrder(view, question.side, *m_rally))
            return *m_rally;
    }
    return field.isStand(question.piece) ? orderFor(view, field.unitOf(question.piece))
                                         : keepStation(view, question.side);
}

} // namespace resolver::stands
