#include "model/battles/Fight.h"

#include "model/rules/Wording.h"

using namespace resolver;

namespace model {

Fight::Fight(Scenario scenario, Seed seed, const Players& players)
    : m_scenario(std::move(scenario))
    , m_play(*m_scenario.start, seed, players)
{
}

Fight::Fight(Scenario scenario, Playthrough play)
    : m_scenario(std::move(scenario))
    , m_play(std::move(play))
{
    m_log.update(m_play, m_scenario, viewer());
}

Viewer Fight::viewer() const
{
    const auto& commanders = m_play.players().commanders;
    if (m_play.result() || (commanders.first && commanders.second))
        return Viewer::Umpire;
    if (commanders.first || commanders.second)
        return commanders.first ? Viewer::Second : Viewer::First;
    return m_revealed ? viewerOf(*m_revealed) : Viewer::Onlooker;
}

std::optional<Side> Fight::sideAsked() const
{
    if (m_play.question())
        return m_play.question()->side;
    if (m_play.deck())
        return m_play.deck()->side;
    return m_play.pool() ? std::optional(m_play.pool()->side) : std::nullopt;
}

std::optional<Side> Fight::sideToReveal() const
{
    return viewer() == Viewer::Onlooker && m_play.battle().hasSecrets() ? sideAsked()
                                                                        : std::nullopt;
}

bool Fight::awaitsHandOver() const
{
    const Question* question = m_play.question();
    return sideToReveal() && (m_play.deck() || (question && !question->inTheOpen));
}

void Fight::reveal()
{
    m_revealed = sideAsked();
    m_log.update(m_play, m_scenario, viewer());
}

void Fight::change(const std::function<void(Playthrough&)>& edit)
{
    edit(m_play);
    if (m_play.waiting() && sideAsked() != m_revealed)
        m_revealed.reset();
    m_log.update(m_play, m_scenario, viewer());
}

void Fight::playWhile(const std::function<bool()>& wanted, const std::stop_token& stop)
{
    change([&](Playthrough& play) {
        while (!stop.stop_requested() && wanted() && play.step(stop)) {
        }
    });
}

void Fight::step(const std::stop_token& stop)
{
    playWhile([this, before = m_play.events().size()] { return m_play.events().size() <= before; },
              stop);
}

void Fight::stepUntilThought()
{
    change([](Playthrough& play) {
        const std::size_t before = play.events().size();
        while (play.events().size() <= before && play.stepUntilThought()) {
        }
    });
}

void Fight::finishPhase(const std::stop_token& stop)
{
    // Phases in which nothing happens are passed over.
    step(stop);
    if (m_play.steps().empty() || m_play.waiting())
        return;
    playWhile(
        [&, phase = m_play.steps().back().moment] { return m_play.battle().moment() == phase; },
        stop);
}

void Fight::finish(const std::stop_token& stop)
{
    const Players players = m_play.players();
    Players computers{.thought = players.thought};
    for (const Side side : bothSides)
        computers.commanders[side] = players.commanders[side].value_or(CommanderKind::Standard);

    change([&](Playthrough& play) {
        // Handing over is the person's own answer, so that undo comes back to it.
        if (play.question())
            play.delegatePhase();
        else if (play.waiting())
            play.rollForPerson();
        // A commander who stays keeps his plans, so that the battle is the one that its seed gives.
        if (players.anyPerson())
            play.setPlayers(computers);
        while (!stop.stop_requested() && play.step(stop)) {
        }
        if (players.anyPerson())
            play.setPlayers(players);
    });
}

int Fight::turn() const
{
    return result() ? result()->turns : m_play.battle().moment().turn;
}

Frame Fight::frameFor(Viewer reader, std::size_t index) const
{
    const std::vector<Playthrough::Step>& steps = m_play.steps();
    const bool present = index == steps.size();
    Frame frame;
    if (present) {
        frame.board = m_play.battle().board(reader);
        frame.events = eventsOfPhase(reader, index, m_play.events().size());
    } else {
        frame.board = m_play.battleAfter(index)->board(reader);
        frame.events = eventsOfPhase(reader, index, index == 0 ? 0 : steps[index - 1].eventEnd);
    }

    if (present && result())
        frame.caption = verdict(*result(), roster());
    else if (present && m_play.waiting())
        frame.caption = m_scenario.wording->moment(m_play.battle().moment());
    else if (index == 0)
        frame.caption = QCoreApplication::translate("Fight", "The armies are drawn up");
    else
        frame.caption = m_scenario.wording->moment(steps[index - 1].moment);
    return frame;
}

QStringList Fight::counters(const Board& board, Side side) const
{
    QStringList words;
    for (const Counter& counter : board.counters) {
        if (counter.side == side)
            words.append(m_scenario.wording->counter(counter));
    }
    return words;
}

/// Those of the last phase in which anything happened, and every earlier removal.
std::vector<Event> Fight::eventsOfPhase(Viewer reader, std::size_t stepCount,
                                        std::size_t eventEnd) const
{
    const std::vector<Playthrough::Step>& steps = m_play.steps();
    auto first = std::ranges::lower_bound(steps.begin(),
                                          steps.begin() + static_cast<std::ptrdiff_t>(stepCount),
                                          eventEnd, {}, &Playthrough::Step::eventEnd);
    const Moment phase = first == steps.end() ? m_play.battle().moment() : first->moment;
    while (first != steps.begin() && std::prev(first)->moment == phase)
        --first;

    std::vector<Event> events;
    const std::size_t phaseStart = first == steps.begin() ? 0 : std::prev(first)->eventEnd;
    for (std::size_t i = 0; i < eventEnd; ++i) {
        const Event& event = m_play.events()[i];
        if ((i >= phaseStart || event.cue == Cue::Removal) && event.visibleTo(reader))
            events.push_back(event);
    }
    return events;
}

} // namespace model
