#pragma once

#include "resolver/core/Action.h"
#include "resolver/core/Random.h"
#include "resolver/core/Style.h"

namespace resolver {

class Battle;

enum class CommanderKind : std::uint8_t { Random, Reckless, Standard, Easy, Strong };

/// How much the strong commander may try out in one turn, in steps of the usual cost.
enum class Thought : std::int64_t { Full = 400'000 };

/// What a rule set tells the strong commander about itself.
struct Foresight
{
    /// How many turns it takes for a move to show its worth.
    int turns = 2;
    /// The work in one of its steps, in tenths of the usual.
    int stepCost = 10;
    /// The steps to add for each turn, for work that is done once in it.
    int stepsInTurn = 0;
    /// The most pieces for which those two hold. In a larger battle each step costs more.
    int pieces = 75;
    /// The share of his thought, per cent, that goes to choosing a Style. It is for rules whose
    /// standard commander has one.
    int onStyle = 0;
};

/// Thrown out of a battle between computers when the strong commander's thought is stopped.
struct Interrupted
{
};

/// A computer player for one side. It may keep plans between questions, but must answer legally
/// whenever it is first asked, even in the middle of a phase.
class Commander
{
public:
    virtual ~Commander() = default;

    virtual Action choose(const Battle& battle, const Question& question, Random& random) = 0;

    /// Drops its plans, because the battle has been rewound or begun again.
    virtual void forget() {}
    /// Takes over the plans of another of its kind or, if they cannot be copied, drops its own.
    virtual void adoptPlans(const Commander& /*other*/) { forget(); }
    /// It is part of his plans.
    virtual void adoptStyle(const Style& /*style*/) {}
};

} // namespace resolver
