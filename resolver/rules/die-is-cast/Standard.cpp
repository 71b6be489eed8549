#include "resolver/rules/die-is-cast/Standard.h"

#include "resolver/core/PieceRange.h"
#include "resolver/rules/die-is-cast/Charge.h"
#include "resolver/rules/die-is-cast/Judgement.h"
#include "resolver/rules/die-is-cast/Movement.h"
#include "resolver/rules/die-is-cast/Shooting.h"

namespace resolver::die_is_cast {
namespace {

/// How much a unit could use a general: most when it is fighting, or about to, and will last.
int needForGeneral(const View& view, PieceId unit, const Intentions& intentions)
{
    const bool fights = view.inMelee(unit) || intentions.charging[indexOf(unit)];
    return (fights ? 100 : 0) + view[unit].bases * 4 - (view.troop(unit).skirmishes ? 30 : 0);
}

std::optional<Action> sendGeneral(const View& view, PieceId general, const Intentions& intentions)
{
    constexpr int worthTheRide = 20;
    const Side side = view.sideOf(general);
    const Box box = view.footprint(general);
    const PieceId own = view[general].with;
    int greatest =
        own == PieceId::None ? unappealing : needForGeneral(view, own, intentions) + worthTheRide;

    std::optional<Action> best;
    view.tabletop().forEach(box.bounds().grown(view[general].moveLeft), side, [&](PieceId unit) {
        const int need = needForGeneral(view, unit, intentions);
        if (need > greatest && !checkJoin(view, side, general, unit)) {
            greatest = need;
            best = Action{Verb::Join, {general}, unit};
        }
    });
    if (best || own != PieceId::None)
        return best;

    // Alone, he rides for the rear of a unit that has no general, round any enemy in his way.
    const PieceId nearest = view.tabletop().nearest(
        box.centre(), side, [&](PieceId unit) { return view[unit].with == PieceId::None; });
    if (nearest == PieceId::None)
        return std::nullopt;
    const Box& unit = view.tabletop()[nearest];
    return steer(view, general).approach(unit.pointAt({{}, -unit.depth() - box.depth()}));
}

/// The enemy for which `appeal` is greatest, or a pass if there is none.
template <typename Appeal>
Action bestAttack(const View& view, PieceId unit, Verb verb, Length reach, const Appeal& appeal)
{
    const PieceId enemy =
        mostAppealing(view.tabletop(), view.tabletop()[unit], view.enemyOf(unit), reach, appeal);
    return {enemy == PieceId::None ? Verb::Hold : verb, {unit}, enemy};
}

Action chooseShot(const View& view, PieceId unit)
{
    return bestAttack(view, unit, Verb::Shoot, view.troop(unit).range, [&](PieceId enemy) {
        return checkShot(view, unit, enemy) ? unappealing
                                            : punch(view, enemy, unit) - 8 * stamina(view, enemy);
    });
}

Action chooseCharge(const View& view, PieceId unit, const GamePlan& game)
{
    const Box& box = view.tabletop()[unit];
    const int leastWorth = view.troop(unit).skirmishes ? goodAttack : poorAttack + game.caution();
    const std::optional<Objective> post = game.postOf(unit);
    return bestAttack(view, unit, Verb::Charge, view.troop(unit).move, [&](PieceId enemy) {
        if (!mayAimAt(box, view.tabletop()[enemy], view.troop(unit).move)
            || !mayFightFrom(post, view.tabletop()[enemy]))
            return unappealing;
        const ChargePlan plan = planCharge(view, unit, box, enemy);
        if (plan.objection)
            return unappealing;
        const int worth = worthOfAttack(view, unit, enemy, plan.edge, view[enemy].foes.size());
        return worth < leastWorth ? unappealing : worth - costOfSlant(box, plan.arrival);
    });
}

/// All the dice go at the foe where they soonest silence the most.
Action chooseShare(const View& view, const Question& question)
{
    const PieceId unit = question.piece;
    const Foes& foes = view[unit].foes;
    const PieceId best = *std::ranges::max_element(
        std::ranges::find(foes, question.other), foes.end(), {}, [&](PieceId foe) {
            return punch(view, unit, foe) * (punch(view, foe, unit) + 6) * 10
                   / (stamina(view, foe) * stamina(view, foe) + 4);
        });
    return {.verb = Verb::Share,
            .pieces = {unit},
            .target = question.other,
            .amount = best == question.other ? question.amount : 0};
}

} // namespace

Action Standard::choose(const View& view, const Question& question, Random& /*random*/,
                        const Scoreboard& scoreboard)
{
    if (m_reviewedTurn != view.turn())
        reviewGame(view, scoreboard);

    switch (question.prompt.as<Phase>()) {
    case Phase::Move:
        return nextMove(view, question.side);
    case Phase::Shoot:
        return chooseShot(view, question.piece);
    case Phase::Charge:
        return chooseCharge(view, question.piece, m_intentions.game);
    default:
        return chooseShare(view, question);
    }
}

Action Standard::nextMove(const View& view, Side side)
{
    if (m_plannedTurn != view.turn())
        planMoves(view, side);

    while (!m_movers.empty()) {
        const PieceId piece = m_movers.takeNext();
        if (view.checkFree(side, piece))
            continue;
        if (const auto action = view.setup().isUnit(piece)
                                    ? Manoeuvre(view, piece, m_intentions).choose()
                                    : sendGeneral(view, piece, m_intentions))
            return *action;
    }
    return {Verb::EndPhase};
}

void Standard::reviewGame(const View& view, const Scoreboard& scoreboard)
{
    m_reviewedTurn = view.turn();
    Outlook outlook{view.turn(), view.figures().turns};
    for (const Side side : bothSides)
        outlook.wear[side] = view.unitsLost(side) * 100 / std::max(view.breakPoint(side), 1);

    m_intentions.game.review(scoreboard, outlook, [&](std::vector<Contender>& units) {
        for (const PieceId unit : PieceRange(0, view.setup().units.size())) {
            if (view.inPlay(unit))
                units.push_back({.unit = unit,
                                 .side = view.sideOf(unit),
                                 .at = view.tabletop()[unit].centre(),
                                 .move = view.troop(unit).move,
                                 .free = !view.inMelee(unit),
                                 .spare = view.troop(unit).skirmishes || stamina(view, unit) == 1});
        }
    });

    const Side side = scoreboard.side();
    m_intentions.awaitsAttack = m_intentions.game.stance() == Stance::Guarding && view.turn() <= 2;
    if (m_intentions.awaitsAttack) {
        const PerSide<int> values = scoreboard.scoring().fightingValues();
        m_intentions.awaitsAttack = values[side] * 10 < values[opponent(side)] * 9;
    }
}

void Standard::planMoves(const View& view, Side side)
{
    const Setup& setup = view.setup();
    m_plannedTurn = view.turn();
    m_movers.clear();
    m_intentions.pace = longestTable;
    m_intentions.fastestEnemy = {};
    m_intentions.fightingBegun = false;
    m_intentions.attackers.assign(setup.units.size(), 0);
    m_intentions.charging.assign(setup.units.size(), false);

    PerSide<int> horse;
    for (std::size_t i = 0; i < setup.pieceCount(); ++i) {
        const PieceId piece = pieceAt(i);
        if (!setup.isUnit(piece)) {
            if (!view.checkFree(side, piece))
                m_movers.addGeneral(piece);
            continue;
        }
        const Troop& troop = view.troop(piece);
        if (isHorse(view, piece))
            horse[view.sideOf(piece)] += view[piece].bases;
        if (view.sideOf(piece) != side) {
            if (view.inPlay(piece))
                m_intentions.fastestEnemy = std::max(m_intentions.fastestEnemy, troop.move);
            continue;
        }
        if (!troop.skirmishes
            && (view.inMelee(piece) || view[piece].bases < setup.unit(piece).bases))
            m_intentions.fightingBegun = true;
        if (view.checkFree(side, piece))
            continue;
        m_intentions.pace = std::min(m_intentions.pace, troop.move);
        m_movers.addUnit(piece, view.tabletop()[piece], setup.unit(piece).front.facing,
                         troop.skirmishes);
    }
    m_intentions.weakerInHorse = view.turn() <= 2 && horse[side] < horse[opponent(side)];
    m_movers.settle();
}

} // namespace resolver::die_is_cast
