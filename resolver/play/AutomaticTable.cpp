#include "resolver/play/AutomaticTable.h"

namespace resolver {

AutomaticTable::AutomaticTable(const Battle& start, PerSide<CommanderKind> commanders,
                               std::vector<Event>* events)
    : Table(events)
    , m_start(start)
    , m_battle(start.clone())
    , m_commanders{start.makeCommander(commanders.first), start.makeCommander(commanders.second)}
{
    for (const Side side : bothSides) {
        if (commanders[side] == CommanderKind::Strong) {
            m_strong[side] = std::make_unique<StrongCommander>(start, Thought::Full);
            m_stepStart = start.clone();
        }
    }
}

void AutomaticTable::limitThought(Thought thought, const std::stop_token& stop)
{
    m_stop = stop;
    for (const Side side : bothSides) {
        if (m_strong[side])
            m_strong[side] = std::make_unique<StrongCommander>(m_start, thought);
    }
}

void AutomaticTable::begin(Seed seed)
{
    m_battle->restore(m_start);
    m_luck = Luck(seed);
    m_rolls = 0;
    m_choices = 0;
    for (const Side side : bothSides) {
        m_commanders[side]->forget();
        if (m_strong[side])
            m_strong[side]->forget();
    }
}

void AutomaticTable::step()
{
    if (m_stop.stop_requested()) [[unlikely]]
        throw Interrupted();
    if (m_stepStart) [[unlikely]] {
        m_stepStart->restore(*m_battle);
        m_answersInStep.clear();
    }
    m_battle->step(*this);
}

Result AutomaticTable::fight(Seed seed)
{
    begin(seed);
    for (;;) {
        if (const std::optional<Result> result = m_battle->result())
            return *result;
        step();
    }
}

Roll AutomaticTable::roll(const Pool& pool)
{
    if (m_stepStart) [[unlikely]]
        m_answersInStep.push_back({m_luck.roll(pool, m_rolls)});
    return m_luck.roll(pool, m_rolls++);
}

Action AutomaticTable::choose(const Question& question)
{
    Random whims = m_luck.whims(m_choices++);
    if (m_stepStart) [[unlikely]]
        return chooseBesideStrong(question, whims);
    return m_commanders[question.side]->choose(*m_battle, question, whims);
}

Action AutomaticTable::chooseBesideStrong(const Question& question, Random& whims)
{
    Action action;
    if (StrongCommander* strong = m_strong[question.side].get()) {
        const std::optional<Advice> advice =
            strong->advise({*m_stepStart, m_answersInStep, *m_battle, question}, whims, m_stop);
        if (!advice)
            throw Interrupted();
        strong->played(*advice);
        action = advice->action;
    } else {
        action = m_commanders[question.side]->choose(*m_battle, question, whims);
    }
    m_answersInStep.push_back({action});
    return action;
}

} // namespace resolver
