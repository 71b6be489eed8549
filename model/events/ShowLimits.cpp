#include "model/events/ShowLimits.h"

#include "model/base/InputError.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"

namespace model::events {

void ShowLimits::check(const Show& show)
{
    if (show.tables.size() > limits::showTables)
        throw InputError(
            tr("An event can have at most %L1 tables. Remove some.").arg(limits::showTables));
    if (show.timeSlots.size() > limits::timeSlots)
        throw InputError(
            tr("An event can have at most %L1 time slots. Remove some.").arg(limits::timeSlots));
    checkNames({show.name, show.venue, show.gameMaster, show.club, show.ages});
    for (const ShowTable& table : show.tables)
        checkNames({table.name});
}

void ShowLimits::check(const Run& run)
{
    if (run.description.trimmed().size() > limits::descriptionLength)
        throw InputError(tr("A game's description can have at most %L1 characters. Shorten it.")
                             .arg(limits::descriptionLength));
    checkNames({run.period, run.scale});
    for (const Seat& seat : run.seats)
        checkNames(seat.players);
    if (run.allPlayers().size() > limits::playersInGame)
        throw InputError(
            tr("A game can have at most %L1 players. Remove some.").arg(limits::playersInGame));
}

void ShowLimits::checkRoomForRun(qint64 runsSoFar)
{
    if (runsSoFar >= limits::runs)
        throw InputError(
            tr("An event can have at most %L1 games. Start another event.").arg(limits::runs));
}

void ShowLimits::checkNames(const QStringList& names)
{
    for (const QString& name : names) {
        if (name.simplified().size() > limits::nameLength)
            throw InputError(tr("%1 is over the limit of %2 characters. Shorten it.")
                                 .arg(quoted(name), QString::number(limits::nameLength)));
    }
}

} // namespace model::events
