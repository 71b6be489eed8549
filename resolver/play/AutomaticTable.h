#pragma once

#include "resolver/search/StrongCommander.h"

namespace resolver {

/// Fights one battle after another between computer commanders, with no tape, reusing one state.
class AutomaticTable : public Table
{
public:
    /// `start` must outlive the table. Events, if wanted, are appended to the list given.
    AutomaticTable(const Battle& start, PerSide<CommanderKind> commanders,
                   std::vector<Event>* events = nullptr);

    /// The thought is a strong commander's. After a stop, whoever commands, a step throws
    /// Interrupted.
    void limitThought(Thought thought, const std::stop_token& stop = {});

    Result fight(Seed seed);

    // The same a step at a time, for one who wants to watch.
    void begin(Seed seed);
    void step();
    const Battle& battle() const { return *m_battle; }

    Roll roll(const Pool& pool) override;
    Action choose(const Question& question) override;

private:
    Action chooseBesideStrong(const Question& question, Random& whims);

    const Battle& m_start;
    std::unique_ptr<Battle> m_battle;
    PerSide<std::unique_ptr<Commander>> m_commanders;
    Luck m_luck{Seed{}};
    std::size_t m_rolls = 0;
    std::size_t m_choices = 0;

    // The rest serve strong commanders, and are null or empty if there is none.
    PerSide<std::unique_ptr<StrongCommander>> m_strong;
    std::unique_ptr<Battle> m_stepStart;
    Tape m_answersInStep;
    std::stop_token m_stop;
};

} // namespace resolver
