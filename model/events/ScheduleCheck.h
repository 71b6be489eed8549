#pragma once

#include "model/events/Show.h"
#include "model/fielding/Stock.h"

namespace model::events {

struct Warning
{
    enum class Kind {
        Unplaced,
        SameTable,
        SameFigures,
        SamePlayer,
        SmallTable,
        Overrun,
        Unreadable
    };

    Kind kind{};
    QList<RowId> runs;
    QString text;

    /// For JSON.
    QString key() const;
};

/// What would go wrong on the day. It reads every scenario and the whole collection, so it is work
/// for the background.
class ScheduleCheck
{
    Q_DECLARE_TR_FUNCTIONS(ScheduleCheck)

public:
    ScheduleCheck(const Database& database, const Show& show);

    const QList<Warning>& warnings() const { return m_warnings; }

private:
    using Group = QList<const Run*>;

    void checkPlace(const Run& run);
    void checkLength(const Run& run);
    void checkTable(const Run& run, const Group& rivals);
    void checkPlayers(const Run& run, const Group& rivals);
    void checkFigures(const Group& together);
    void checkSharing(const Group& sharers);
    const Fielding& fieldingOf(const Run& run);
    Group rivalsOf(QList<Run>::const_iterator run) const;
    QList<Group> groupsAtOnce() const;
    QString nameOf(const Run& run) const;
    void warn(Warning::Kind kind, const Group& runs, const QString& text);

    const Database& m_database;
    const Show& m_show;
    QHash<RowId, QSet<QString>> m_playerKeys;
    QHash<RowId, Needs> m_needs;
    std::map<RowId, Fielding> m_fieldings;
    std::optional<Stock> m_stock;
    QList<StandIn> m_standIns;
    QList<Warning> m_warnings;
};

} // namespace model::events
