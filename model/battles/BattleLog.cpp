#include "model/battles/BattleLog.h"

#include "model/rules/Wording.h"

using namespace resolver;

namespace model {

void BattleLog::update(const Playthrough& play, const Scenario& scenario, Viewer viewer)
{
    const std::vector<Playthrough::Step>& steps = play.steps();
    const std::vector<Event>& events = play.events();
    const bool hasSecrets = viewer != m_viewer && std::ranges::any_of(events, &Event::secret);
    m_viewer = viewer;
    const bool rewritten = std::exchange(m_takebacks, play.takebacks()) != play.takebacks();
    const bool remeasured = std::exchange(m_unit, lengthUnit()) != lengthUnit();
    m_bookmarks.resize(
        hasSecrets || rewritten || remeasured ? 0 : std::min(m_bookmarks.size(), steps.size()));

    Bookmark mark = m_bookmarks.empty() ? Bookmark() : m_bookmarks.back();
    m_lines.resize(mark.lineCount);
    const auto noteTakeback = [&](std::size_t position, std::size_t frame) {
        if (std::ranges::binary_search(m_takebacks, position))
            m_lines.push_back(
                {LogLine::Kind::Note,
                 tr("Play was taken back to here after dice or a secret had been seen."), frame});
    };

    // One pass more than there are steps takes in the step that is still being played.
    for (std::size_t step = m_bookmarks.size(); step <= steps.size(); ++step) {
        const bool whole = step < steps.size();
        const std::size_t frame = std::min(step + 1, steps.size());
        const Moment moment = whole ? steps[step].moment : play.battle().moment();
        const std::size_t end = whole ? steps[step].eventEnd : events.size();
        for (std::size_t i = step == 0 ? 0 : steps[step - 1].eventEnd; i < end; ++i) {
            noteTakeback(i, frame);
            if (!events[i].visibleTo(viewer))
                continue;
            if (std::exchange(mark.heading, moment) != moment)
                m_lines.push_back(
                    {LogLine::Kind::Heading, scenario.wording->moment(moment), frame});
            m_lines.push_back(
                {LogLine::Kind::Event, scenario.wording->sentence(events[i]), frame, events[i]});
        }
        mark.lineCount = m_lines.size();
        if (whole)
            m_bookmarks.push_back(mark);
    }

    noteTakeback(events.size(), steps.size());
    if (const std::optional<Result> result = play.result())
        m_lines.push_back(
            {LogLine::Kind::Heading, verdict(*result, scenario.roster), steps.size()});
}

} // namespace model
