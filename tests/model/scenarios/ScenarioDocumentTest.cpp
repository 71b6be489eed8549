#include "model/scenarios/ScenarioDocument.h"
#include "model/design/ForceEdits.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Scoring.h"
#include "tests/support/Test.h"

using namespace model;
using namespace resolver;

class ScenarioDocumentTest : public QObject
{
    Q_OBJECT

    static ScenarioDocument pharsalus()
    {
        return ScenarioDocument(loadScenario("die-is-cast/pharsalus"));
    }

    static Point placeOf(const Scenario& scenario, const QString& general)
    {
        const auto& pieces = scenario.roster.entries();
        const auto found = std::ranges::find(pieces, general, &Roster::Entry::name);
        const Board board = scenario.start->board(Viewer::Umpire);
        return board.find(board.find(pieceAt(found - pieces.begin()))->with)->footprint.centre();
    }

private slots:
    void everyBuiltInScenarioIsWrittenWhole()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            const ScenarioDocument document(scenario);
            QVERIFY(ScenarioDocument(document.text(), Place("copy")) == document);
            const Scenario copy = document.scenario();
            QCOMPARE(copy.briefing, scenario.briefing);
            QVERIFY(copy.start->board(Viewer::Umpire) == scenario.start->board(Viewer::Umpire));
        }
    }

    void strangeKeysAndTextSurvive()
    {
        ScenarioDocument document = pharsalus();
        const QString text =
            "a \"\"\" b \\ \t\x01 é\n\n  indented " + QString("word ").repeated(60) + '"';
        document.editRoot().set("secrets", text);
        document.editRoot().set("a.b", TomlValue::table({{"x", TomlValue::list({1.25, true, text})},
                                                         {"y", TomlValue::table()}}));
        QVERIFY(ScenarioDocument(document.text(), Place("copy")) == document);
    }

    void everyPieceIsInOneCommand()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            QList<PieceId> pieces;
            for (const PlayerCommand& command : scenario.commands)
                pieces += command.pieces;
            QCOMPARE(pieces.size(), scenario.roster.entries().size());
        }
        const Scenario scenario = pharsalus().scenario();
        QCOMPARE(scenario.commands.size(), 6);
        // Five of cavalry, and Labienus who rides with them.
        QCOMPARE(scenario.commands[3].pieces.size(), 6);
    }

    void aMisspeltCommandIsNamed()
    {
        ScenarioDocument document = pharsalus();
        document.editEntry(EntryId::unit(Side::First, 0)).set("command", "Centr");
        VERIFY_CONTAINS(tests::refusalOf([&] { document.scenario(); }), "Did you mean \"Centre\"");
    }

    void generalsKeepTheirUnitsWhenAnotherGoes()
    {
        ScenarioDocument document = pharsalus();
        const Point before = placeOf(document.scenario(), "Domitius");
        removePieces(document, *designOf(document), {EntryId::unit(Side::First, 3)});
        QCOMPARE(document.scenario().roster.unitCount(Side::First), 18);
        QVERIFY(placeOf(document.scenario(), "Domitius") == before);
    }

    void aCommandWithNoTroopsGoes()
    {
        ScenarioDocument document = pharsalus();
        for (int unit = 0; unit < 5; ++unit)
            removePieces(document, *designOf(document), {EntryId::unit(Side::Second, 0)});
        QCOMPARE(document.scenario().commands.size(), 5);
    }

    void anyUnitCanBeRemovedOrDuplicated()
    {
        ScenarioDocument document = pharsalus();
        duplicateUnit(document, *designOf(document), EntryId::unit(Side::Second, 8));
        QCOMPARE(document.scenario().roster.unitCount(Side::Second), 25);
    }

    void houseRulesAreFrozenIn()
    {
        ScenarioDocument document = pharsalus();
        Figures figures = document.rules().figures();
        figures.applyHouseRules(Toml::parse(
            "victory.turns = 7\ntroops.cavalry.move = { value = 9, mark = 'reported' }", Place()));
        document.setHouseRules(figures);
        QCOMPARE(document.scenario().figures.toToml(), figures.toToml());
        document.setHouseRules(document.rules().figures());
        QVERIFY(document == pharsalus());
    }
};

MUSTER_TEST(ScenarioDocumentTest)
#include "ScenarioDocumentTest.moc"
