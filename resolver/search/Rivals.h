#pragma once

#include "resolver/core/Battle.h"
#include "resolver/search/Gains.h"

#include <map>

namespace resolver {

/// Finds what else might be done than the suggested move. There is seldom time to try it all, so
/// this learns, as the battle goes on, which kinds of move are worth trying in place of which.
class Rivals
{
public:
    /// The most promising first: a move of each kind, then a second of each, and so on.
    std::vector<Action> to(const Action& suggestion, const Battle& battle, const Question& question,
                           Random& random) const;

    /// The mean so far for moves of its kind, or 0.
    double usualGain(const Action& suggestion, const Action& rival) const;

    void learn(const Action& suggestion, const Action& rival, const Gains& gains);
    void forget() { m_experience.clear(); }

private:
    /// The suggestion's verb, the rival's, and whether they move the same piece.
    using Kind = std::tuple<VerbCode, VerbCode, bool>;

    static Kind kindOf(const Action& suggestion, const Action& rival);

    std::map<Kind, Gains> m_experience;
};

} // namespace resolver
