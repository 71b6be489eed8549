#pragma once

#include "model/archive/Archive.h"
#include "model/events/KeptShows.h"

namespace tests {

/// An archive with one show, on Saturday 6 February 2027. Its slots are 9 to 1, 2 to 6, and 12 to
/// 3, which overlaps both. Its tables are two of 8 by 5 feet and one of 6 by 4.
class ShowArchive : public model::Archive
{
public:
    enum Time { Morning, Midday, Afternoon };

    ShowArchive();

    model::events::Show show() const;
    /// A run of a built-in scenario that has not been kept or playtested.
    model::events::Run run(const QString& scenario, Time time, int table) const;
    model::RowId keep(const model::events::Run& run);

private:
    model::RowId m_show = 0;
};

} // namespace tests
