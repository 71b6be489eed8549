#include "resolver/rules/crossfire/Standard.h"

#include "resolver/rules/crossfire/Casualties.h"
#include "resolver/rules/crossfire/Choices.h"
#include "resolver/rules/crossfire/CloseCombat.h"
#include "resolver/rules/crossfire/Command.h"
#include "resolver/rules/crossfire/Drills.h"
#include "resolver/rules/crossfire/Movement.h"

namespace resolver::crossfire {
namespace {

/// An ambush is sprung only for a shot that is at least this likely to tell.
constexpr int worthAnAmbush = 20;
constexpr int worthBreakingCover = 35;

bool anyHidden(const View& view, const Group& stands)
{
    return std::ranges::any_of(stands, [&](PieceId stand) { return view[stand].hidden; });
}

bool isGarrison(const View& view, PieceId stand)
{
    if (view[stand].footing.feature == CellId::None)
        return false;
    const CellId objective = view.ground().objectiveAt(view.at(stand));
    if (objective == CellId::None)
        return false;
    const Polygon& shape = view.ground()[objective].shape;
    return stand == view.find(shape.bounds(), view.sideOf(stand), [&](PieceId one) {
        return view.troop(one).firesDirect() && shape.contains(view.at(one));
    });
}

} // namespace

Action Standard::choose(const View& view, const Question& question, Random& random,
                        const Scoreboard& scoreboard)
{
    if (!m_appreciation)
        m_appreciation.emplace(view.setup());
    if (question.prompt != Prompt::Act)
        return react(view, question);

    const Side enemy = opponent(question.side);
    const int accountedFor = view.lost(enemy) - view.hidden(enemy);
    if (std::exchange(m_round, view.round()) != view.round())
        m_cursor = 0;
    if (std::exchange(m_enemiesAccountedFor, accountedFor) != accountedFor || m_cursor == 0)
        takeStock(view, scoreboard);

    const std::vector<PieceId>& stands = view.force(question.side).stands;
    for (; m_cursor < stands.size(); ++m_cursor) {
        if (const std::optional<Action> action = order(view, stands[m_cursor], random))
            return *action;
    }
    const Action action = stakeInitiative(view, question.side, random);
    if (action.verb != Verb::Move)
        m_cursor = 0;
    return action;
}

void Standard::forget()
{
    m_round = 0;
    if (m_appreciation)
        m_appreciation->forget();
}

void Standard::takeStock(const View& view, const Scoreboard& scoreboard)
{
    const Side side = scoreboard.side();
    m_appreciation->reconsider();
    const std::optional<Side> leader = leaderOf(view);
    const auto isContested = [&](CellId objective) {
        return occupies(view, opponent(side), objective);
    };
    m_holding = leader == side && view.setup().defender == side
                && std::ranges::none_of(view.setup().objectives, isContested);

    // One who would win on points, though he lost the field, need take no chances for it.
    const bool scored = scoreboard.handicap() != 0 || !scoreboard.objectives().empty();
    const bool winning = leader == side || (scored && scoreboard.lead({leader, !leader}) > 0);
    m_urgency = winning ? 0 : 100 * view.minutes() / view.setup().minutes;

    m_garrisons.choose(scoreboard, [&](PieceId stand, const Objective& objective) {
        return boundsTo(view, stand, objective);
    });
}

/// Only squads are sent, and not from the ground that decides the field.
std::optional<int> Standard::boundsTo(const View& view, PieceId stand,
                                      const Objective& objective) const
{
    if (!view.inPlay(stand) || !view.troop(stand).fights())
        return std::nullopt;
    if (objective.covers(view.at(stand)))
        return 0;
    if (view.role(stand) != Role::Squad || isGarrison(view, stand))
        return std::nullopt;
    const Length away = distance(view.at(stand), objective.at) - objective.radius;
    const Length bound = view.figures().standWidth * 8;
    return 1 + static_cast<int>(away.ticks() / bound.ticks())
           + (view[stand].condition == Condition::Unharmed ? 0 : 1) + (m_holding ? 2 : 0);
}

Action Standard::react(const View& view, const Question& question)
{
    const PieceId mover = question.piece;
    const Group able = ableToFireAt(view, mover, true);
    // One who is seen in cover and has further to go may yet be caught in the open.
    if (able.empty()
        || (question.prompt == Prompt::React && view[mover].footing.coverFromDirectFire))
        return {Verb::HoldFire};
    const Group volley = bestVolley(view, able);
    if (anyHidden(view, volley) && m_appreciation->chanceOf(view, volley, mover) < worthAnAmbush)
        return {Verb::HoldFire};
    return {Verb::Fire, volley, mover};
}

std::optional<Action> Standard::order(const View& view, PieceId stand, Random& random)
{
    if (!view.inPlay(stand) || view[stand].condition == Condition::Suppressed)
        return std::nullopt;
    if (view.role(stand) == Role::Mortar) {
        const bool wantsSmoke = !m_holding && m_urgency > 0 && random.below(3) == 0;
        const std::optional<Action> mission = fireMission(view, stand, wantsSmoke);
        return mission ? mission : takeCover(view, stand);
    }
    if (view.role(stand) == Role::Commander)
        return rejoinPlatoon(view, stand);

    if (view[stand].condition == Condition::Unharmed) {
        if (const std::optional<Action> action = assault(view, stand))
            return action;
        if (const std::optional<Action> action = advance(view, stand))
            return action;
    }
    return takeCover(view, stand);
}

std::optional<Action> Standard::assault(const View& view, PieceId squad)
{
    if (view.role(squad) != Role::Squad || view[squad].hugging)
        return std::nullopt;
    const int leastLead = m_urgency > 60 ? 1 : 2;
    const Length reach = view.figures().standWidth * (m_holding ? 3 : 10);
    const Objective* post = m_garrisons.objectiveOf(squad);
    std::optional<Action> chosen;
    const auto isWorthALook = [&](PieceId enemy) {
        const bool weak = view[enemy].condition == Condition::Suppressed
                          || view.role(enemy) != Role::Squad || leastLead < 2;
        return !chosen && weak && squared(view.at(enemy) - view.at(squad)) <= squared(reach)
               && (!post || post->covers(view.at(enemy)));
    };
    view.forEachFacing(squad, isWorthALook, [&](PieceId enemy) {
        if (view.ground().limitOf(view.at(squad), view.at(enemy)))
            return;
        const std::optional<Assault> plan = planWithPlatoon(view, squad, enemy);
        if (plan && plan->lead >= leastLead
            && m_appreciation->riskOf(view, squad, plan->to) <= 25 + m_urgency / 2)
            chosen = plan->action;
    });
    return chosen;
}

bool Standard::staysPut(const View& view, PieceId stand) const
{
    if (const Objective* post = m_garrisons.objectiveOf(stand))
        return post->covers(view.at(stand));
    if (m_holding && (view[stand].hidden || view[stand].footing.coverFromDirectFire))
        return true;
    return (view.role(stand) != Role::Squad && hasTarget(view, stand)) || isGarrison(view, stand);
}

int Standard::riskWorthTaking(const View& view, PieceId stand,
                              const Appreciation::Bound& bound) const
{
    const Footing& footing = view[stand].footing;
    const bool engaged = hasTarget(view, stand);
    if (view.role(stand) != Role::Squad) {
        // Guns and observers do not lead the way.
        const bool unknown = view.mayConceal(opponent(view.sideOf(stand)), bound.feature);
        return unknown ? -1 : 15 + m_urgency / 4;
    }
    if (engaged && footing.feature == CellId::None && bound.endsInCover)
        return 45 + m_urgency / 2;
    return (engaged ? 0 : 30) + m_urgency * m_urgency / 130
           - (bound.endsInCover ? 0 : 10 * engaged);
}

bool Standard::dares(const View& view, PieceId stand, const Appreciation::Bound& bound)
{
    return m_appreciation->risksAtMost(riskWorthTaking(view, stand, bound), view, stand, bound);
}

std::optional<Appreciation::Bound> Standard::nextBound(const View& view, PieceId stand)
{
    const Objective* post = m_garrisons.objectiveOf(stand);
    return post ? m_appreciation->nextBound(view, stand, *post)
                : m_appreciation->nextBound(view, stand);
}

std::optional<Action> Standard::advance(const View& view, PieceId stand)
{
    if (staysPut(view, stand))
        return std::nullopt;
    const std::optional<Appreciation::Bound> bound = nextBound(view, stand);
    if (!bound || !dares(view, stand, *bound))
        return std::nullopt;
    return takeBound(view, stand, *bound);
}

std::optional<Action> Standard::takeBound(const View& view, PieceId stand,
                                          const Appreciation::Bound& bound)
{
    if (view[stand].hugging)
        return view[stand].stoodUp ? std::nullopt : std::optional(Action{Verb::StandUp, {stand}});
    if (const Objection objection = checkCanMove(view, stand)) {
        return objection->reason == Reason::NoCommanderInSight ? sendForCommander(view, stand)
                                                               : std::nullopt;
    }
    const std::optional<Point> to = stepToward(view, stand, bound.to);
    if (!to)
        return std::nullopt;
    return moveWithPlatoon(view, stand, *to, [&](PieceId other) {
        if (view.role(other) == Role::Commander)
            return true;
        if (view.role(other) == Role::Mortar || staysPut(view, other))
            return false;
        const std::optional<Appreciation::Bound> its = nextBound(view, other);
        return its && its->to == bound.to && dares(view, other, *its);
    });
}

Action Standard::stakeInitiative(const View& view, Side side, Random& random)
{
    Action best{Verb::Pass};
    int bestWorth = 0;
    const auto consider = [&](int worth, const Action& action) {
        if (worth > bestWorth) {
            bestWorth = worth;
            best = action;
        }
    };

    const auto aimAt = [&](PieceId enemy, int prize) {
        const auto worthOf = [&](int chance) {
            return chance * prize / (view.troop(enemy).fights() ? 10 : 20);
        };
        if (worthOf(100) <= bestWorth
            || (view.role(enemy) == Role::Commander && (bestWorth > 0 || isSheltered(view, enemy))))
            return;
        const Group able = ableToFireAt(view, enemy, false);
        if (worthOf(m_appreciation->mostChanceOf(view, able, enemy)) <= bestWorth)
            return;
        const Group volley = bestVolley(view, able);
        const int chance = m_appreciation->chanceOf(view, volley, enemy);
        if (chance >= worthBreakingCover || !anyHidden(view, volley) || !m_holding)
            consider(worthOf(chance), {Verb::Fire, volley, enemy});
    };
    // The likeliest first, so that the rest can mostly be passed over.
    for (const bool suppressed : {true, false}) {
        for (const PieceId enemy : view.force(opponent(side)).stands) {
            if (view.inPlay(enemy)
                && (view[enemy].condition == Condition::Suppressed) == suppressed)
                aimAt(enemy, suppressed ? 20 : 12);
        }
    }

    for (const PieceId stand : view.force(side).stands) {
        if (!view.inPlay(stand) || view[stand].condition == Condition::Unharmed)
            continue;
        const bool suppressed = view[stand].condition == Condition::Suppressed;
        const int prize = suppressed                           ? 13
                          : m_holding || staysPut(view, stand) ? 1
                                                               : 2 + m_urgency / 15;
        if (prize * 10 <= bestWorth)
            continue;
        const int faces =
            7 - view.setup()[stand].quality.ralliesOn + totalOf(rallyModifiers(view, stand));
        consider(std::clamp(faces, 0, 6) * 100 / 6 * prize / 10, {Verb::Rally, {stand}});
    }
    if (best.verb == Verb::Rally && helperOf(view, best.piece()) == PieceId::None) {
        const Length nearby = view.figures().standWidth * 6;
        if (const std::optional<Action> help = sendForCommander(view, best.piece(), nearby))
            return *help;
    }
    if (best.verb == Verb::Pass)
        return probe(view, side, random).value_or(best);
    return best;
}

} // namespace resolver::crossfire
