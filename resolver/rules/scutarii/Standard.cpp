#include "resolver/rules/scutarii/Standard.h"

#include "resolver/rules/scutarii/Generals.h"
#include "resolver/rules/scutarii/Judgement.h"
#include "resolver/rules/scutarii/Movement.h"
#include "resolver/rules/scutarii/Shooting.h"

namespace resolver::scutarii {
namespace {

/// The turns for which an army waits for the enemy to come to it. With points in hand it will wait
/// a little on the flat, and when short of them not long even on a hill.
int patienceOf(Stance stance, bool onHill, bool enemyOnHill)
{
    if (enemyOnHill)
        return 0;
    if (onHill)
        return stance == Stance::Pressing ? 2 : 4;
    return stance == Stance::Guarding ? 2 : 0;
}

/// How much a unit could use a general: most if he can rally it, and then if it faces a hard test.
int needOfGeneral(const View& view, PieceId unit)
{
    const Standing& standing = view[unit];
    const int points = view.unit(unit).points();
    const int hope =
        std::max(0, view.troop(unit).morale + 1 - standing.hits / view.unit(unit).bases);
    if (standing.wavering() && !standing.inMelee())
        return points * hope * (standing.routing() ? 2 : 1);
    return standing.inMelee() ? points * 4 : points;
}

std::optional<Action> postGeneral(const View& view, PieceId general)
{
    const PieceId own = view[general].with;
    const int least = own == PieceId::None ? 0 : needOfGeneral(view, own) * 3 / 2;
    const Box box = view.footprint(general);
    const PieceId unit = mostAppealing(
        view.tabletop(), box, view.sideOf(general), view[general].moveLeft, [&](PieceId each) {
            const int need = needOfGeneral(view, each);
            return need <= least
                           || (own != PieceId::None && generalNear(view, each) != PieceId::None)
                           || checkJoin(view, general, each)
                       ? unappealing
                       : need;
        });
    if (unit != PieceId::None)
        return Action{Verb::Join, {general}, unit};

    const PieceId nearest = own == PieceId::None
                                ? view.tabletop().nearest(box.centre(), view.sideOf(general))
                                : PieceId::None;
    if (nearest == PieceId::None)
        return std::nullopt;
    return moveToward(view, {general}, view.box(nearest).centre(), box.facing());
}

/// At the enemy who is easiest to hit, and worth most.
Action aimShot(const View& view, PieceId unit)
{
    const PieceId target =
        mostAppealing(view.tabletop(), view.box(unit), view.enemyOf(unit), view.troop(unit).range,
                      [&](PieceId enemy) {
                          if (checkShot(view, unit, enemy))
                              return unappealing;
                          const int chance = (dieFaces - view.troop(enemy).defence)
                                             * (view[enemy].order == Order::Open ? 1 : 2);
                          return view[enemy].routing()
                                     ? 0
                                     : chance * (view.unit(enemy).points() + view[enemy].hits);
                      });
    return {target == PieceId::None ? Verb::Hold : Verb::Shoot, {unit}, target};
}

/// How far the foot can advance and stay in line: up to the first enemy that any of it would meet.
/// Those who are there already do not hold back the rest.
Length roomForTheLine(const View& view, Side side)
{
    Length room = longestTable;
    for (const PieceId unit : view.units()) {
        if (view.checkFree(side, unit) || view.troop(unit).mounted || skirmishes(view, unit))
            continue;
        const Box& box = view.box(unit);
        const Point ahead = box.front() + box.ahead() * view.troop(unit).move;
        if (const PieceId enemy = view.tabletop().onLine(box.front(), ahead, opponent(side));
            enemy != PieceId::None) {
            const Length run = groundAhead(box, view.box(enemy)) - view.figures().keepAway - leeway;
            room = run > leeway * 2 ? std::min(room, run) : room;
        }
    }
    return room;
}

/// Moving second makes the enemy test before we do, and at the outset makes him come into reach.
Verb firstOrSecond(const View& view, Side side)
{
    const Peril ours = perilOf(view, side);
    const Peril theirs = perilOf(view, opponent(side));
    constexpr int tottering = 40;
    if (std::max(ours.afterTests, theirs.afterTests) >= tottering)
        return Verb::GoSecond;

    for (const PieceId unit : view.units()) {
        if (view.isUnitOf(side, unit) && !skirmishes(view, unit)
            && view.enemyWithin(view.troop(unit).move, unit))
            return Verb::GoFirst;
    }
    return Verb::GoSecond;
}

} // namespace

Action Standard::choose(const View& view, const Question& question, Random& /*random*/,
                        const Scoreboard& scoreboard)
{
    switch (question.prompt.as<Prompt>()) {
    case Prompt::FirstOrSecond:
        return {firstOrSecond(view, question.side)};
    case Prompt::Move:
        if (m_plannedTurn != view.state().turn) {
            reviewGame(view, scoreboard);
            planMoves(view, question.side);
        }
        return nextMove(view, question.side);
    case Prompt::Evade:
        return {superiority(view, question.piece, question.other) < 0 ? Verb::Evade : Verb::Receive,
                {question.piece}};
    case Prompt::Shoot:
        break;
    }
    return aimShot(view, question.piece);
}

Action Standard::nextMove(const View& view, Side side)
{
    while (!m_movers.empty()) {
        const PieceId piece = m_movers.takeNext();
        if (view.checkFree(side, piece) || view[piece].moved)
            continue;
        if (const auto action = view.isUnit(piece)
                                    ? Manoeuvre(view, piece, m_intentions, m_game).choose()
                                    : postGeneral(view, piece))
            return *action;
    }
    return {Verb::EndPhase};
}

void Standard::reviewGame(const View& view, const Scoreboard& scoreboard)
{
    Outlook outlook{view.state().turn, view.figures().turns};
    for (const Side side : bothSides)
        outlook.wear[side] =
            view.state().pointsLost[side] * 100 / std::max(view.breakPoint(side), 1);

    m_game.review(scoreboard, outlook, [&](std::vector<Contender>& units) {
        for (const PieceId unit : view.units()) {
            if (view.inPlay(unit) && !view[unit].routing())
                units.push_back({.unit = unit,
                                 .side = view.sideOf(unit),
                                 .at = view.box(unit).centre(),
                                 .move = view.troop(unit).move,
                                 .free = !view[unit].inMelee() && !view[unit].wavering(),
                                 .spare = skirmishes(view, unit)});
        }
    });
}

void Standard::planMoves(const View& view, Side side)
{
    m_plannedTurn = view.state().turn;
    m_intentions = {.pace = longestTable};
    m_movers.clear();

    PerSide<int> line;
    PerSide<int> onHill;
    for (const PieceId unit : view.units()) {
        const Side owner = view.sideOf(unit);
        const bool screens = skirmishes(view, unit);
        if (!view.checkFree(side, unit))
            m_movers.addUnit(unit, view.box(unit), view.unit(unit).front.facing, screens);
        if (screens || view.troop(unit).mounted)
            continue;
        ++line[owner];
        onHill[owner] += view[unit].height > 0 ? 1 : 0;
        if (owner != side)
            continue;
        m_intentions.fightingBegun =
            m_intentions.fightingBegun || view[unit].inMelee() || view[unit].gone();
        if (view.troop(unit).troopClass != TroopClass::Artillery)
            m_intentions.pace = std::min(m_intentions.pace, view.troop(unit).move);
    }
    for (const PieceId general : view.generals()) {
        if (view.sideOf(general) == side)
            m_movers.addGeneral(general);
    }
    m_movers.settle();
    if (!m_intentions.fightingBegun)
        m_intentions.pace = std::min(m_intentions.pace, roomForTheLine(view, side));

    const auto isHigh = [&](Side each) { return onHill[each] * 4 > line[each] * 3; };
    m_intentions.holdsGround =
        !m_intentions.fightingBegun
        && m_plannedTurn <= patienceOf(m_game.stance(), isHigh(side), isHigh(opponent(side)));
}

} // namespace resolver::scutarii
