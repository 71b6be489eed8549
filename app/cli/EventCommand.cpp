#include "app/cli/ArchiveCommands.h"
#include "app/cli/Commands.h"
#include "model/base/Files.h"
#include "model/events/KeptShows.h"
#include "model/events/Listing.h"
#include "model/events/ScheduleCheck.h"
#include "model/events/ShowReport.h"
#include "model/events/Standings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {
namespace {

namespace events = model::events;

Report allEvents(const model::Database& database)
{
    QJsonArray objects;
    QList<QStringList> lines;
    for (const events::KeptShows::Entry& entry : events::KeptShows::list(database)) {
        objects.append(
            QJsonObject{{"name", entry.name}, {"day", entry.firstDay.toString(Qt::ISODate)}});
        lines.append({entry.name, QLocale().toString(entry.firstDay)});
    }
    return {QJsonDocument(objects), columns(lines)};
}

QJsonObject runJson(const events::Show& show, const events::Run& run)
{
    QJsonArray sides;
    for (const resolver::Side side : resolver::bothSides) {
        sides.append(QJsonObject{{"name", run.sides[side]},
                                 {"players", QJsonArray::fromStringList(run.players(side))},
                                 {"total", run.score ? run.score->totals[side] : QJsonValue()}});
    }
    const events::TimeSlot* time = show.timeOf(run);
    const events::ShowTable* table = show.tableOf(run);
    return {{"title", run.title},
            {"rules", run.rules},
            {"start", time ? time->begins().toString(Qt::ISODate).chopped(1) : QJsonValue()},
            {"minutes", time ? qint64{time->length.count()} : QJsonValue()},
            {"table", table ? table->name : QJsonValue()},
            {"sides", sides}};
}

Report describeEvent(const Arguments& arguments)
{
    const auto archive = openArchive(arguments);
    const model::Database database = archive->database();
    if (arguments.operand(0).isEmpty() && (arguments.has("calendar") || arguments.has("listing")))
        throw UsageError(Arguments::tr("Say which event. \"muster event\" lists them."));
    if (arguments.operand(0).isEmpty())
        return allEvents(database);

    const events::Show show = *events::KeptShows::load(
        database, events::KeptShows::named(database, arguments.operand(0)));
    if (arguments.has("calendar"))
        model::writeFile(arguments.outputPath("calendar", ".ics"), events::Listing::calendar(show));

    QJsonArray runs;
    for (const events::Run& run : show.runs)
        runs.append(runJson(show, run));
    QJsonArray standings;
    for (const events::Standing& standing : standingsOf(show)) {
        standings.append(QJsonObject{{"rank", standing.rank},
                                     {"player", standing.player},
                                     {"games", standing.games},
                                     {"margin", standing.margin}});
    }
    QString text = columns(events::ShowReport::schedule(show));
    QJsonArray warnings;
    const events::ScheduleCheck check(database, show);
    for (const events::Warning& warning : check.warnings()) {
        warnings.append(QJsonObject{{"kind", warning.key()}, {"text", warning.text}});
        text += u'\n' + warning.text + u'\n';
    }
    for (const auto& table :
         {events::ShowReport::standings(show), events::ShowReport::matches(show),
          events::ShowReport::againstForecast(show)}) {
        if (table.size() > 1)
            text += u'\n' + columns(table);
    }
    const QString listing = events::Listing::text(show);
    const QJsonObject json{{"name", show.name},
                           {"runs", runs},
                           {"warnings", warnings},
                           {"standings", standings},
                           {"listing", listing}};
    return {QJsonDocument(json), arguments.has("listing") ? listing : text};
}

} // namespace

Command eventCommand()
{
    return {Arguments::tr("Show an event's games, warnings and results."),
            {{"EVENT", Arguments::tr("Its name in the archive. Left out, it lists them."), false}},
            {{"listing", Arguments::tr("Print the listing for the organisers instead.")},
             {"calendar", Arguments::tr("Also write its games as an iCalendar file."),
              Arguments::tr("FILE.ics")}},
            describeEvent};
}

} // namespace app
