#include "resolver/search/StrongCommander.h"

#include "resolver/core/Scoring.h"

#include <bit>

namespace resolver {
namespace {

/// No one question gets more than this part of a turn's thought.
constexpr int leastQuestionsInTurn = 5;
/// A rival that could not be tried about this often is not tried at all.
constexpr int linesPerRival = 12;
/// One that has made no difference in so many tries is taken to make none.
constexpr int triesWithoutDifference = 10;
// In standard errors, behind or ahead of the suggestion.
constexpr double clearlyWorse = 1.8;
constexpr double clearlyBetter = 1.4;
/// Less than this share of an average piece's value is no reason to break the adviser's line.
constexpr double leastGain = 0.04;
/// How moves of its kind have done before counts for so many tries.
constexpr int triesOfExperience = 15;

std::int64_t stepsFor(Thought thought, const Battle& battle)
{
    const Foresight foresight = battle.foresight();
    const auto pieces =
        std::max<std::int64_t>(std::ssize(battle.scoring()->stakes), foresight.pieces);
    return static_cast<std::int64_t>(thought) * 10 / foresight.stepCost * foresight.pieces / pieces;
}

bool isHopeless(const Gains& gains)
{
    return gains.confidence() < -clearlyWorse
           || (gains.tries >= triesWithoutDifference && gains.squares == 0);
}

bool isClearlyBetter(const Gains& gains, double usualGain, const Scoring& scoring)
{
    const PerSide<int> armies = scoring.fightingValues();
    const double piece =
        (armies.first + armies.second) / static_cast<double>(scoring.stakes.size());
    const double expected =
        (gains.sum + usualGain * triesOfExperience) / (gains.tries + triesOfExperience);
    return gains.confidence() > clearlyBetter && expected > piece * leastGain;
}

} // namespace

StrongCommander::StrongCommander(const Battle& battle, Thought thought)
    : m_stepsPerTurn(stepsFor(thought, battle))
    , m_stepsOnStyle(m_stepsPerTurn * battle.foresight().onStyle / 100)
    , m_lookahead(battle)
    , m_adviser(battle.makeCommander(CommanderKind::Standard))
    , m_earlierPlans(battle.makeCommander(CommanderKind::Standard))
{
}

void StrongCommander::forget()
{
    m_adviser->forget();
    m_suggestion.reset();
    m_rivals.forget();
    m_trials.clear();
    m_turn = {};
    m_styles = {};
    m_turnOfStyle = -1;
}

std::optional<Advice> StrongCommander::advise(const Position& position, Random random,
                                              const std::stop_token& stop)
{
    if (!chooseStyle(position, random, stop))
        return std::nullopt;
    const std::optional<Seed> seed = prepare(position, random);
    if (!seed)
        return Advice{*m_suggestion};
    const std::int64_t share = m_turn.stepsLeft / std::max(m_turn.questionsLeft, 2);
    return search(position, *seed, std::min(share, m_stepsPerTurn / leastQuestionsInTurn), stop);
}

void StrongCommander::played(const Advice& advice)
{
    if (!followsPlan(advice.action))
        m_adviser->adoptPlans(*m_earlierPlans);
    for (const Trial& trial : std::exchange(m_trials, {}))
        m_rivals.learn(*m_suggestion, trial.rival, trial.gains);
    m_suggestion.reset();
    m_turn.stepsLeft -= advice.steps;
    m_turn.questionsLeft -= m_searched ? 1 : 0;
}

std::optional<Advice> StrongCommander::hint(const Position& position, Random random,
                                            const std::stop_token& stop)
{
    if (!chooseStyle(position, random, stop))
        return std::nullopt;
    const std::optional<Seed> seed = prepare(position, random);
    if (!seed)
        return Advice{*m_suggestion};
    const std::int64_t steps = m_stepsPerTurn / 4;
    std::optional<Advice> advice = search(position, *seed, steps, stop);
    if (!advice)
        return std::nullopt;

    // The tries that picked the move flatter it, so its gain is measured with fresh luck.
    std::vector<Action> others =
        m_rivals.to(*m_suggestion, position.now, position.question, random);
    others.push_back(*m_suggestion);
    std::erase(others, advice->action);
    double sum = 0;
    int tries = 0;
    const Seed fresh = derive(*seed, -1);
    for (std::int64_t spent = 0; spent < steps && !others.empty(); ++tries) {
        if (stop.stop_requested())
            return std::nullopt;
        const Line advised = tryOut(position, advice->action, fresh, tries);
        const Line other = tryOut(position, others[tries % others.size()], fresh, tries);
        sum += advised.lead - other.lead;
        spent += advised.steps + other.steps;
    }
    if (tries > 0)
        advice->gain = sum / tries;
    return advice;
}

/// At his first question of a turn. False if he is stopped, and then nothing has changed.
bool StrongCommander::chooseStyle(const Position& position, Random random,
                                  const std::stop_token& stop)
{
    const int turn = position.now.moment().turn;
    if (m_stepsOnStyle == 0 || m_turnOfStyle == turn || position.question.interruptsMove)
        return true;
    m_earlierPlans->adoptPlans(*m_adviser);
    const std::optional<Style> style =
        m_styles.run(position, m_lookahead, *m_earlierPlans, m_stepsOnStyle, random, stop);
    if (!style)
        return false;
    m_turnOfStyle = turn;
    m_adviser->adoptStyle(*style);
    return true;
}

/// Takes the adviser's suggestion, and returns the seed of the search if there is to be one.
std::optional<Seed> StrongCommander::prepare(const Position& position, Random random)
{
    const Seed seed{Random(random).below(std::numeric_limits<int>::max())};
    if (!m_suggestion) {
        m_earlierPlans->adoptPlans(*m_adviser);
        m_suggestion = m_adviser->choose(position.now, position.question, random);
    }
    m_searched = !position.question.interruptsMove;
    if (!m_searched)
        return std::nullopt;
    if (m_turn.number != position.now.moment().turn)
        surveyTurn(position, seed);
    return seed;
}

void StrongCommander::surveyTurn(const Position& position, Seed seed)
{
    const Foresight foresight = position.now.foresight();
    const Line line = m_lookahead.play(position, *m_suggestion, *m_adviser, seed, foresight.turns);
    m_turn = {.number = position.now.moment().turn,
              .questionsLeft = line.questions,
              .stepsLeft = m_stepsPerTurn - m_stepsOnStyle - line.steps,
              .stepsPerLine = line.steps};
}

/// Whether the adviser may take his suggestion as dealt with.
bool StrongCommander::followsPlan(const Action& option) const
{
    return option.piece() == m_suggestion->piece();
}

Line StrongCommander::tryOut(const Position& position, const Action& option, Seed seed, int nth)
{
    return m_lookahead.play(position, option, followsPlan(option) ? *m_adviser : *m_earlierPlans,
                            derive(seed, nth), position.now.foresight().turns);
}

/// Successive halving: each round has an equal share of the steps, and drops the worse half.
std::optional<Advice> StrongCommander::search(const Position& position, Seed seed,
                                              std::int64_t steps, const std::stop_token& stop)
{
    Advice advice{*m_suggestion};
    m_trials.clear();
    const std::int64_t affordable = steps / m_turn.stepsPerLine / linesPerRival - 1;
    if (affordable < 1)
        return advice;

    Random random(seed);
    for (const Action& rival :
         m_rivals.to(*m_suggestion, position.now, position.question, random)) {
        if (std::ssize(m_trials) < affordable)
            m_trials.push_back({rival});
    }
    std::vector<Trial*> runners;
    runners.reserve(m_trials.size());
    for (Trial& trial : m_trials)
        runners.push_back(&trial);

    for (int tries = 0; !runners.empty() && advice.steps < steps;) {
        const auto roundsLeft = static_cast<int>(std::bit_width(runners.size()));
        const std::int64_t roundEnd = advice.steps + (steps - advice.steps) / roundsLeft;
        do {
            const Line usual = tryOut(position, *m_suggestion, seed, tries);
            advice.steps += usual.steps;
            for (Trial* trial : runners) {
                if (stop.stop_requested())
                    return std::nullopt;
                const Line line = tryOut(position, trial->rival, seed, tries);
                trial->gains.add(line.worth - usual.worth);
                advice.steps += line.steps;
            }
            ++tries;
            std::erase_if(runners, [](const Trial* trial) { return isHopeless(trial->gains); });
        } while (!runners.empty() && advice.steps < roundEnd);
        std::ranges::stable_sort(runners, std::greater(),
                                 [](const Trial* trial) { return trial->gains.sum; });
        runners.resize((runners.size() + 1) / 2);
    }
    if (runners.empty())
        return advice;
    const Trial& best = *runners.front();
    if (isClearlyBetter(best.gains, m_rivals.usualGain(*m_suggestion, best.rival),
                        *position.now.scoring()))
        advice.action = best.rival;
    return advice;
}

} // namespace resolver
