#include "resolver/play/Playthrough.h"

namespace resolver {

Playthrough::Playthrough(const Battle& start, Seed seed, const Players& players)
    : m_seed(seed)
    , m_luck(seed)
    , m_battle(start.clone())
{
    m_checkpoints.push_back({0, start.clone()});
    setPlayers(players);
}

void Playthrough::setPlayers(const Players& players)
{
    m_players = players;
    m_delegated = {};
    m_strong = {};
    m_pondered.reset();
    for (const Side side : bothSides) {
        m_commanders[side] =
            m_battle->makeCommander(players.commanders[side].value_or(CommanderKind::Standard));
        if (players.commanders[side] == CommanderKind::Strong)
            m_strong[side] = std::make_shared<StrongCommander>(*m_battle, players.thought);
    }
    const bool stillAsked = (question() && !players.commanders[question()->side])
                            || (pool() && players.realDice) || (deck() && players.realCards);
    if (!stillAsked)
        m_suspension.reset();
}

void Playthrough::resume(Tape tape, std::size_t stepCount, std::vector<std::size_t> takebacks)
{
    m_tape = std::move(tape);
    replayTo(stepCount);
    if (m_steps.size() != stepCount
        || (!m_midStep && endOf(stepCount).tapeEnd.answers != m_tape.size()))
        throw BadTape{endOf(m_steps.size()).tapeEnd.answers};
    m_takebacks = std::move(takebacks);
}

void Playthrough::replayTo(std::size_t stepCount)
{
    while (m_steps.size() < stepCount && play({})) {
    }
    // The tape may go on into an unfinished step, whose events have been seen already.
    if (endOf(m_steps.size()).tapeEnd.answers < m_tape.size())
        play({});
    m_suspension.reset();
}

bool Playthrough::step(const std::stop_token& stop)
{
    while (!stepUntilThought()) {
        const std::optional<Advice> advice = needsThought() ? deliberation()(stop) : std::nullopt;
        if (!advice)
            return false;
        follow(*advice);
    }
    return true;
}

template <typename Think>
Deliberation Playthrough::deliberationOn(const Suspension& suspension, Think think) const
{
    const auto first = static_cast<std::ptrdiff_t>(endOf(m_steps.size()).tapeEnd.answers);
    return [think, stepStart = std::shared_ptr(battleAfter(m_steps.size())),
            answers = Tape(m_tape.begin() + first, m_tape.end()),
            now = std::shared_ptr(m_battle->clone()),
            question = std::get<Question>(suspension.request),
            whims = m_luck.whims(suspension.position.choices())](const std::stop_token& stop) {
        return think(Position{*stepStart, answers, *now, question}, whims, stop);
    };
}

Deliberation Playthrough::deliberation() const
{
    const Side side = std::get<Question>(m_pondered->request).side;
    return deliberationOn(*m_pondered, std::bind_front(&StrongCommander::advise, m_strong[side]));
}

void Playthrough::follow(const Advice& advice)
{
    m_strong[std::get<Question>(m_pondered->request).side]->played(advice);
    m_pondered.reset();
    append({advice.action});
}

Deliberation Playthrough::hint() const
{
    assert(question());
    const auto adviser = std::make_shared<StrongCommander>(*m_battle, m_players.thought);
    return deliberationOn(*m_suspension, std::bind_front(&StrongCommander::hint, adviser));
}

bool Playthrough::stepUntilThought()
{
    return play([this](const Request& request, TapePosition at) { supply(request, at); });
}

bool Playthrough::play(const TapeTable::Supplier& supplier)
{
    const Step last = endOf(m_steps.size());
    if (m_midStep) {
        m_battle->restore(*battleAfter(m_steps.size()));
        m_events.resize(last.eventEnd);
        m_midStep = false;
    }
    m_suspension.reset();
    m_pondered.reset();
    if (m_battle->result())
        return false;

    const Moment moment = m_battle->moment();
    TapeTable table(*m_battle, m_luck, m_tape, last.tapeEnd, &m_events, supplier);
    try {
        m_midStep = true;
        m_battle->step(table);
        m_midStep = false;
    } catch (const Suspension& suspension) {
        (isForStrong(suspension.request) ? m_pondered : m_suspension) = suspension;
        return false;
    }
    m_steps.push_back({moment, table.position(), m_events.size()});
    if (m_battle->moment() != moment) {
        m_checkpoints.push_back({m_steps.size(), m_battle->clone()});
        m_delegated = {};
    }
    return true;
}

void Playthrough::supply(const Request& request, TapePosition position)
{
    if (isForStrong(request))
        return;
    if (const auto* asked = std::get_if<Question>(&request)) {
        if (m_players.commanders[asked->side] || m_delegated[asked->side] || isIdleBluff(*asked))
            append({commandersChoice(*asked, position)});
    } else if (const auto* cards = std::get_if<Deck>(&request)) {
        if (!m_players.realCards)
            append({m_luck.draw(*cards, position.rolls)});
    } else if (!m_players.realDice) {
        append({m_luck.roll(std::get<Pool>(request), position.rolls)});
    }
}

bool Playthrough::isForStrong(const Request& request) const
{
    const auto* asked = std::get_if<Question>(&request);
    return asked && m_strong[asked->side];
}

bool Playthrough::isIdleBluff(const Question& question) const
{
    if (!question.mayBeBluff || !m_players.commanders[opponent(question.side)])
        return false;
    std::vector<Action> answers;
    m_battle->candidates(question, answers);
    return answers.size() == 1;
}

Action Playthrough::commandersChoice(const Question& question, TapePosition position)
{
    Random whims = m_luck.whims(position.choices());
    return m_commanders[question.side]->choose(*m_battle, question, whims);
}

void Playthrough::append(const Answer& answer)
{
    m_tape.push_back(answer);
    m_undone.clear();
}

const Question* Playthrough::question() const
{
    return m_suspension ? std::get_if<Question>(&m_suspension->request) : nullptr;
}

const Pool* Playthrough::pool() const
{
    return m_suspension ? std::get_if<Pool>(&m_suspension->request) : nullptr;
}

const Deck* Playthrough::deck() const
{
    return m_suspension ? std::get_if<Deck>(&m_suspension->request) : nullptr;
}

Objection Playthrough::answer(const Action& action)
{
    assert(question());
    const Objection objection = m_battle->check(*question(), action);
    if (!objection) {
        append({action, true});
        stepUntilThought();
    }
    return objection;
}

bool Playthrough::answer(const Roll& roll)
{
    assert(pool());
    if (!pool()->accepts(roll))
        return false;
    append({roll, true});
    stepUntilThought();
    return true;
}

bool Playthrough::answer(CardId card)
{
    assert(deck());
    if (!deck()->accepts(card))
        return false;
    append({card, true});
    stepUntilThought();
    return true;
}

void Playthrough::rollForPerson()
{
    if (deck())
        answer(m_luck.draw(*deck(), m_suspension->position.rolls));
    else
        answer(m_luck.roll(*pool(), m_suspension->position.rolls));
}

void Playthrough::delegatePhase()
{
    const Side side = question()->side;
    m_delegated[side] = true;
    m_commanders[side]->forget();
    append({commandersChoice(*question(), m_suspension->position), true});
    stepUntilThought();
}

std::optional<Playthrough::UndoPoint> Playthrough::undoPoint() const
{
    if (m_players.anyPerson()) {
        const auto last =
            std::find_if(m_tape.rbegin(), m_tape.rend(), std::mem_fn(&Answer::byPerson));
        if (last == m_tape.rend())
            return std::nullopt;
        const auto answers = static_cast<std::size_t>(m_tape.rend() - last - 1);
        const auto firstLost = std::ranges::upper_bound(
            m_steps, answers, {}, [](const Step& step) { return step.tapeEnd.answers; });
        return UndoPoint{answers, static_cast<std::size_t>(firstLost - m_steps.begin())};
    }

    // Steps in which nothing happened go with the one before them.
    if (m_events.empty())
        return std::nullopt;
    const auto firstLost = std::ranges::lower_bound(m_steps, m_events.size(), {}, &Step::eventEnd);
    const auto stepCount = static_cast<std::size_t>(firstLost - m_steps.begin());
    return UndoPoint{endOf(stepCount).tapeEnd.answers, stepCount};
}

void Playthrough::undo()
{
    const std::optional<UndoPoint> point = undoPoint();
    if (!point)
        return;
    const auto cut = m_tape.begin() + static_cast<std::ptrdiff_t>(point->answers);
    const auto isLuck = [](const Answer& answer) {
        return !std::holds_alternative<Action>(answer.value);
    };
    const auto reveals = [this] {
        return std::ranges::count_if(m_events, [](const Event& event) {
            return event.cue == Cue::Reveal || event.cue == Cue::Ambush;
        });
    };
    const bool sawLuck = std::any_of(cut, m_tape.end(), isLuck);
    const auto revealsSeen = reveals();

    m_undone.push_back({Tape(cut, m_tape.end()), m_steps.size(), waiting(), m_takebacks});
    m_tape.erase(cut, m_tape.end());
    m_steps.resize(point->stepCount);
    while (m_checkpoints.back().stepCount > point->stepCount)
        m_checkpoints.pop_back();
    m_battle->restore(*battleAfter(m_steps.size()));
    m_events.resize(endOf(m_steps.size()).eventEnd);
    m_midStep = false;
    m_suspension.reset();
    if (m_players.anyPerson())
        play({});
    setPlayers(m_players);

    const bool forgotten =
        std::erase_if(m_takebacks, [this](auto at) { return at >= m_events.size(); });
    if (forgotten || (m_players.anyPerson() && (sawLuck || reveals() < revealsSeen)))
        m_takebacks.push_back(m_events.size());
}

void Playthrough::redo()
{
    if (m_undone.empty())
        return;
    const Undone undone = std::move(m_undone.back());
    m_undone.pop_back();
    m_tape.insert(m_tape.end(), undone.tail.begin(), undone.tail.end());
    m_takebacks = undone.takebacks;
    replayTo(undone.stepCount);
    if (undone.wasWaiting)
        play({});
    setPlayers(m_players);
}

std::unique_ptr<Battle> Playthrough::battleAfter(std::size_t stepCount) const
{
    const Checkpoint& checkpoint =
        *std::prev(std::ranges::upper_bound(m_checkpoints, stepCount, {}, &Checkpoint::stepCount));
    std::unique_ptr<Battle> battle = checkpoint.battle->clone();
    TapeTable table(*battle, m_luck, m_tape, endOf(checkpoint.stepCount).tapeEnd);
    for (std::size_t played = checkpoint.stepCount; played < stepCount; ++played)
        battle->step(table);
    return battle;
}

std::optional<Result> Playthrough::result() const
{
    return m_midStep ? std::nullopt : m_battle->result();
}

Playthrough::Step Playthrough::endOf(std::size_t stepCount) const
{
    return stepCount == 0 ? Step{} : m_steps[stepCount - 1];
}

} // namespace resolver
