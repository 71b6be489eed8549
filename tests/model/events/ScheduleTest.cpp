#include "model/events/ScheduleCheck.h"
#include "model/scenarios/SavedScenarios.h"
#include "model/scoring/KeptSheets.h"
#include "tests/support/Archives.h"
#include "tests/support/Shows.h"
#include "tests/support/Test.h"

using namespace model::events;
using namespace std::chrono_literals;
using model::Database;
using resolver::Side;

class ScheduleTest : public QObject
{
    Q_OBJECT

    using enum tests::ShowArchive::Time;
    const QString pharsalus = "die-is-cast/pharsalus";

    static QString warningsOf(const tests::ShowArchive& archive, Warning::Kind kind)
    {
        QStringList texts;
        for (const Warning& warning :
             QList(ScheduleCheck(archive.database(), archive.show()).warnings())) {
            if (warning.kind == kind)
                texts.append(warning.text);
        }
        return texts.join(u'\n');
    }

    static void ownCavalry(tests::ShowArchive& archive, int figures, const QString& scale)
    {
        archive.edit("Buy", [&](Database& database) {
            addBatch(database, {.name = "Horse",
                                .troopClass = resolver::TroopClass::HeavyHorse,
                                .scale = scale,
                                .figures = figures});
        });
    }

private slots:
    void aTableIsWantedTwiceOnlyIfTheHoursOverlap()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run(pharsalus, Morning, 0));
        archive.keep(archive.run("lost-battles/cannae", Afternoon, 0));
        archive.keep(archive.run("crossfire/farm", Midday, 1));
        QCOMPARE(warningsOf(archive, Warning::Kind::SameTable), "");
        archive.keep(archive.run("stands/crecy", Midday, 0));
        QCOMPARE(warningsOf(archive, Warning::Kind::SameTable).count("need A at once"), 2);
    }

    void aTableMayBeTurnedButNotStretched()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run(pharsalus, Morning, 1));
        archive.keep(archive.run("commands-colors/zama", Morning, 2));
        QCOMPARE(warningsOf(archive, Warning::Kind::SmallTable), "");
        archive.keep(archive.run(pharsalus, Afternoon, 2));
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::SmallTable),
                        "needs 7.5 × 5 ft, and C is only 6 × 4 ft");
    }

    /// Pharsalus has eight units of cavalry, each of six bases of two figures: 96.
    void gamesAtOnceShareTheCollection()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run(pharsalus, Morning, 0));
        archive.keep(archive.run(pharsalus, Afternoon, 0));
        QCOMPARE(warningsOf(archive, Warning::Kind::SameFigures), "");

        Run third = archive.run(pharsalus, Morning, 1);
        third.id = archive.keep(third);
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::SameFigures), "its own figures");
        ownCavalry(archive, 150, "15 mm");
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::SameFigures),
                        "leaves you 42 figures short");

        ownCavalry(archive, 96, "28 mm");
        third.scale = "28mm";
        archive.keep(third);
        Run first = archive.show().runs.first();
        first.scale = "15 mm";
        archive.keep(first);
        QCOMPARE(warningsOf(archive, Warning::Kind::SameFigures), "");

        third.scale = "15 mm";
        archive.keep(third);
        ownCavalry(archive, 42, "15 mm");
        QCOMPARE(warningsOf(archive, Warning::Kind::SameFigures), "");
    }

    void aPlayerCannotBeAtTwoTables()
    {
        tests::ShowArchive archive;
        Run one = archive.run(pharsalus, Morning, 0);
        one.seat(Side::First, playersIn("Player 1; Player 2"));
        archive.keep(one);
        Run other = archive.run("crossfire/farm", Midday, 1);
        other.seat(Side::Second, playersIn(" player  2 ,, Player 3"));
        archive.keep(other);
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::SamePlayer), "count on Player 2.");
    }

    /// Four hours, less 15 minutes at each end, leave room for 8 turns of 25 minutes and 7 of 30.
    void anOverrunFollowsFromThePace()
    {
        tests::ShowArchive archive;
        Run run = archive.run(pharsalus, Morning, 0);
        run.forecast = {100, {}, {{{6, 70}, {8, 20}, {12, 10}}}, {}};
        run.aTurn = 25min;
        run.id = archive.keep(run);
        QCOMPARE(warningsOf(archive, Warning::Kind::Overrun), "");
        run.aTurn = 30min;
        archive.keep(run);
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::Overrun),
                        "time for 7 turns, and 30% of playtests took more. Allow 4 h 30 min");
    }

    void aNewRunTakesTheNextFreePlace()
    {
        tests::ShowArchive archive;
        Run run = archive.run(pharsalus, Morning, 1);
        archive.keep(run);
        Run next = run.again();
        const Show show = archive.show();
        show.findRoomFor(next);
        QCOMPARE(show.timeOf(next)->start, QTime(14, 0));
        QCOMPARE(show.tableOf(next)->name, "B");
        QVERIFY(next.uid != run.uid);
        show.findRoomFor(next);
        QVERIFY(!show.timeOf(next));
    }

    void removingASlotKeepsItsGamesAndUndoPutsAllBack()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run(pharsalus, Morning, 0));
        const QString before = tests::contentsOf(archive.database());
        Show show = archive.show();
        show.timeSlots.removeFirst();
        archive.edit("Change", [&](Database& database) { KeptShows::save(database, show); });
        VERIFY_CONTAINS(warningsOf(archive, Warning::Kind::Unplaced), "needs a time and a table");
        archive.edit("Delete", [&](Database& database) { KeptShows::remove(database, show.id); });
        QCOMPARE(archive.database().value("SELECT count(*) FROM run_seats"), 0);
        archive.undo();
        archive.undo();
        QCOMPARE(tests::contentsOf(archive.database()), before);
    }

    void aRunOutlivesItsScenario()
    {
        tests::ShowArchive archive;
        model::ScenarioDocument document(model::loadScenario(pharsalus));
        document.setHandicap({Side::First, 33});
        model::RowId saved = 0;
        archive.edit("Add", [&](Database& database) {
            saved = model::SavedScenarios::add(database, document);
        });
        Run run = archive.run("crossfire/farm", Morning, 0);
        run.seat(Side::Second, {"Player 1", "Player 2"});
        run.setScenario(document.scenario());
        run.forecast = {3, {1, 2}, {{{5, 3}}}, {{{-40, 2}, {7, 1}}}};
        run.id = archive.keep(run);
        archive.edit("Score and delete", [&](Database& database) {
            KeptShows::saveResult(database, run, KeptShows::sheetOf(database, archive.show(), run),
                                  5);
            model::SavedScenarios::remove(database, saved);
        });

        const Run kept = archive.show().runs.first();
        QCOMPARE(kept.score->leadOf(Side::First), 33);
        QCOMPARE(kept.scenario().roster.unitCount(Side::Second), 24);
        QVERIFY(kept.forecast == run.forecast);
        QCOMPARE(kept.seats.at(4).command, "Centre");
        QCOMPARE(kept.seats.at(4).players, {"Player 2"});

        archive.edit("Clear", [&](Database& database) { KeptShows::removeResult(database, kept); });
        QVERIFY(!archive.show().runs.first().score);
    }
};

MUSTER_TEST(ScheduleTest)
#include "ScheduleTest.moc"
