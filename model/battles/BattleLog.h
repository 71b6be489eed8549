#pragma once

#include "model/base/Lengths.h"
#include "model/battles/Story.h"
#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

namespace model {

/// A playthrough's events as sentences under headings, as one viewer may read them.
class BattleLog
{
    Q_DECLARE_TR_FUNCTIONS(BattleLog)

public:
    /// Call it after each change to the playthrough. It words only what is new.
    void update(const resolver::Playthrough& play, const Scenario& scenario,
                resolver::Viewer viewer);

    const std::vector<LogLine>& lines() const { return m_lines; }

private:
    /// How the log stood after a step.
    struct Bookmark
    {
        std::size_t lineCount = 0;
        std::optional<resolver::Moment> heading;
    };

    std::vector<LogLine> m_lines;
    std::vector<Bookmark> m_bookmarks;
    resolver::Viewer m_viewer = resolver::Viewer::Umpire;
    std::vector<std::size_t> m_takebacks;
    LengthUnit m_unit{};
};

} // namespace model
