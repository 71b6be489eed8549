#pragma once

#include "resolver/search/Rivals.h"
#include "resolver/search/StyleSearch.h"

namespace resolver {

struct Advice
{
    Action action;
    /// Those spent on finding it.
    std::int64_t steps = 0;
    /// In a hint, the victory points that it should gain over an average one of the other choices.
    /// None if there is no other.
    std::optional<double> gain{};
};

/// Plays one side under any rules. The standard commander suggests a move; this one tries it and
/// its rivals in a Lookahead, and keeps to it unless another is clearly better. Where the rules
/// give that adviser a choice of styles, it first finds the one that suits the battle.
///
/// It works from what its side may know and from the random numbers that it is given, and counts
/// its thought in steps. So it always does the same in the same situation.
class StrongCommander
{
public:
    StrongCommander(const Battle& battle, Thought thought);

    /// Nothing, if it is stopped. Until it is told what was played it must be asked the same again,
    /// and will give the same answer.
    std::optional<Advice> advise(const Position& position, Random random,
                                 const std::stop_token& stop = {});
    void played(const Advice& advice);

    /// For a person: having chosen a style, it spends half a turn's thought on the one question.
    std::optional<Advice> hint(const Position& position, Random random,
                               const std::stop_token& stop = {});

    void forget();

private:
    struct Trial
    {
        Action rival;
        Gains gains{};
    };
    /// What it makes of the turn, from one look ahead at its first question.
    struct Turn
    {
        int number = -1;
        int questionsLeft = 0;
        std::int64_t stepsLeft = 0;
        std::int64_t stepsPerLine = 0;
    };

    bool chooseStyle(const Position& position, Random random, const std::stop_token& stop);
    std::optional<Seed> prepare(const Position& position, Random random);
    void surveyTurn(const Position& position, Seed seed);
    bool followsPlan(const Action& option) const;
    Line tryOut(const Position& position, const Action& option, Seed seed, int nth);
    std::optional<Advice> search(const Position& position, Seed seed, std::int64_t steps,
                                 const std::stop_token& stop);

    std::int64_t m_stepsPerTurn;
    /// Those of them that go to choosing the adviser's style.
    std::int64_t m_stepsOnStyle;
    StyleSearch m_styles;
    int m_turnOfStyle = -1;
    Lookahead m_lookahead;
    Rivals m_rivals;
    std::unique_ptr<Commander> m_adviser;
    /// Holds the adviser's plans as they were before he made the suggestion.
    std::unique_ptr<Commander> m_earlierPlans;
    std::optional<Action> m_suggestion;
    bool m_searched = false;
    /// Those of the last search, to be learnt from once its move is played.
    std::vector<Trial> m_trials;
    Turn m_turn;
};

} // namespace resolver
