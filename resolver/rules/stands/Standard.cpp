#include "resolver/rules/stands/Commanders.h"
#include "resolver/rules/stands/Errands.h"
#include "resolver/rules/stands/Orders.h"

namespace resolver::stands {
namespace {

/// More than any attack is worth.
constexpr int never = 99;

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

Action keep(const Unit& unit)
{
    return {Verb::Keep, {unit.stands[0]}};
}

/// No courier is sent with the order that the unit has already.
Action order(const View& view, const Unit& unit, Verb verb, const Unit* enemy = nullptr,
             int wait = 0)
{
    const Orders& orders = *view.ordersOf(unit);
    if (orders.current.task == static_cast<Task>(verb)
        && orders.current.target == (enemy ? enemy->id : UnitId::None)
        && (!orders.carriedOut || verb == Verb::Hold))
        return keep(unit);
    return {.verb = verb,
            .pieces = {unit.stands[0]},
            .target = enemy ? enemy->stands[0] : PieceId::None,
            .amount = std::min(wait, view.figures().moves - view.field().move)};
}

bool isWaiting(const View& view, const Unit& unit)
{
    return view.ordersOf(unit)->current.start > view.field().move && !unit.engaged;
}

/// Light troops charge a weaker enemy, and the flanks of one who is busy.
int worthChargingFor(const Troop& troop, const Style& style)
{
    if (!troop.evades)
        return never;
    return troop.cavalry ? style.pick(Matter::LightHorseCharge, {never, 6, -2, -8, -20}) : 6;
}

/// As a rule a unit of the line will take on anyone.
int leastWorthFor(const Unit& unit, const Style& style)
{
    return std::max(
        style.pick(Matter::Prudence, {-8, -16, -never, -2, 4}),
        style.pick(Matter::OwnPrudence, {-6, -never, -never, 4, never}, placeInStyle(unit)));
}

/// The unit opens by marching half way to its target and out to one side, to come in at a slant.
std::optional<Action> sweepOrder(const View& view, const Unit& unit, const Target& target,
                                 int leaning, int wait)
{
    const Orders& orders = *view.ordersOf(unit);
    if (view.field().move > 1) {
        const bool underWay = orders.current.task == Task::Advance && !orders.carriedOut;
        return underWay && !target.inReach && !unit.engaged ? std::optional(keep(unit))
                                                            : std::nullopt;
    }
    const Box& box = view.field().box(unit.stands[0]);
    const Length ahead = unit.outline.locate(target.unit->outline.centre()).ahead / 2;
    const Action advance{.verb = Verb::Advance,
                         .pieces = {unit.stands[0]},
                         .to = {box.pointAt({ahead * leaning * 2 / 5, ahead}), box.facing()},
                         .amount = std::min(wait, view.figures().moves - 1)};
    return checkOrder(view, unit.side, advance) ? std::nullopt : std::optional(advance);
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
            // An advance that is no sweep is a garrison's, which is not to be called back lightly.
            const bool posted = unit.side == scoreboard.side()
                                && latestOrder(view, unit).task == Task::Advance
                                && m_style.leaningIn(Matter::OwnSweep, placeInStyle(unit)) == 0;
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
    if (field.move > 1)
        return;
    // A small handicap does not make up for leaving the first blow to the enemy.
    const bool pointsInHand =
        m_game.stance() == Stance::Guarding
        && scoreboard.handicap() * 3 > scoreboard.scoring().fightingValues()[scoreboard.side()];
    m_opening = OpeningPlan(view, scoreboard.side(), pointsInHand);
}

void Standard::plan(const View& view, Side side)
{
    const Field& field = view.field();
    m_plannedMove = field.move;

    m_defends = field.move <= patienceOf(view) && wouldDefend(view, side, m_style);
    m_battleJoined =
        std::ranges::any_of(field.armies[side].units, [&](UnitId id) { return field[id].engaged; });

    m_supports.resize(field.units.size());
    for (const UnitId id : field.armies[opponent(side)].units) {
        if (field[id].inPlay())
            m_supports[static_cast<std::size_t>(id)] = supportsOf(view, field[id]);
    }

    const int mostLeftIdle = m_style.pick(Matter::Rallying, {-1, 0, 4, 7, Group::capacity});
    m_rally = mostLeftIdle < 0 ? std::nullopt : bestRally(view, side);
    for (const UnitId id : field.armies[side].units) {
        const Unit& unit = field[id];
        if (!unit.inPlay())
            continue;
        // A strong unit that stands idle matters more than a stand or two rallied.
        const Orders& orders = *view.ordersOf(unit);
        if (m_rally && orders.carriedOut && orders.current.start <= field.move && !unit.engaged
            && unit.stands.size() > mostLeftIdle && !checkMayOrder(view, unit))
            m_rally.reset();
    }
}

Action Standard::orderFor(const View& view, const Unit& unit) const
{
    const Orders& orders = *view.ordersOf(unit);
    if (unit.engaged && !orders.carriedOut && orders.current.task == Task::Attack
        && !unit.foes.contains(orders.current.target))
        return keep(unit);

    const Target target = bestTarget(view, unit, m_supports, m_style);
    if (!target.unit)
        return keep(unit);
    if (const std::optional<Objective> post = m_game.postOf(unit.stands[0])) {
        if (!target.inReach || !mayFightFrom(post, target.unit->outline))
            return garrisonOrder(view, unit, *post);
    }
    return view.troop(unit).shoots() ? orderForShooters(view, unit, target)
                                     : orderForLine(view, unit, target);
}

Action Standard::orderForShooters(const View& view, const Unit& unit, const Target& target) const
{
    const Troop& troop = view.troop(unit);
    if (target.inReach && target.worth >= worthChargingFor(troop, m_style))
        return order(view, unit, Verb::Attack, target.unit);
    // Those who held back go forward once the enemy has his hands full.
    const bool holdsLine = m_defends && !troop.evades;
    if (isWaiting(view, unit))
        return m_battleJoined && !holdsLine ? Action{Verb::Skirmish, {unit.stands[0]}} : keep(unit);
    return order(view, unit, Verb::Skirmish, nullptr, waitFor(view, unit));
}

Action Standard::orderForLine(const View& view, const Unit& unit, const Target& target) const
{
    // A unit that waits goes early to seize a chance, or so as not to be caught at the halt. A
    // defender leaves his archers all the time that he can.
    if (isWaiting(view, unit)) {
        const bool goes =
            m_defends && m_style.leaningIn(Matter::Alarm) == 0
                ? target.inReach
                : (target.inReach && target.worth >= 12) || isThreatened(view, unit, m_style);
        return goes ? Action{Verb::Attack, {unit.stands[0]}, target.unit->stands[0]} : keep(unit);
    }
    // The last stand or two of a unit are worth more to the army alive.
    const bool remnant = unit.stands.size() <= 2 && target.worth < 4 && m_game.caution() >= 0;
    if (!unit.engaged && (remnant || target.worth < leastWorthFor(unit, m_style)))
        return order(view, unit, Verb::Hold);

    const int wait = target.inReach && m_defends ? 0 : waitFor(view, unit);
    const int leaning = m_style.leaningIn(Matter::OwnSweep, placeInStyle(unit));
    if (const auto sweep =
            leaning == 0 ? std::nullopt : sweepOrder(view, unit, target, leaning, wait))
        return *sweep;
    return order(view, unit, Verb::Attack, target.unit, wait);
}

/// A defender is given an order to go forward later, and not one to hold: if the enemy never came,
/// the rules would give no occasion for another.
int Standard::waitFor(const View& view, const Unit& unit) const
{
    const int move = view.field().move;
    const int opening = move == 1 ? openingWait(view, unit, m_opening, m_style) : 0;
    const bool defends = m_defends && !view.troop(unit).evades && !unit.engaged;
    return std::max(opening, defends ? patienceOf(view) + 1 - move : 0);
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
