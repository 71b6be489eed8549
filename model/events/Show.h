#pragma once

#include "model/events/Run.h"
#include "resolver/geometry/Pose.h"

#include <QDateTime>

namespace model {
struct Occasion;
}

namespace model::events {

struct ShowTable
{
    RowId id = 0;
    QString name;
    /// Its far corner.
    resolver::Point size;
};

/// Hours on the hall's clock, which belong to no time zone.
struct TimeSlot
{
    RowId id = 0;
    QDate day;
    QTime start;
    std::chrono::minutes length{};

    /// An end that is not after the start is on the next day.
    static TimeSlot between(QDate day, QTime start, QTime end);

    // These are labelled UTC, so that summer time cannot move them.
    QDateTime begins() const { return {day, start, Qt::UTC}; }
    QDateTime ends() const { return begins().addSecs(std::chrono::seconds(length).count()); }
    bool overlaps(const TimeSlot& other) const
    {
        return begins() < other.ends() && other.begins() < ends();
    }
};

/// A convention or a club night, and the games that the user puts on there.
struct Show
{
    Q_DECLARE_TR_FUNCTIONS(Show)

public:
    /// 0 until it has been kept.
    RowId id = 0;
    QString name;
    QString venue;
    QString gameMaster;
    QString club;
    QString ages;
    QList<ShowTable> tables;
    /// In order of time.
    QList<TimeSlot> timeSlots;
    /// In order of time and then of table, with those that have no time last.
    QList<Run> runs;

    /// One table, for a morning and an afternoon.
    static Show usual(QDate day);

    // These are null while the run has none.
    const ShowTable* tableOf(const Run& run) const;
    const TimeSlot* timeOf(const Run& run) const;

    /// Gives a new run the first free table and time, after any time that it has. It gets none if
    /// all are taken.
    void findRoomFor(Run& run) const;

    /// For the run's pack.
    Occasion occasionOf(const Run& run) const;

    /// A foot or a centimetre, as the user measures.
    static resolver::Length unit();
    /// "8 × 5 ft".
    static QString sizeText(resolver::Point size);
    /// "Sat 6 Feb, 10:00 to 14:00".
    static QString timeText(const TimeSlot* time);
    /// "Sat 10:00".
    static QString startText(const TimeSlot& time);
    /// "3 h 20 min".
    static QString lengthText(std::chrono::minutes length);
};

} // namespace model::events
