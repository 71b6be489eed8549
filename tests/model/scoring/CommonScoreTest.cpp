#include "model/scenarios/ScenarioDocument.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

/// Tabletop games under any rules, through the command line.
class CommonScoreTest : public QObject
{
    Q_OBJECT

    static tests::ProgramRun score(const QString& rows, const QStringList& options)
    {
        const QString path =
            tests::scratchFile("game.csv", "side,unit,count,state\n" + rows.toUtf8());
        return tests::runMuster(QStringList{"score", path, "--json"} + options);
    }

    static QList<int> totals(const tests::ProgramRun& run)
    {
        if (run.exitCode != 0)
            qWarning() << run.errors;
        const QJsonDocument json = run.json();
        return {json["sides"][0]["total"].toInt(-1), json["sides"][1]["total"].toInt(-1)};
    }

    static QString withObjectives()
    {
        const QString text = model::loadScenario("die-is-cast/pharsalus").text;
        return tests::scratchFile("objectives.toml",
                                  "objectives = [{name='The camp', at=[9,9], radius=3, points=12},"
                                  "{at=[20,9], radius=3, points=5}]\n"
                                  "handicap = {side='Pompey', points=2}\n"
                                      + text.toUtf8());
    }

private slots:
    /// Heavy foot are worth 5, heavy horse 6 and generals 8, so the armies are 58 and 42, and
    /// victory is worth 7. A has 2 x 12 + 7 for losses and B 5 + 16.
    void aTableIsScoredUnderEveryRuleSetWithCommonPoints()
    {
        const QString rows = "A,heavy foot,9,fresh\nA,Heavy Foot,1,shaken\nA,general,,lost\n"
                             "B,heavy horse,4,fresh\nB,heavy-horse,2,lost\nB,heavy horse,1,routed";
        for (const QString& rules : model::ruleSetIds()) {
            if (rules != u"lost-battles")
                QCOMPARE(totals(score(rows, {"--rules", rules, "--field", "A"})), (QList{38, 21}));
        }
        const QStringList rules{"--rules", "scutarii"};
        QCOMPARE(totals(score(rows, rules + QStringList{"--field", "B"})), (QList{31, 32}));
        QCOMPARE(totals(score(rows, rules + QStringList{"--drawn"})), (QList{31, 31}));
        QCOMPARE(totals(score(rows, rules
                                        + QStringList{"--objective", "B=4", "--objective", "b=3",
                                                      "--handicap", "B=10"})),
                 (QList{31, 38}));
        VERIFY_CONTAINS(score("A,dragons,1,fresh", rules).errors, "row 2: unknown unit");
    }

    void everyPieceOfEveryScenarioCanBeNamed()
    {
        for (const QString& rules : model::ruleSetIds()) {
            const QString id = model::builtInScenarioIds().filter(rules + u'/').first();
            const model::Scenario scenario = model::loadScenario(id);
            QString rows;
            for (const model::Roster::Entry& entry : scenario.roster.entries())
                rows += QString("\"%1\",\"%2\",,lost\n")
                            .arg(scenario.roster.sideName(entry.side), entry.name);
            const tests::ProgramRun run = score(rows, {"--scenario", id});
            QCOMPARE(run.errors, "");
            QVERIFY(run.json()["sides"][0]["points_for"]["shattered"].toInt() > 0);
        }
    }

    /// Caesar has 10 + 2 x 5 + 12, and Pompey 16 + 5 + 2.
    void aScenarioGivesItsObjectivesAndHandicap()
    {
        const QString rows =
            "Pompey,infantry,2,shaken\nPompey,Infantry 1,,lost\nCaesar,Julius Caesar,,dead";
        const QStringList scenario{"--scenario", withObjectives()};
        QCOMPARE(totals(score(rows, scenario
                                        + QStringList{"--objective", "Caesar=the camp",
                                                      "--objective", "Pompey=Objective 2"})),
                 (QList{32, 23}));
        VERIFY_CONTAINS(
            score(rows, scenario + QStringList{"--objective", "Caesar=The camq"}).errors,
            "The camp");
        VERIFY_CONTAINS(score("Pompey,infantry,99,lost", scenario).errors, "too many");
        VERIFY_CONTAINS(score("Crassus,infantry,1,lost", scenario).errors, "no side");
    }
};

MUSTER_TEST(CommonScoreTest)
#include "CommonScoreTest.moc"
