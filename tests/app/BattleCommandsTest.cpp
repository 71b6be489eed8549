#include "model/base/Files.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

using tests::runMuster;

class BattleCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonDocument json(const QString& words)
    {
        return runMuster(words.split(u' ') << "--json").json();
    }

private slots:
    void rulesAndScenariosAreListed()
    {
        QCOMPARE(json("rules")[0]["id"].toString(), "die-is-cast");
        const QJsonValue move = json("rules die-is-cast")["values"][2];
        QCOMPARE(move["key"].toString(), "troops.infantry.move");
        QCOMPARE(move["value"].toInt(), 6);
        QCOMPARE(move["mark"].toString(), "source");

        const QJsonValue pharsalus = json("scenarios")[0];
        QCOMPARE(pharsalus["id"].toString(), "die-is-cast/pharsalus");
        QCOMPARE(pharsalus["sides"][0].toObject(),
                 (QJsonObject{{"name", "Caesar"}, {"units", 19}}));
    }

    void aRecordedFightReplaysTheSame()
    {
        const QString record = tests::scratchPath("fight.muster");
        const auto fought =
            runMuster({"fight", "die-is-cast/pharsalus", "--record", record, "--json"});
        QCOMPARE(fought.exitCode, 0);
        QCOMPARE(fought.errors, "");
        QCOMPARE(runMuster({"replay", record, "--json"}).output, fought.output);
        QCOMPARE(json("fight die-is-cast/pharsalus --seed "
                      + QString::number(fought.json()["seed"].toInteger())),
                 fought.json());
        QVERIFY(fought.json()["log"].toArray().size() > 100);
    }

    void theStrongCommandersThoughtCanBeLimited()
    {
        for (const QString& command : QStringList{"fight", "simulate --battles 6"}) {
            const auto outcome = [&](const QString& players) {
                const QJsonDocument report =
                    json(command + " commands-colors/cannae --seed 1 --players " + players);
                return QJsonArray{report["log"], report["mean_turns"], report["sides"][1]};
            };
            const QJsonArray standard = outcome("standard,standard");
            QCOMPARE(outcome("strong,standard --thought 0"), standard);
            QCOMPARE_NE(outcome("strong,standard --thought 5000"), standard);
        }
    }

    void anotherKindOfFileIsNeverWrittenOver()
    {
        const QString precious = tests::scratchFile("precious.sqlite", "SQLite format 3");
        for (const QString& words : QStringList{
                 "fight die-is-cast/pharsalus --record", "balance die-is-cast/pharsalus --out",
                 "convert die-is-cast/pharsalus --to scutarii --out"}) {
            VERIFY_CONTAINS(runMuster(words.split(u' ') << precious).errors,
                            "another kind of file");
        }
        QCOMPARE(model::readFile(precious), "SQLite format 3");

        const QString exported = tests::scratchFile("keep.csv", "name\nHoplites\n");
        QCOMPARE(runMuster({"export", "figures", exported, "--archive",
                            tests::scratchPath("typo.sqlite")})
                     .exitCode,
                 1);
        QCOMPARE(model::readFile(exported), "name\nHoplites\n");

        for (int time = 0; time < 2; ++time)
            QCOMPARE(runMuster({"fight", "die-is-cast/pharsalus", "--record",
                                tests::scratchPath("again.json")})
                         .exitCode,
                     0);
    }

    void aSeedGivesTheSameOnOneThreadAndTwo()
    {
        const QJsonDocument one =
            json("simulate die-is-cast/pharsalus --battles 200 --seed 7 --threads 1");
        QCOMPARE(json("simulate die-is-cast/pharsalus --battles 200 --seed 7 --threads 2"), one);
        QCOMPARE(one["sides"][0]["wins"].toInt() + one["sides"][1]["wins"].toInt()
                     + one["draws"].toInt(),
                 200);
    }

    void fixedDiceLeaveLaterRollsOpen()
    {
        const QJsonArray outcomes = runMuster({"odds", "die-is-cast", "Cavalry", "infantry,bases=3",
                                               "--dice", "5 6 1 1 1 1", "--json"})
                                        .json()["outcomes"]
                                        .toArray();
        QCOMPARE(outcomes.size(), 4);
        QCOMPARE(outcomes[0]["defender"].toObject(),
                 (QJsonObject{{"losses", 3}, {"state", "destroyed"}}));
        VERIFY_NEAR(outcomes[0]["p"].toDouble(), 125.0 / 216, 1e-12);
    }

    void picturesAreDrawnWithoutADisplay()
    {
        const QString svg = tests::scratchPath("map.svg");
        QCOMPARE(runMuster({"fight", tests::dataPath("die-is-cast/skirmish.toml"), "--map", svg})
                     .exitCode,
                 0);
        QString words;
        QXmlStreamReader xml(model::readFile(svg));
        while (!xml.atEnd())
            words +=
                xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY(!xml.hasError());
        VERIFY_CONTAINS(words, "<b>Skirmish</b>");

        const QString png = tests::scratchPath("plot.png");
        QCOMPARE(runMuster({"simulate", "die-is-cast/pharsalus", "--battles", "20", "--plot", png})
                     .exitCode,
                 0);
        QCOMPARE(QImage(png).size(), QSize(1200, 640));
    }

    void mistakesGetOneMessageAndTheirExitCode_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("fihgt") << 2 << "neither a command nor a file";
        QTest::newRow("fight") << 2 << "SCENARIO is missing";
        QTest::newRow("fight die-is-cast/pharsalus --speed 3") << 2 << "speed";
        QTest::newRow("fight die-is-cast/pharsalus --players standard,timid")
            << 2 << "Unknown commander";
        QTest::newRow("simulate die-is-cast/pharsalus --battles 1000000001") << 2 << "1000000000";
        QTest::newRow("fight die-is-cast/farsalus")
            << 1 << "Did you mean \"die-is-cast/pharsalus\"?";
        QTest::newRow("fight die-is-cast/pharsalus --record /no/such/folder/a")
            << 1 << "cannot be written";
        QTest::newRow("fight pharsalus") << 1 << "Did you mean \"die-is-cast/pharsalus\"?";
        QTest::newRow("replay missing.muster") << 1 << "missing.muster: the file cannot be read";
        QTest::newRow("odds die-is-cast hoplites infantry") << 1 << "unknown troop";
        QTest::newRow("odds die-is-cast cavalry,bases=0 infantry") << 1 << "from 1 to 24";
        QTest::newRow("odds die-is-cast cavalry infantry --shoot") << 1 << "cannot shoot";
        QTest::newRow("odds die-is-cast cavalry infantry --dice 1,2,3,4,5,7")
            << 1 << "roll 1: a die shows 1 to 6, not \"7\"";
        QTest::newRow("odds die-is-cast cavalry infantry --dice 111111/11")
            << 1 << "roll 2: the rules call for 6 dice here, not 2";
        QTest::newRow("odds die-is-cast cavalry infantry --dice 111111/111111/1")
            << 1 << "roll 3: the combat is over";
    }

    void mistakesGetOneMessageAndTheirExitCode()
    {
        QFETCH(int, exitCode);
        QFETCH(QString, message);
        const auto run = runMuster(QString::fromLatin1(QTest::currentDataTag()).split(u' '));
        VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(run.errors.count(u'\n'), 1);
        QCOMPARE(run.output, "");
        QCOMPARE(run.exitCode, exitCode);
    }
};

MUSTER_TEST(BattleCommandsTest)
#include "BattleCommandsTest.moc"
