#include "resolver/search/StrongCommander.h"

#include "resolver/core/Scoring.h"

#include <bit>
#include <cmath>

namespace resolver {
namespace {

/// No one question gets more than this part of a turn's thought.
constexpr int leastQuestionsInTurn = 5;
/// A rival that could not be tried about this often is not tried at all.
constexpr int linesPerRival = 8;
/// One that has made no difference in so many tries is taken to make none.
constexpr int triesWithoutDifference = 10;
// In standard errors, behind or ahead of the suggestion.
constexpr double clearlyWorse = 1.8;
constexpr double clearlyBetter = 1.5;
/// Less than this share of an average piece's value is no reason to break the adviser's line.
constexpr double leastGain = 0.05;

double valueOfAPiece(const Scoring& scoring)
{
    const PerSide<int> armies = scoring.fightingValues();
    return (armies.first + armies.second) / static_cast<double>(scoring.stakes.size());
}

} // namespace

/// A rival to the suggestion, and how much better it has done with the same luck.
struct StrongCommander::Trial
{
    Action action;
    int tries = 0;
    double sum = 0;
    double squares = 0;

    void add(double gain)
    {
        ++tries;
        sum += gain;
        squares += gain * gain;
    }
    /// How many standard errors it is ahead, were it really no better.
    double confidence() const { return squares > 0 ? sum / std::sqrt(squares) : 0; }
};

StrongCommander::StrongCommander(const Battle& battle, Thought thought)
    : m_stepsPerTurn(static_cast<std::int64_t>(thought) * 10 / battle.foresight().stepCost)
    , m_lookahead(battle)
    , m_adviser(battle.makeCommander(CommanderKind::Standard))
    , m_earlierPlans(battle.makeCommander(CommanderKind::Standard))
{
}

void StrongCommander::forget()
{
    m_adviser->forget();
    m_suggestion.reset();
    m_turn = {};
}

std::optional<Advice> StrongCommander::advise(const Position& position, Random random,
                                              const std::stop_token& stop)
{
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
    m_suggestion.reset();
    m_turn.stepsLeft -= advice.steps;
    m_turn.questionsLeft -= m_searched ? 1 : 0;
}

std::optional<Advice> StrongCommander::hint(const Position& position, Random random,
                                            const std::stop_token& stop)
{
    const std::optional<Seed> seed = prepare(position, random);
    if (!seed)
        return Advice{*m_suggestion};
    const std::int64_t steps = m_stepsPerTurn / 4;
    std::optional<Advice> advice = search(position, *seed, steps, stop);
    if (!advice)
        return std::nullopt;

    // The tries that picked the move flatter it, so its gain is measured with fresh luck.
    std::vector<Action> others = rivalsOf(position, random);
    others.push_back(*m_suggestion);
    std::erase(others, advice->action);
    double sum = 0;
    std::size_t tries = 0;
    for (std::int64_t spent = 0; spent < steps && !others.empty(); ++tries) {
        if (stop.stop_requested())
            return std::nullopt;
        const Seed luck = derive(derive(*seed, -1), tries);
        const Line advised = tryOut(position, advice->action, luck);
        const Line other = tryOut(position, others[tries % others.size()], luck);
        sum += advised.lead - other.lead;
        spent += advised.steps + other.steps;
    }
    if (tries > 0)
        advice->gain = sum / static_cast<double>(tries);
    return advice;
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
              .stepsLeft = m_stepsPerTurn - line.steps,
              .stepsPerLine = line.steps};
}

/// Other things to do with the same piece come first, and then those that the rules put forward.
std::vector<Action> StrongCommander::rivalsOf(const Position& position, Random& random) const
{
    const Question& question = position.question;
    std::vector<Action> rivals;
    const auto addShuffled = [&](const Question& asked) {
        std::vector<Action> actions;
        position.now.candidates(asked, actions);
        if (asked.finish)
            actions.push_back({*asked.finish});
        for (auto left = static_cast<int>(actions.size()); left > 0; --left) {
            std::swap(actions[random.below(left)], actions[left - 1]);
            const Action& action = actions[left - 1];
            if (action != *m_suggestion && std::ranges::count(rivals, action) == 0
                && !position.now.check(question, action))
                rivals.push_back(action);
        }
    };
    const Question aboutSuggested = question.about(m_suggestion->piece());
    addShuffled(aboutSuggested);
    if (aboutSuggested.piece != question.piece)
        addShuffled(question);
    return rivals;
}

/// Whether the adviser may take his suggestion as dealt with.
bool StrongCommander::followsPlan(const Action& option) const
{
    return option.piece() == m_suggestion->piece();
}

Line StrongCommander::tryOut(const Position& position, const Action& option, Seed seed)
{
    return m_lookahead.play(position, option, followsPlan(option) ? *m_adviser : *m_earlierPlans,
                            seed, position.now.foresight().turns);
}

/// Successive halving: each round has an equal share of the steps, and drops the worse half.
std::optional<Advice> StrongCommander::search(const Position& position, Seed seed,
                                              std::int64_t steps, const std::stop_token& stop)
{
    Advice advice{*m_suggestion};
    const auto affordable = steps / m_turn.stepsPerLine / linesPerRival;
    if (affordable < 2)
        return advice;

    Random random(seed);
    std::vector<Trial> trials;
    for (const Action& rival : rivalsOf(position, random)) {
        if (std::ssize(trials) + 1 < affordable)
            trials.push_back({rival});
    }

    for (int tries = 0; !trials.empty() && advice.steps < steps;) {
        const auto roundsLeft = static_cast<int>(std::bit_width(trials.size()));
        const std::int64_t roundEnd = advice.steps + (steps - advice.steps) / roundsLeft;
        do {
            const Seed luck = derive(seed, tries++);
            const Line usual = tryOut(position, *m_suggestion, luck);
            advice.steps += usual.steps;
            for (Trial& trial : trials) {
                if (stop.stop_requested())
                    return std::nullopt;
                const Line line = tryOut(position, trial.action, luck);
                trial.add(line.worth - usual.worth);
                advice.steps += line.steps;
            }
            std::erase_if(trials, [&](const Trial& trial) {
                return trial.confidence() < -clearlyWorse
                       || (tries >= triesWithoutDifference && trial.squares == 0);
            });
        } while (!trials.empty() && advice.steps < roundEnd);
        std::ranges::stable_sort(trials, std::greater(), &Trial::sum);
        trials.resize((trials.size() + 1) / 2);
    }
    if (!trials.empty() && trials.front().confidence() > clearlyBetter
        && trials.front().sum
               > trials.front().tries * leastGain * valueOfAPiece(*position.now.scoring()))
        advice.action = trials.front().action;
    return advice;
}

} // namespace resolver
