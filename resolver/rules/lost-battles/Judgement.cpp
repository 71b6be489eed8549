#include "resolver/rules/lost-battles/Judgement.h"

namespace resolver::lost_battles {
namespace {

// In hundredths of a point: how much a hit tips the battle, besides what it scores.
constexpr int worthOfSpending = 150;
constexpr int worthOfShattering = 800;

/// The hits that an army can still take and give, roughly.
int strengthOf(const View& view, Side side)
{
    static constexpr PerState<int> hitsLeft{{2, 1}};
    int strength = 0;
    const Army& army = view.setup.armies[side];
    for (const PieceRange& pieces : {army.units, army.generals}) {
        for (const PieceId piece : pieces) {
            const int hits = hitsLeft[view.state.stateOf(piece)];
            strength += hits * view.setup.scoring.stakes[indexOf(piece)].fightingValue;
        }
    }
    return strength;
}

/// The chance, per cent, that a side will hold the field.
int outlookOf(const View& view, Side side)
{
    const int own = strengthOf(view, side);
    const int enemy = strengthOf(view, opponent(side));
    return std::clamp(50 + 600 * (own - enemy) / std::max(own + enemy, 1), 5, 95);
}

/// What one more hit on a unit is worth to the enemy, in hundredths of a point. An army that loses
/// the field gives up a unit's value anyway, so being spent costs points only to one that holds it.
/// Every hit also tips the battle, and a shatter most.
int harmOfHit(const View& view, PieceId unit, int outlook)
{
    const Scoring& scoring = view.setup.scoring;
    const int whenSpent = scoring.pointsFor(unit, PieceState::Spent);
    if (view.state.isFresh(unit))
        return whenSpent * outlook + worthOfSpending;
    return (scoring.pointsFor(unit, PieceState::Shattered) - whenSpent) * 100 + worthOfShattering;
}

PieceId safestLead(const View& view, Side side, Zone zone)
{
    const State& state = view.state;
    const ZoneUnits units = state.possibleLeads(zone);
    PieceId enemy = PieceId::None;
    for (const Zone near : ZoneSet(zone).around() & state.held[opponent(side)]) {
        if (enemy == PieceId::None || state.ahead(near) == zone)
            enemy = state[near].lead;
    }
    if (enemy == PieceId::None)
        return units[0];

    std::pair best{std::numeric_limits<int>::max(), units[0]};
    for (const PieceId unit : units)
        best = std::min(best, {riskOfLeading(view, unit, enemy), unit});
    return best.second;
}

bool shouldGoAllOut(const View& view, PieceId unit, PieceId enemy)
{
    if (view.setup.troop(unit).arm == Arm::ScythedChariots)
        return true;
    const auto freshIn = [&](PieceId piece) {
        return std::ranges::count_if(view.state[view.state[piece].zone].units,
                                     [&](PieceId each) { return view.state.isFresh(each); });
    };
    // An even trade favours whoever has more fresh units to wear out.
    const auto depth = std::clamp<std::ptrdiff_t>(freshIn(unit) - freshIn(enemy), -2, 2);
    const int outlook = outlookOf(view, view.setup.sideOf(unit));
    return harmOfHit(view, enemy, 100 - outlook) + 50 * depth > harmOfHit(view, unit, outlook);
}

bool shouldRally(const View& view, PieceId id, PieceId unit)
{
    const Setup& setup = view.setup;
    const GeneralSetup& general = setup.general(id);
    const int outlook = outlookOf(view, setup.sideOf(id));
    const int death = setup.scoring.pointsFor(id, PieceState::Killed) * 100
                      - setup.scoring.pointsFor(id, PieceState::Withdrawn) * (100 - outlook);
    // His death costs its points, and as much again in commands and morale.
    return throwsOf(general.ralliesOn) * harmOfHit(view, unit, outlook)
           > (36 - throwsOf(general.diesOn + 1)) * death * 2;
}

/// Two turns running are worth most once the whole line can strike.
bool shouldReverse(const View& view, Side side)
{
    const ZoneSet own = view.state.held[side];
    return 2 * (own & view.state.held[opponent(side)].around()).size() > own.size();
}

} // namespace

int riskOfLeading(const View& view, PieceId unit, PieceId enemy)
{
    return throwsOf(needOf(view, {enemy, unit})) * (view.setup.valueOf(unit) + 2);
}

Action decide(const View& view, const Question& question)
{
    bool accept = false;
    switch (question.prompt.as<Prompt>()) {
    case Prompt::Lead:
        return {Verb::Lead, {safestLead(view, question.side, static_cast<Zone>(question.amount))}};
    case Prompt::AllOut:
        accept = shouldGoAllOut(view, question.piece, question.other);
        break;
    case Prompt::Rally:
        accept = shouldRally(view, question.piece, question.other);
        break;
    case Prompt::Reverse:
        accept = shouldReverse(view, question.side);
        break;
    case Prompt::Orders:
        return {Verb::EndTurn};
    }
    return {accept ? Verb::Accept : Verb::Decline};
}

bool shouldQuit(const View& view, Side side)
{
    const auto& [setup, state] = view;
    // It takes two turns to reach the edge, and at nightfall there is no need.
    if (state.turn + 2 < setup.figures.withdrawFrom || state.turn + 2 > setup.figures.turns)
        return false;
    const int own = strengthOf(view, side);
    const int enemy = strengthOf(view, opponent(side));
    if (own > enemy)
        return false;

    int lead = setup.scoring.score(state.states).leadOf(side);
    const Army& army = setup.armies[side];
    for (const PieceRange& pieces : {army.units, army.generals}) {
        for (const PieceId piece : pieces) {
            if (state.inPlay(piece))
                lead -= setup.scoring.pointsFor(piece, PieceState::Withdrawn)
                        - setup.scoring.pointsFor(piece, state.stateOf(piece));
        }
    }
    // The enemy is left to take what ground he likes.
    for (const Objective& objective : setup.scoring.objectives)
        lead -= objective.points;
    // Those who turn their backs will be struck on the way, and none will score again.
    int toll = 4;
    for (const Zone zone : state.held[side] & state.held[opponent(side)].around())
        toll += 2 * state[zone].units.size() + 2;
    return lead > toll || own * 7 < enemy;
}

} // namespace resolver::lost_battles
