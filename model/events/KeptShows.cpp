#include "model/events/KeptShows.h"

#include "model/base/Spelling.h"
#include "model/events/ShowLimits.h"
#include "model/scenarios/Scenario.h"
#include "model/scoring/KeptSheets.h"

using namespace resolver;
using std::chrono::minutes;

namespace model::events {
namespace {

QVariant idOrNull(RowId id)
{
    return id == 0 ? QVariant() : id;
}

qint64 storedMinutes(minutes length)
{
    return length.count();
}

/// Adds a row if the id is 0, and otherwise changes it.
RowId putRow(Database& database, const QString& table, RowId id, const QVariantMap& values)
{
    const QString columns = values.keys().join(u',');
    const QString marks = QStringList(values.size(), "?").join(u',');
    if (id == 0)
        return database.insert(
            QString("INSERT INTO %1 (%2) VALUES (%3)").arg(table, columns, marks), values.values());
    database.run(QString("UPDATE %1 SET (%2) = (%3) WHERE id = ?").arg(table, columns, marks),
                 values.values() << id);
    return id;
}

void keepOnly(Database& database, const QString& table, RowId show, const QList<RowId>& ids)
{
    database.run(
        QString("DELETE FROM %1 WHERE show = ? AND id NOT IN (SELECT value FROM json_each(?))")
            .arg(table),
        {show, idList(ids)});
}

QList<Seat> loadSeats(const Database& database, RowId run)
{
    QList<Seat> seats;
    for (Query row = database.select(
             "SELECT side, command, players FROM run_seats WHERE run = ? ORDER BY position", {run});
         row.next();) {
        seats.append({static_cast<Side>(row.integer(0)), row.text(1),
                      row.text(2).split(u'\n', Qt::SkipEmptyParts)});
    }
    return seats;
}

QList<Run> loadRuns(const Database& database, RowId show)
{
    QList<Run> runs;
    for (Query row = database.select(
             "SELECT runs.id, uid, time_slot, show_table, title, rules, first_side, second_side, "
             "scenario, built_in, description, period, scale, least_players, most_players, "
             "minutes_a_turn, forecast, sheet, turns_played FROM runs "
             "LEFT JOIN show_slots ON show_slots.id = time_slot WHERE runs.show = ? "
             "ORDER BY day NULLS LAST, starts, show_table, runs.id",
             {show});
         row.next();) {
        const std::optional<ScoreSheet> sheet = kept_sheets::load(database, row.integer(17));
        runs.append({.id = row.integer(0),
                     .uid = QUuid::fromString(row.text(1)),
                     .timeSlot = row.integer(2),
                     .table = row.integer(3),
                     .title = row.text(4),
                     .rules = row.text(5),
                     .sides = {row.text(6), row.text(7)},
                     .scenarioText = row.text(8),
                     .builtIn = row.integer(9) != 0,
                     .description = row.text(10),
                     .period = row.text(11),
                     .scale = row.text(12),
                     .leastPlayers = row.value(13).toInt(),
                     .mostPlayers = row.value(14).toInt(),
                     .aTurn = minutes(row.integer(15)),
                     .seats = loadSeats(database, row.integer(0)),
                     .forecast = Forecast::fromJson(row.text(16)),
                     .sheet = row.integer(17),
                     .score = sheet ? std::optional(sheet->score()) : std::nullopt,
                     .turnsPlayed = sheet ? row.value(18).toInt() : 0});
    }
    return runs;
}

} // namespace

QList<KeptShows::Entry> KeptShows::list(const Database& database)
{
    QList<Entry> entries;
    for (Query row = database.select(
             "SELECT shows.id, name, min(day) FROM shows LEFT JOIN show_slots ON show = shows.id "
             "GROUP BY shows.id ORDER BY min(day) DESC, shows.id DESC");
         row.next();)
        entries.append({row.integer(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate)});
    return entries;
}

RowId KeptShows::named(const Database& database, const QString& typed)
{
    QStringList names;
    QList<RowId> similar;
    for (const Entry& entry : list(database)) {
        if (asKey(entry.name) == asKey(typed))
            return entry.id;
        if (asKey(entry.name).contains(asKey(typed)))
            similar.append(entry.id);
        names.append(entry.name);
    }
    if (similar.size() == 1)
        return similar.first();
    if (names.isEmpty())
        throw InputError(tr("The archive has no events. Add one under Events in the window."));
    throw InputError(tr("No event is called %1. %2").arg(quoted(typed), suggestion(typed, names)));
}

std::optional<Show> KeptShows::load(const Database& database, RowId id)
{
    Query own = database.select(
        "SELECT name, venue, game_master, club, ages FROM shows WHERE id = ?", {id});
    if (!own.next())
        return std::nullopt;
    Show show{id,          own.text(0), own.text(1), own.text(2),           own.text(3),
              own.text(4), {},          {},          loadRuns(database, id)};
    for (Query row = database.select(
             "SELECT id, name, width, depth FROM show_tables WHERE show = ? ORDER BY id", {id});
         row.next();) {
        show.tables.append(
            {row.integer(0),
             row.text(1),
             {Length::fromTicks(row.integer(2)), Length::fromTicks(row.integer(3))}});
    }
    for (Query row = database.select(
             "SELECT id, day, starts, minutes FROM show_slots WHERE show = ? ORDER BY day, starts",
             {id});
         row.next();) {
        show.timeSlots.append({row.integer(0), QDate::fromString(row.text(1), Qt::ISODate),
                               QTime::fromString(row.text(2), Qt::ISODate),
                               minutes(row.integer(3))});
    }
    return show;
}

RowId KeptShows::save(Database& database, const Show& show)
{
    if (show.name.simplified().isEmpty())
        throw InputError(tr("An event needs a name."));
    ShowLimits::check(show);
    const RowId id = putRow(database, "shows", show.id,
                            {{"name", show.name.simplified()},
                             {"venue", show.venue.simplified()},
                             {"game_master", show.gameMaster.simplified()},
                             {"club", show.club.simplified()},
                             {"ages", show.ages.simplified()}});
    QList<RowId> kept;
    for (const ShowTable& table : show.tables) {
        const QString name = table.name.simplified();
        kept.append(
            putRow(database, "show_tables", table.id,
                   {{"show", id},
                    {"name", name.isEmpty() ? Show::tr("Table %1").arg(kept.size() + 1) : name},
                    {"width", qint64{table.size.x.ticks()}},
                    {"depth", qint64{table.size.y.ticks()}}}));
    }
    keepOnly(database, "show_tables", id, std::exchange(kept, {}));
    for (const TimeSlot& time : show.timeSlots) {
        kept.append(putRow(database, "show_slots", time.id,
                           {{"show", id},
                            {"day", time.day},
                            {"starts", time.start.toString(Qt::ISODate)},
                            {"minutes", storedMinutes(time.length)}}));
    }
    keepOnly(database, "show_slots", id, kept);
    return id;
}

void KeptShows::remove(Database& database, RowId id)
{
    database.run("DELETE FROM shows WHERE id = ?", {id});
}

RowId KeptShows::saveRun(Database& database, RowId show, const Run& run)
{
    ShowLimits::check(run);
    if (run.id == 0)
        ShowLimits::checkRoomForRun(
            database.value("SELECT count(*) FROM runs WHERE show = ?", {show}).toLongLong());
    const RowId id = putRow(database, "runs", run.id,
                            {{"show", show},
                             {"uid", run.uid.toString(QUuid::WithoutBraces)},
                             {"time_slot", idOrNull(run.timeSlot)},
                             {"show_table", idOrNull(run.table)},
                             {"title", run.title},
                             {"rules", run.rules},
                             {"first_side", run.sides.first},
                             {"second_side", run.sides.second},
                             {"scenario", run.scenarioText},
                             {"built_in", static_cast<int>(run.builtIn)},
                             {"description", run.description.trimmed()},
                             {"period", run.period.simplified()},
                             {"scale", run.scale.simplified()},
                             {"least_players", run.leastPlayers},
                             {"most_players", run.mostPlayers},
                             {"minutes_a_turn", storedMinutes(run.aTurn)},
                             {"forecast", run.forecast.toJson()},
                             {"sheet", idOrNull(run.sheet)},
                             {"turns_played", run.turnsPlayed}});
    database.run("DELETE FROM run_seats WHERE run = ?", {id});
    Query insert = database.prepare("INSERT INTO run_seats VALUES (?, ?, ?, ?, ?)");
    for (int position = 0; const Seat& seat : run.seats)
        insert.run(
            {id, position++, static_cast<int>(seat.side), seat.command, seat.players.join(u'\n')});
    return id;
}

void KeptShows::removeRun(Database& database, RowId id)
{
    database.run("DELETE FROM runs WHERE id = ?", {id});
}

ScoreSheet KeptShows::sheetOf(const Database& database, const Show& show, const Run& run)
{
    if (std::optional<ScoreSheet> kept = kept_sheets::load(database, run.sheet))
        return *std::move(kept);
    ScoreSheet sheet = sheetFor(run.scenario());
    sheet.title = tr("%1, at %2").arg(run.title, show.name);
    if (const TimeSlot* time = show.timeOf(run))
        sheet.scoredOn = time->day;
    return sheet;
}

void KeptShows::saveResult(Database& database, const Run& run, const ScoreSheet& sheet,
                           int turnsPlayed)
{
    if (run.sheet != 0)
        kept_sheets::update(database, run.sheet, sheet);
    const RowId id = run.sheet != 0 ? run.sheet : kept_sheets::add(database, sheet);
    putRow(database, "runs", run.id, {{"sheet", id}, {"turns_played", turnsPlayed}});
}

void KeptShows::removeResult(Database& database, const Run& run)
{
    kept_sheets::remove(database, run.sheet);
}

} // namespace model::events
