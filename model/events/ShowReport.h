#pragma once

#include "model/events/Show.h"

namespace model::events {

/// A show's games and results in words, for the window and the command line alike. The first row of
/// each table is its headings.
class ShowReport
{
    Q_DECLARE_TR_FUNCTIONS(ShowReport)

public:
    using Table = QList<QStringList>;

    static Table schedule(const Show& show);
    static Table standings(const Show& show);
    static Table matches(const Show& show);
    /// A row for each run that has been played.
    static Table againstForecast(const Show& show);

    /// Who plays each side.
    static QString seating(const Run& run);
    /// Who should win and how long it should take, in a sentence.
    static QString forecast(const Run& run);
};

} // namespace model::events
