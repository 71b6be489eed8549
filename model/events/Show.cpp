#include "model/events/Show.h"

#include "model/base/Lengths.h"
#include "model/base/Numbers.h"
#include "model/pack/PackOptions.h"

#include <QLocale>
#include <QMultiHash>

using namespace resolver;
using namespace std::chrono_literals;

namespace model::events {
namespace {

template <typename Row>
const Row* withId(const QList<Row>& rows, RowId id)
{
    const auto found = std::ranges::find(rows, id, &Row::id);
    return id == 0 || found == rows.end() ? nullptr : &*found;
}

bool measuresInFeet()
{
    return lengthUnit() == LengthUnit::Inches;
}

} // namespace

TimeSlot TimeSlot::between(QDate day, QTime start, QTime end)
{
    const std::chrono::minutes length(start.secsTo(end) / 60);
    return {0, day, start, length > 0min ? length : length + 24h};
}

Show Show::usual(QDate day)
{
    Show show;
    show.tables = {{0, tr("Table %1").arg(1),
                    measuresInFeet() ? Point{inches(96), inches(60)}
                                     : Point{millimetres(2400), millimetres(1600)}}};
    show.timeSlots = {{0, day, {9, 0}, 4h}, {0, day, {14, 0}, 4h}};
    return show;
}

const ShowTable* Show::tableOf(const Run& run) const
{
    return withId(tables, run.table);
}

const TimeSlot* Show::timeOf(const Run& run) const
{
    return withId(timeSlots, run.timeSlot);
}

void Show::findRoomFor(Run& run) const
{
    const TimeSlot* earlier = timeOf(run);
    // Its own table comes first, so that the terrain can stay where it is.
    QList<ShowTable> candidates = tables;
    std::ranges::stable_partition(candidates,
                                  [&](const ShowTable& table) { return table.id == run.table; });
    QMultiHash<RowId, RowId> tablesByTime;
    for (const Run& other : runs)
        tablesByTime.insert(other.timeSlot, other.table);
    run.timeSlot = 0;
    for (const TimeSlot& time : timeSlots) {
        if (earlier && time.begins() < earlier->ends())
            continue;
        QList<RowId> taken;
        for (const TimeSlot& other : timeSlots) {
            if (other.overlaps(time))
                taken += tablesByTime.values(other.id);
        }
        for (const ShowTable& table : std::as_const(candidates)) {
            if (!taken.contains(table.id)) {
                run.timeSlot = time.id;
                run.table = table.id;
                return;
            }
        }
    }
}

Occasion Show::occasionOf(const Run& run) const
{
    Occasion occasion{.convention = name, .gameMaster = gameMaster, .turnLength = run.aTurn};
    if (const ShowTable* table = tableOf(run))
        occasion.table = table->name;
    if (const TimeSlot* time = timeOf(run)) {
        occasion.day = time->day;
        occasion.start = time->start;
        occasion.length = time->length;
    }
    for (const Seat& seat : run.seats)
        occasion.players.append(seat.players.join(", "));
    return occasion;
}

Length Show::unit()
{
    return measuresInFeet() ? inches(12) : millimetres(10);
}

QString Show::sizeText(Point size)
{
    const auto number = [](Length length) {
        const double hundredths = std::round(100 * length.inInches() / unit().inInches());
        return QLocale().toString(hundredths / 100);
    };
    return (measuresInFeet() ? tr("%1 × %2 ft") : tr("%1 × %2 cm"))
        .arg(number(size.x), number(size.y));
}

QString Show::timeText(const TimeSlot* time)
{
    if (!time)
        return tr("No time yet");
    //: A format of QDate, as in "Sat 6 Feb".
    const QString day = QLocale().toString(time->day, tr("ddd d MMM"));
    return tr("%1, %2 to %3").arg(day, clockText(time->start), clockText(time->ends().time()));
}

QString Show::startText(const TimeSlot& time)
{
    return QLocale().toString(time.day, u"ddd") + u' ' + clockText(time.start);
}

QString Show::lengthText(std::chrono::minutes length)
{
    if (length < 1h)
        return tr("%1 min").arg(length.count());
    if (length % 1h == 0min)
        return tr("%1 h").arg(length / 1h);
    return tr("%1 h %2 min").arg(length / 1h).arg((length % 1h).count());
}

} // namespace model::events
