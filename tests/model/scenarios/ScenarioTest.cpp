#include "model/base/Files.h"
#include "resolver/core/Battle.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

using namespace resolver;

class ScenarioTest : public QObject
{
    Q_OBJECT

    static QString mirror()
    {
        return QString::fromUtf8(model::readFile(tests::dataPath("die-is-cast/mirror.toml")));
    }

    static model::Figure figure(const model::Scenario& scenario, const QString& key)
    {
        return *std::ranges::find(scenario.figures.all(), key, &model::Figure::key);
    }

private slots:
    void aFaultIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* good, const char* bad,
                            const char* message) { QTest::newRow(name) << good << bad << message; };
        row("malformed", "[36, 36]", "[36, 36", "line 6: this is not valid TOML");
        row("troop", "\"cavalry\", at = [10", "\"cavalery\", at = [10",
            "line 9: unknown troop \"cavalery\". Did you mean \"cavalry\"?");
        row("overlap", "[21, 6.5]", "[20, 6.5]",
            "line 11: North's Infantry 2 overlaps North's Infantry 1.");
        row("off the table", "[10, 6.5]", "[1, 6.5]",
            "line 9: North's Cavalry 1 is partly off the table.");
        row("far off", "[10, 6.5]", "[1e30, 6.5]", "line 9: \"at\" must be from 0 to 36");
        row("too near", "[18, 27]", "[18, 26]",
            "line 22: South's Skirmishers 1 is within 18 in of North's Skirmishers 1.");
        row("key", "table =", "tabel =", "line 4: unknown key \"tabel\". Did you mean \"table\"?");
        row("rules", "die-is-cast", "die-is-cats",
            "line 2: unknown rules \"die-is-cats\". Did you mean \"die-is-cast\"?");
        row("first", "first = \"North\"", "first = \"East\"", "line 3: there is no side \"East\".");
        row("twins", "name = \"South\"", "name = \"north\"",
            "line 17: both sides are called \"north\".");
        row("no title", "title = \"Two like armies\"", "", "test.toml: \"title\" is missing.");
        row("lost commander", "Infantry 1", "Infantry 7",
            "line 14: this side has no unit \"Infantry 7\".");
        row("no bases", "[16, 6.5]", "[16, 6.5], bases = 0",
            "line 10: \"bases\" must be from 1 to 24, not 0.");
        row("house key", "table =", "house.victory.turn = 3\ntable =",
            "line 4: these rules have no figure \"victory.turn\". Did you mean \"turns\"?");
        row("house value", "table =", "house.victory.turns = 0\ntable =",
            "line 4: \"victory.turns\" must be from 1 to 200, not 0.");
    }

    void aFaultIsNamedWithItsLine()
    {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, message);
        VERIFY_CONTAINS(tests::refusalOf([&] { tests::scenarioFrom(mirror().replace(good, bad)); }),
                        message);
    }

    void overAThousandUnitsASideIsRefused()
    {
        const QString horde =
            "units = [" + QString("{ troop = 'infantry', at = [5, 5] },").repeated(1000);
        VERIFY_CONTAINS(
            tests::refusalOf([&] { tests::scenarioFrom(mirror().replace("units = [", horde)); }),
            "limit of 1000");
    }

    void aFileAsPeopleSaveItGivesTheSameBattle()
    {
        const Board expected = tests::scenarioFrom(mirror()).start->board(Viewer::Umpire);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {mirror().replace("\n", "\r\n").toUtf8(), QByteArray(utf16(mirror())),
              "\xef\xbb\xbf" + mirror().toUtf8(), mirror().toUpper().toUtf8()})
            QVERIFY(model::loadScenario(tests::scratchFile("saved.toml", bytes))
                        .start->board(Viewer::Umpire)
                    == expected);
    }

    void houseRulesChangeAFigureAndItsMark()
    {
        const QString path = tests::scratchFile(
            "house.toml", "rules = 'die-is-cast'\n[troops.cavalry]\nbases = 4\n[victory]\nturns = "
                          "{ value = 9, mark = 'source' }");
        const model::Scenario scenario =
            model::loadScenario("die-is-cast/pharsalus", model::houseRulesIn(path));
        QCOMPARE(scenario.start->board(Viewer::Umpire).pieces.front().strength, 4);
        QCOMPARE(figure(scenario, "troops.cavalry.bases").mark, model::Mark::House);
        QCOMPARE(figure(scenario, "victory.turns").mark, model::Mark::Source);
        QCOMPARE(figure(model::loadScenario("die-is-cast/pharsalus"), "troops.cavalry.bases")
                     .valueText(),
                 "6");
    }
};

MUSTER_TEST(ScenarioTest)
#include "ScenarioTest.moc"
