#include "model/base/Files.h"
#include "model/exchange/Csv.h"
#include "model/exchange/SheetWriter.h"
#include "model/rules/lost-battles/ArmyCalculator.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "model/rules/lost-battles/ScoreSheets.h"
#include "model/scenarios/Scenario.h"
#include "model/scoring/ScoreReport.h"
#include "model/scoring/SheetBuilder.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

using namespace resolver;
using namespace model;
using namespace model::lost_battles;

class ScoreSheetTest : public QObject
{
    Q_OBJECT

    static ScoreSheet sheetFrom(const QString& csv)
    {
        return readScoreSheet(ruleSet("lost-battles"), standardFigures(),
                              {parseCsv(csv, Place("sheet.csv"))});
    }

    static QList<Contingent> army(const QString& text) { return readArmy(text, Place("army")); }

    static void verifyMagnesia(const QString& path)
    {
        const QJsonDocument json = tests::runMuster({"score", path, "--json"}).json();
        QCOMPARE(json["grade"].toString(), "stunning");
        QCOMPARE(json["margin"].toInt(), 102);
        QList<int> figures;
        for (const int side : {0, 1}) {
            const QJsonValue entry = json["sides"][side];
            figures << entry["fighting_value"].toInt() << entry["total"].toInt()
                    << entry["handicap"].toInt();
            for (const char* state : {"shattered", "routed", "withdrawn", "spent", "killed"})
                figures << entry["points_for"][QLatin1String(state)].toInt();
        }
        QCOMPARE(figures, (QList{71, 39, 0, 8, 5, 0, 26, 0, 61, 141, 30, 58, 32, 9, 0, 12}));
    }

private slots:
    void magnesiaGivesThePublishedTallyHoweverItIsSaved()
    {
        const QString path = tests::samplePath("lost-battles/magnesia.csv");
        if (path.isEmpty())
            QSKIP("The samples are not here");
        const QByteArray clean = readFile(path);
        QByteArray spelt = clean;
        spelt.replace("VLE", "Veteran Legionaries").replace("IEL", "indian elephant");
        spelt.replace(",AC,", ",average commander,").replace("LCA", "levy cataphracts");
        verifyMagnesia(path);
        for (const QByteArray& variant : {QByteArray(clean).replace(',', ';'), clean.toLower(),
                                          clean.toUpper(), QByteArray(clean + "\nTotal,,39,\n"),
                                          spelt, QByteArray("Magnesia, 190 BC\n\n" + clean),
                                          QByteArray(clean).replace("\n", "\n,,,\n\n")})
            verifyMagnesia(tests::scratchFile("magnesia.csv", variant));

        QList<QVariantList> rows;
        for (const QByteArray& line : clean.trimmed().split('\n')) {
            rows.emplace_back();
            for (const QString& cell : QString::fromUtf8(line).split(u','))
                rows.last() << (cell.toInt() > 0 ? QVariant(cell.toInt()) : QVariant(cell));
        }
        writeSheet(tests::scratchPath("magnesia.xlsx"), rows);
        verifyMagnesia(tests::scratchPath("magnesia.xlsx"));
    }

    void aBadRowIsNamedAndNoScoreIsPrinted_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("code") << QByteArray("B,VXX,1,spent") << "unknown unit \"VXX\"";
        QTest::newRow("quality") << QByteArray("B,hoplites,1,spent") << "needs its quality";
        QTest::newRow("state") << QByteArray("B,VLE,1,shatered") << "unknown state";
        QTest::newRow("no state") << QByteArray("B,VLE,1,") << "state is missing";
        QTest::newRow("spent general") << QByteArray("B,BC,1,spent") << "a general cannot";
        QTest::newRow("negative") << QByteArray("B,VLE,-2,spent") << "-2";
        QTest::newRow("one side") << QByteArray("a,VLE,1,spent") << "only one side";
    }

    void aBadRowIsNamedAndNoScoreIsPrinted()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const auto run = tests::runMuster(
            {"score",
             tests::scratchFile("bad.csv", "side,unit,count,state\nA,AHI,2,fresh\n" + row)});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, "row 3");
        VERIFY_CONTAINS(run.errors, cause);
    }

    void theScenariosHaveTheReportedFightingValues()
    {
        const QMap<QString, PerSide<int>> reported{{"heraclea", {74, 81}},  {"raphia", {64, 66}},
                                                   {"pharsalus", {92, 77}}, {"cannae", {70, 84}},
                                                   {"trebia", {73, 83}},    {"zama", {93, 79}}};
        for (const auto& [id, values] : reported.asKeyValueRange())
            QVERIFY2(sheetFor(loadScenario("lost-battles/" + id)).scoring.fightingValues()
                         == values,
                     qPrintable(id));
    }

    void armiesAreReadAsPlayersWriteThem()
    {
        for (const QString& text : QStringList{
                 "3 x VLE, 2 AHC, BC", "3VLE;2×ahc;bc.", "Rome: VLE x 3 + AHC x2 + BC",
                 "3 VLE 2 AHC BC",
                 "- 3 veteran legionaries\n- 2 Average Heavy Cavalry and brilliant commander"})
            QCOMPARE(writeArmy(army(text)), "3 x VLE, 2 x AHC, BC");
        QCOMPARE(writeArmy(army("Hannibal (BC), AL (Mago),20,000 AHI")),
                 "BC (Hannibal), AL (Mago), 20000 x AHI");
        VERIFY_CONTAINS(tests::refusalOf([] { army("-3 VLE"); }), "must be whole");
        VERIFY_CONTAINS(tests::refusalOf([] { army("2.5 VLE"); }), "must be whole");
        for (const PieceCode& code : PieceCode::all())
            QVERIFY(PieceCode::find(code.letters()) == code
                    && PieceCode::find(code.name()) == code);
    }

    /// A has 3 for the spent foot and B 8 for the shattered veterans; the armies are equal.
    void theReportSaysWhatWouldHaveChangedTheVerdict()
    {
        const ScoreReport report(
            sheetFrom("side,unit,count,state\nA,VHI,1,shattered\nA,LHI,1,fresh\n"
                      "<b>B,AHI,1,spent\n<b>B,AHI,1,fresh"));
        QCOMPARE(report.game(), "The game goes to <b>B, 8 to 3: a narrow victory.");
        const QStringList whatIfs = report.whatIfs();
        VERIFY_CONTAINS(whatIfs[0], "A needed 6 more points to win");
        VERIFY_CONTAINS(whatIfs[0], "VHI (A) spent and not shattered, 4 points; AHI");
        QCOMPARE(whatIfs[1], "With 5 more points for A it would be a draw.");
        QCOMPARE(whatIfs[2], "With 13 more points for <b>B it would be a clear victory for <b>B.");
        QVERIFY(!report.toHtml().contains("<b>B"));
    }

    /// With no handicap the victor by the rule book wins the game, whatever he has lost.
    void noLossesWouldHaveBeatenTheHolderOfTheField()
    {
        ScoreSheet sheet = sheetFor(loadScenario("die-is-cast/pharsalus"));
        sheet.field = Side::Second;
        const QStringList whatIfs = ScoreReport(sheet).whatIfs();
        VERIFY_CONTAINS(whatIfs[0], "would not have been enough");
        QCOMPARE(whatIfs[1], "Holding the field would have won it for Caesar.");
    }

    /// At a multiple of 6 an average unit is 3,000 foot or 1,500 horse, and elephants go by 30.
    void theCalculatorTurnsNumbersIntoUnits()
    {
        const ArmyCalculator calculator(
            standardFigures(), {army("12,000 VLE, 9000 ALE, 9000 ALE, 6000 LLI, 4500 AHC, UC"),
                                army("36000 AHI, 1500 VLC, 9000 AHC, 37 AEL, 300 ACH, BC")});
        QCOMPARE(calculator.suggestedMultiple(), 6);
        const auto units = calculator.units(6);
        QCOMPARE(writeArmy(units.first), "8 x VLE, 6 x ALE, LLI, 3 x AHC, UC");
        QCOMPARE(writeArmy(units.second), "12 x AHI, 2 x VLC, 6 x AHC, AEL, 2 x ACH, BC");
        QCOMPARE(summaryOf(standardFigures(), units.first),
                 "18 units, fighting value 70, commands 7 + D6");
    }
};

MUSTER_TEST(ScoreSheetTest)
#include "ScoreSheetTest.moc"
