#pragma once

#include "model/events/Show.h"

namespace model {
struct ScoreSheet;
}

namespace model::events {

/// Shows in the archive. Writes belong inside an edit, and everything throws InputError.
class KeptShows
{
    Q_DECLARE_TR_FUNCTIONS(KeptShows)

public:
    struct Entry
    {
        RowId id = 0;
        QString name;
        QDate firstDay;
    };

    /// The latest first.
    static QList<Entry> list(const Database& database);
    /// The one whose name is, or failing that alone contains, what was typed.
    static RowId named(const Database& database, const QString& typed);
    static std::optional<Show> load(const Database& database, RowId id);

    /// With its tables and times, but not its runs. A run whose table or time has gone has none.
    static RowId save(Database& database, const Show& show);
    /// Score sheets outlive their runs.
    static void remove(Database& database, RowId id);

    static RowId saveRun(Database& database, RowId show, const Run& run);
    static void removeRun(Database& database, RowId id);

    /// The run's score sheet as it was kept, or else a fresh one.
    static ScoreSheet sheetOf(const Database& database, const Show& show, const Run& run);
    static void saveResult(Database& database, const Run& run, const ScoreSheet& sheet,
                           int turnsPlayed);
    static void removeResult(Database& database, const Run& run);
};

} // namespace model::events
