#include "model/example/ExampleEvents.h"

#include "model/events/KeptShows.h"
#include "model/playtest/BalanceReport.h"
#include "model/scoring/ScoreSheet.h"

using namespace resolver;
using namespace std::chrono_literals;

namespace model {
namespace {

using events::KeptShows;

QStringList examplePlayers(int first, int count)
{
    QStringList names;
    for (int number = first; number < first + count; ++number)
        names.append(QCoreApplication::translate("Example", "Player %1").arg(number));
    return names;
}

events::Run exampleRun(const Scenario& scenario, int playersASide)
{
    events::Run run;
    run.setScenario(scenario);
    run.forecast = events::Forecast::of(scenario);
    run.scale = "15 mm";
    run.seat(Side::First, examplePlayers(1, playersASide));
    run.seat(Side::Second, examplePlayers(1 + playersASide, playersASide));
    return run;
}

/// Keeps the runs one after another, and gives the show as it then stands.
events::Show keepExampleShow(Database& database, const events::Show& plan, QList<events::Run> runs)
{
    const RowId id = KeptShows::save(database, plan);
    for (events::Run& run : runs) {
        KeptShows::load(database, id)->findRoomFor(run);
        KeptShows::saveRun(database, id, run);
    }
    return *KeptShows::load(database, id);
}

void addExampleConvention(Database& database)
{
    const QDate soon = QDate::currentDate().addMonths(1);
    events::Show show = events::Show::usual(soon.addDays((13 - soon.dayOfWeek()) % 7));
    show.name = QCoreApplication::translate("Example", "Example convention");
    show.venue = QCoreApplication::translate("Example", "Main hall");
    show.ages = QCoreApplication::translate("Example", "12 and over");

    const Playtest playtest{loadScenario("die-is-cast/pharsalus"), {.battles = 400}};
    events::Run run = exampleRun(BalanceReport(playtest, {}).balanced(), 3);
    run.leastPlayers = 4;
    keepExampleShow(database, show, {run, run.again()});
}

/// The loser has so many units routed, and the rest of them and half of the winner's are spent.
ScoreSheet exampleResult(ScoreSheet sheet, Side winner, int routed)
{
    sheet.field = winner;
    for (std::size_t i = 0; i < sheet.pieces.size(); ++i) {
        if (sheet.pieces[i].isGeneral)
            continue;
        if (sheet.scoring.stakes[i].side != winner)
            sheet.states[i] = routed-- > 0 ? PieceState::Routed : PieceState::Spent;
        else if (i % 2 == 0)
            sheet.states[i] = PieceState::Spent;
    }
    return sheet;
}

void addExampleClubNight(Database& database)
{
    const QDate day = QDate::currentDate().addDays(-7);
    events::Show show = events::Show::usual(day);
    show.name = QCoreApplication::translate("Example", "Example club night");
    show.timeSlots = {{0, day, {18, 0}, 2h}, {0, day, {20, 0}, 2h}};

    events::Run run = exampleRun(loadScenario("lost-battles/cannae"), 1);
    run.aTurn = 10min;
    show = keepExampleShow(database, show, {run, run.rematch()});
    for (int routed = 14; const events::Run& game : std::as_const(show.runs)) {
        const ScoreSheet sheet = KeptShows::sheetOf(database, show, game);
        KeptShows::saveResult(database, game, exampleResult(sheet, Side::Second, routed),
                              routed / 2);
        routed -= 6;
    }
}

} // namespace

void addExampleEvents(Database& database)
{
    addExampleClubNight(database);
    addExampleConvention(database);
}

} // namespace model
