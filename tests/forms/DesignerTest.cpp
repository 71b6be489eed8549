#include "forms/designer/DesignerWorkspace.h"
#include "forms/scenarios/ScenarioBox.h"
#include "model/design/ForceEdits.h"
#include "model/scenarios/SavedScenarios.h"
#include "tests/support/DesignerWindow.h"
#include "tests/support/Test.h"

using namespace model;
using namespace resolver;

class DesignerTest : public QObject
{
    Q_OBJECT

private slots:
    void aBattleIsDrawnAndDeployedUnderAnyRules_data()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void aBattleIsDrawnAndDeployedUnderAnyRules()
    {
        QFETCH(QString, rules);
        tests::DesignerWindow window;
        window.screenshot("designer-shelf");
        window.start(rules, "Telamon");
        VERIFY_CONTAINS(window.firstProblem(), "Rome has no troops");
        VERIFY_CONTAINS(tests::messageFrom([&] { window.trigger("fightScenario"); }),
                        "Rome has no troops");

        if (!window.desk().design().repertoire().terrain.isEmpty()) {
            window.showPanel(1);
            window.click("drawButton");
            window.drag(window.at(5, 40), window.at(15, 60));
            QVERIFY(window.document().root().has("terrain"));
            window.click("generateButton");
            window.screenshot("designer-terrain-" + rules);
            window.showPanel(0);
        }
        for (const Side side : bothSides) {
            window.add(side, 6, 0);
            window.add(side, 2, 1);
            window.click("addGeneralButton");
        }
        window.trigger("deployBoth");
        VERIFY_CONTAINS(window.firstProblem(),
                        "Ready to fight: Rome (8 units) against Gauls (8 units)");

        const Point from = window.unit(Side::First, 0).centre();
        window.drag(from, window.at(85, 8));
        QVERIFY(window.unit(Side::First, 0).centre().x > window.at(75, 0).x);
        window.screenshot("designer-troops-" + rules);
        window.archive().undo();
        QVERIFY(window.unit(Side::First, 0).centre() == from);

        window.trigger("fightScenario");
        QCOMPARE(window.currentWorkspace()->windowTitle(), "Battle");
    }

    void aUnitSnapsIntoLineAndKeepsItsGeneral()
    {
        tests::DesignerWindow window;
        window.copyPharsalus();
        // Caesar's own unit, from the second line to the left of the first.
        const Box last = window.unit(Side::First, 12);
        const Box moved = window.unit(Side::First, 13);
        window.drag(moved.centre(), last.centre() + Point{last.width() + inches(0.4), inches(0.4)});
        QCOMPARE(window.document().units(Side::First)[13]["at"].at(1).number(), 18.5);
        QVERIFY(gap(last, window.unit(Side::First, 13)) < inches(0.3));
        QCOMPARE(window.desk().design().hosts(window.document(), Side::First).first(), 13);
    }

    void typingIsKeptAndRefusalsAreExplained()
    {
        tests::DesignerWindow window;
        window.copyPharsalus();
        window.showPanel(2);
        auto* name = window.find<QWidget>("sideForm")->findChild<QLineEdit*>("name");
        name->selectAll();
        QTest::keyClicks(name, "pompey");
        VERIFY_CONTAINS(tests::messageFrom([&] { QTest::keyClick(name, Qt::Key_Return); }),
                        "already in use");
        QCOMPARE(name->text(), "Caesar");
        name->selectAll();
        QTest::keyClicks(name, "<b>%1</b>\r");
        QCOMPARE(window.document().root()["first"].text(), "<b>%1</b>");
        window.find<QListWidget>("commandList")->setCurrentRow(1);
        window.screenshot("designer-sides");

        window.showPanel(3);
        window.find<QSpinBox>("turn-limit")->setValue(9);
        window.screenshot("designer-battle");
        auto* secrets = window.find<QPlainTextEdit>("secrets");
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        secrets->setFocus();
        secrets->selectAll();
        QTest::keyClicks(secrets, "Rain at noon");
        window.close();
        const Scenario saved = findScenario("PHARSALUS, 48 BC", window.archive().path());
        QCOMPARE(saved.secrets, "Rain at noon");
        QCOMPARE(saved.figures.integer("victory.turns", 1, 99), 9);
    }

    void anArmyComesFromAList()
    {
        tests::DesignerWindow window;
        window.start("die-is-cast", "Telamon");
        window.bringArmy(Side::First, 0);
        window.bringArmy(Side::Second, 2);
        window.screenshot("designer-armies");
        QVERIFY(window.desk().scenario().review().scenario);
        QVERIFY(window.document().units(Side::Second).size() >= 8);
    }

    void anAmendmentIsOneEdit()
    {
        tests::DesignerWindow window;
        window.copyPharsalus();
        const ScenarioDocument before = window.document();
        ScenarioDocument amended = before;
        removePieces(amended, *designOf(amended), {EntryId::unit(Side::Second, 0)});
        removePieces(amended, *designOf(amended), {EntryId::unit(Side::Second, 0)});
        QVERIFY(window.find<forms::DesignerWorkspace>()->amend(amended.scenario()));
        QCOMPARE(window.document().units(Side::Second).size(), 22);
        window.archive().undo();
        QVERIFY(window.document() == before);
    }

    void aScenarioGoesOutAndComesBack()
    {
        tests::DesignerWindow window;
        window.copyPharsalus();
        const QString path = tests::scratchPath("exported.toml");
        QVERIFY(tests::chooseFile([&] { window.trigger("exportScenario"); }, path));
        QVERIFY(tests::chooseFile([&] { window.trigger("importScenario"); }, path));
        QCOMPARE(window.document().title(), "Pharsalus, 48 BC 2");

        window.goTo("Battle");
        auto* box = window.find<forms::ScenarioBox>();
        const int row = box->findText("Pharsalus, 48 BC 2", Qt::MatchStartsWith);
        box->setCurrentIndex(row);
        emit box->activated(row);
        QCOMPARE(box->scenario().title, "Pharsalus, 48 BC 2");
    }
};

MUSTER_TEST(DesignerTest)
#include "DesignerTest.moc"
