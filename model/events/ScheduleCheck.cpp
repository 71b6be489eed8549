#include "model/events/ScheduleCheck.h"

#include "model/battles/CombatOdds.h"
#include "model/pack/Planning.h"
#include "model/scenarios/Design.h"
#include "model/scenarios/Scenario.h"
#include "resolver/core/Battle.h"

#include <QLocale>

using namespace resolver;

namespace model::events {
namespace {

bool fitsOn(Point ground, Point table)
{
    return (ground.x <= table.x && ground.y <= table.y)
           || (ground.x <= table.y && ground.y <= table.x);
}

void addShortfalls(QMap<QString, qint64>& byTroop, const Fielding& fielding, int sign)
{
    for (qsizetype need = 0; need < fielding.shortfalls.size(); ++need)
        byTroop[fielding.needs.needs[need].name] += sign * fielding.shortfalls[need];
}

} // namespace

QString Warning::key() const
{
    static const QStringList keys{"unplaced",    "same-table", "same-figures", "same-player",
                                  "small-table", "overrun",    "unreadable"};
    return keys[static_cast<int>(kind)];
}

ScheduleCheck::ScheduleCheck(const Database& database, const Show& show)
    : m_database(database)
    , m_show(show)
    , m_standIns(readStandIns(database))
{
    for (const Run& run : show.runs)
        m_playerKeys.insert(run.id, playerKeys(run.allPlayers()));
    for (auto run = show.runs.begin(); run != show.runs.end(); ++run) {
        if (run->score)
            continue;
        checkPlace(*run);
        checkLength(*run);
        const Group rivals = rivalsOf(run);
        checkTable(*run, rivals);
        checkPlayers(*run, rivals);
    }
    for (const Group& together : groupsAtOnce())
        checkFigures(together);
}

void ScheduleCheck::checkPlace(const Run& run)
{
    const ShowTable* table = m_show.tableOf(run);
    if (!table || !m_show.timeOf(run))
        warn(Warning::Kind::Unplaced, {&run}, tr("%1 needs a time and a table.").arg(nameOf(run)));

    try {
        const Scenario scenario = run.scenario();
        m_needs.insert(run.id, needsOf(scenario));
        const Point ground = scenario.start->board(Viewer::Umpire).size;
        // Zones and hexes can be made any size.
        const bool measured = scenario.rules->design(scenario.figures)->measured() != nullptr;
        if (table && measured && !fitsOn(ground, table->size)) {
            warn(Warning::Kind::SmallTable, {&run},
                 tr("%1 needs %2, and %3 is only %4.")
                     .arg(nameOf(run), Show::sizeText(ground), table->name,
                          Show::sizeText(table->size)));
        }
    } catch (const InputError& error) {
        warn(Warning::Kind::Unreadable, {&run}, error.message());
    }
}

/// A game master can live with one game in ten being stopped and scored.
void ScheduleCheck::checkLength(const Run& run)
{
    const Timetable plan(m_show.occasionOf(run), run.forecast.turns.percentile(90));
    const int room = plan.turnsThatFit();
    if (!m_show.timeOf(run) || run.forecast.isEmpty() || plan.turns <= room)
        return;
    warn(
        Warning::Kind::Overrun, {&run},
        tr("%1 may overrun. There is time for %n turn(s), and %2 of playtests took more. Allow %3, "
           "or stop the game and score it.",
           nullptr, room)
            .arg(nameOf(run), percent(run.forecast.turns.shareAbove(room), 0),
                 Show::lengthText(plan.startOf(plan.turns + 1) + plan.briefing)));
}

/// The later runs, yet to be played, whose hours overlap this one's.
ScheduleCheck::Group ScheduleCheck::rivalsOf(QList<Run>::const_iterator run) const
{
    Group rivals;
    const TimeSlot* time = m_show.timeOf(*run);
    for (auto other = std::next(run); time && other != m_show.runs.end(); ++other) {
        const TimeSlot* otherTime = m_show.timeOf(*other);
        if (otherTime && time->overlaps(*otherTime) && !other->score)
            rivals.append(&*other);
    }
    return rivals;
}

// A table or a player is named only with the next run to want it, and that with the one after, so
// that warnings grow with the runs and not with their pairs.

void ScheduleCheck::checkTable(const Run& run, const Group& rivals)
{
    const ShowTable* table = m_show.tableOf(run);
    const auto next = std::ranges::find(rivals, run.table, &Run::table);
    if (table && next != rivals.end()) {
        warn(Warning::Kind::SameTable, {&run, *next},
             tr("%1 and %2 need %3 at once.").arg(nameOf(run), nameOf(**next), table->name));
    }
}

void ScheduleCheck::checkPlayers(const Run& run, const Group& rivals)
{
    QSet<QString> unnamed = m_playerKeys[run.id];
    for (const Run* other : rivals) {
        const QSet<QString>& others = m_playerKeys[other->id];
        if (!unnamed.intersects(others))
            continue;
        QStringList twice;
        for (const QString& name : run.allPlayers()) {
            if (const QString key = playerKey(name); others.contains(key) && unnamed.remove(key))
                twice.append(name);
        }
        warn(Warning::Kind::SamePlayer, {&run, other},
             tr("%1 and %2 both count on %3.")
                 .arg(nameOf(run), nameOf(*other), QLocale().createSeparatedList(twice)));
    }
}

/// The runs that are under way as each one starts, less any group that is part of the next.
QList<ScheduleCheck::Group> ScheduleCheck::groupsAtOnce() const
{
    QList<Group> groups{{}};
    for (const Run& run : m_show.runs) {
        const TimeSlot* time = m_show.timeOf(run);
        if (!time || !m_needs.contains(run.id))
            continue;
        Group going = groups.last();
        if (going.removeIf(
                [&](const Run* other) { return !m_show.timeOf(*other)->overlaps(*time); }))
            groups.append(going);
        groups.last().append(&run);
    }
    groups.removeIf([](const Group& group) { return group.size() < 2; });
    return groups;
}

/// Basing changes only the work to be done, and never which figures will do, so one stock serves
/// for all rules.
const Fielding& ScheduleCheck::fieldingOf(const Run& run)
{
    if (!m_stock)
        m_stock.emplace(m_database, QString());
    if (!m_fieldings.contains(run.id))
        m_fieldings[run.id] = m_stock->field(m_needs[run.id], {scaleOf(run.scale), m_standIns});
    return m_fieldings[run.id];
}

/// Only games of one period and scale can want the same figures.
void ScheduleCheck::checkFigures(const Group& together)
{
    std::map<std::pair<std::optional<Scale>, QString>, Group> alike;
    for (const Run* run : together) {
        const Fielding& alone = fieldingOf(*run);
        alike[{alone.scale, alone.needs.periods.value(0)}].append(run);
    }
    for (const auto& [kind, sharers] : alike) {
        if (sharers.size() > 1)
            checkSharing(sharers);
    }
}

void ScheduleCheck::checkSharing(const Group& sharers)
{
    Needs all;
    QMap<QString, qint64> extra;
    QStringList names;
    QSet<QString> titles;
    bool ownsAny = false;
    for (const Run* run : sharers) {
        const Fielding& alone = fieldingOf(*run);
        for (Need need : alone.needs.needs) {
            need.side += all.sides.size();
            all.needs.append(need);
        }
        all.sides += alone.needs.sides;
        all.periods = alone.needs.periods;
        addShortfalls(extra, alone, -1);
        names.append(nameOf(*run));
        titles.insert(run->title);
        ownsAny = ownsAny || !alone.takes.isEmpty();
    }
    addShortfalls(extra, m_stock->field(all, {fieldingOf(*sharers.first()).scale, m_standIns}), 1);

    qint64 total = 0;
    QStringList troops;
    for (const auto& [troop, figures] : extra.asKeyValueRange()) {
        total += figures;
        if (figures > 0)
            troops.append(tr("%1: %2").arg(troop, QLocale().toString(figures)));
    }
    constexpr int mostNamed = 3;
    if (const int others = static_cast<int>(names.size()) - mostNamed; others > 0) {
        names.resize(mostNamed);
        names.append(tr("%n other game(s)", nullptr, others));
    }
    const QString games = QLocale().createSeparatedList(names);
    if (total > 0) {
        warn(Warning::Kind::SameFigures, sharers,
             tr("%1 need the same figures at once, which leaves you %Ln figure(s) short (%2).",
                nullptr, static_cast<int>(total))
                 .arg(games, troops.join("; ")));
    } else if (!ownsAny && titles.size() < sharers.size()) {
        warn(Warning::Kind::SameFigures, sharers,
             tr("%1 are on at once, so each needs its own figures.").arg(games));
    }
}

QString ScheduleCheck::nameOf(const Run& run) const
{
    const TimeSlot* time = m_show.timeOf(run);
    const ShowTable* table = m_show.tableOf(run);
    return time && table ? tr("%1 (%2, %3)").arg(run.title, Show::startText(*time), table->name)
                         : run.title;
}

void ScheduleCheck::warn(Warning::Kind kind, const Group& runs, const QString& text)
{
    QList<RowId> ids;
    for (const Run* run : runs)
        ids.append(run->id);
    m_warnings.append({kind, ids, text});
}

} // namespace model::events
