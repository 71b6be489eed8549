#include "model/events/ScheduleCheck.h"
#include "model/events/Standings.h"
#include "tests/support/Shows.h"
#include "tests/support/Test.h"

#include <map>

using namespace model::events;
using resolver::Side;

/// The figures are those of docs/limits.md.
class ShowLimitsTest : public QObject
{
    Q_OBJECT

    using enum tests::ShowArchive::Time;

    static QStringList players(int count)
    {
        QStringList names;
        while (names.size() < count)
            names.append(QString("Player %1").arg(names.size() + 1));
        return names;
    }

    static QString text(int length) { return {length, u'é'}; }

private slots:
    void eachIsKeptAtItsLimitAndRefusedPastIt_data()
    {
        QTest::addColumn<int>("limit");
        QTest::newRow("tables") << 250;
        QTest::newRow("time slots") << 250;
        QTest::newRow("players") << 200;
        QTest::newRow("description") << 20'000;
        for (const char* name : {"name", "venue", "table's name", "period", "player's name"})
            QTest::newRow(name) << 200;
    }

    void eachIsKeptAtItsLimitAndRefusedPastIt()
    {
        QFETCH(int, limit);
        tests::ShowArchive archive;
        Show show = archive.show();
        Run run = archive.run("lost-battles/cannae", Morning, 0);
        const std::map<QByteArray, std::function<void(int)>> growths{
            {"tables",
             [&](int n) {
                 show.tables.resize(n, {0, "", show.tables[0].size});
             }},
            {"time slots",
             [&](int n) {
                 show.timeSlots.resize(n, Show::usual({2027, 2, 7}).timeSlots[0]);
             }},
            {"players", [&](int n) { run.seat(Side::First, players(n)); }},
            {"description", [&](int n) { run.description = text(n); }},
            {"name", [&](int n) { show.name = text(n); }},
            {"venue", [&](int n) { show.venue = text(n); }},
            {"table's name", [&](int n) { show.tables[2].name = text(n); }},
            {"period", [&](int n) { run.period = text(n); }},
            {"player's name", [&](int n) { run.seat(Side::Second, {text(n)}); }}};
        const auto refusalAt = [&](int size) {
            growths.at(QTest::currentDataTag())(size);
            return tests::refusalOf([&] {
                archive.edit("Grow", [&](model::Database& database) {
                    KeptShows::saveRun(database, KeptShows::save(database, show), run);
                });
            });
        };
        QCOMPARE(refusalAt(limit), "");
        VERIFY_CONTAINS(refusalAt(limit + 1).remove(u','), QString::number(limit));
        QCOMPARE(archive.show().runs.size(), 1);
    }

    void aFullEventTakesNoMoreGamesButCanStillBeChangedAndChecked()
    {
        tests::ShowArchive archive;
        Run run = archive.run("lost-battles/leuctra", Morning, 0);
        run.seat(Side::First, {"Player 1"});
        run.seat(Side::Second, {"Player 2"});
        archive.edit("Fill", [&, id = archive.show().id](model::Database& database) {
            for (int match = 0; match < 500; ++match) {
                KeptShows::saveRun(database, id, run);
                KeptShows::saveRun(database, id, run.rematch());
            }
        });
        VERIFY_CONTAINS(tests::refusalOf([&] { archive.keep(run); }).remove(u','), "1000 games");

        const Show show = archive.show();
        QCOMPARE(tests::refusalOf([&] { archive.keep(show.runs.last()); }), "");
        QCOMPARE(matchesOf(show).size(), 500);
        // Each clashes with the next, and not with all 999 others.
        const model::Database database = archive.database();
        const QList<Warning> warnings = ScheduleCheck(database, show).warnings();
        QCOMPARE(std::ranges::count(warnings, Warning::Kind::SameTable, &Warning::kind), 999);
        QCOMPARE(std::ranges::count(warnings, Warning::Kind::SamePlayer, &Warning::kind), 999);
    }
};

MUSTER_TEST(ShowLimitsTest)
#include "ShowLimitsTest.moc"
