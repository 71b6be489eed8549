#include "model/design/Arrangement.h"
#include "model/scenarios/SavedScenarios.h"
#include "resolver/analysis/Simulation.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Scoring.h"
#include "tests/support/DesignerWindow.h"

using namespace model;
using namespace resolver;

/// The whole path of one who has a battle in mind that Muster does not ship.
class NewScenarioTest : public QObject
{
    Q_OBJECT

    static void waitForPlaytest(const tests::Window& window)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<QProgressBar>("progress")->isVisible(), 120'000);
    }

    static void forEveryRuleSet()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    static qsizetype featuresOf(const Scenario& scenario)
    {
        return std::ranges::count_if(
            scenario.start->board(Viewer::Umpire).areas,
            [](const Area& area) { return area.terrain != Terrain::Open; });
    }

private slots:
    void itIsDrawnDeployedPlaytestedBalancedAndSaved_data() { forEveryRuleSet(); }

    void itIsDrawnDeployedPlaytestedBalancedAndSaved()
    {
        QFETCH(QString, rules);
        tests::DesignerWindow window;
        window.start(rules, "Telamon");
        // The dialog's ground is never the same twice.
        window.desk().edit("Ground", [](ScenarioDocument& document, const Design& design) {
            replaceTerrain(document, design, Landscape::Open, Seed{1});
        });
        window.showPanel(1);
        const bool hasTerrain = window.find<QWidget>("drawButton")->isVisible();
        if (hasTerrain) {
            window.click("drawButton");
            window.drag(window.at(10, 35), window.at(18, 60));
        }
        window.showPanel(0);
        for (const Side side : bothSides) {
            window.add(side, side == Side::First ? 7 : 5, 0);
            window.add(side, 2, 1);
            if (window.find<QWidget>("addGeneralButton")->isVisible())
                window.click("addGeneralButton");
        }
        window.trigger("deployBoth");
        QVERIFY2(window.desk().scenario().review().scenario, qPrintable(window.firstProblem()));

        window.find<QSpinBox>("battles")->setValue(400);
        window.find<QLineEdit>("seed")->setText("5");
        window.trigger("playtestScenario");
        QCOMPARE(window.currentWorkspace()->windowTitle(), "Playtest");
        waitForPlaytest(window);
        VERIFY_CONTAINS(window.text("findings"), "Gauls");
        window.find<QTabWidget>("tabs")->setCurrentWidget(window.find<QWidget>("balancePage"));
        window.click("runButton");
        waitForPlaytest(window);
        window.screenshot("new-balance-" + rules);
        window.click("applyHandicapButton");
        waitForPlaytest(window);
        window.close();

        const Scenario saved = findScenario("Telamon", window.archive().path());
        QCOMPARE(featuresOf(saved) > 0, hasTerrain);
        QVERIFY(saved.start->scoring()->fixedHandicap);
        // Trials of 400 battles leave the gap uncertain by about 7 points in 100.
        const Tally tally = simulate(*saved.start, {500, Seed{77}});
        QCOMPARE_LT(std::abs(tally.wins.first - tally.wins.second), 125);
    }

    void objectivesAndAmbushesReachTheBattle_data() { forEveryRuleSet(); }

    void objectivesAndAmbushesReachTheBattle()
    {
        QFETCH(QString, rules);
        tests::DesignerWindow window;
        window.start(rules, "Trasimene");
        window.add(Side::First, 4, 0);
        window.add(Side::Second, 3, 0);
        window.add(Side::Second, 1, 1);
        window.drag(window.unit(Side::Second, 3).centre(), window.at(90, 90));
        window.find<QCheckBox>("ambush")->click();
        window.showPanel(3);
        window.click("addObjectiveButton");
        window.drag(Polygon(window.desk().sketch().board.areas.back().outline).middle(),
                    window.at(20, 50));
        window.screenshot("designer-objective-" + rules);

        const auto& scenario = window.desk().scenario().review().scenario;
        QVERIFY2(scenario, qPrintable(window.firstProblem()));
        QCOMPARE(window.document().units(Side::Second)[3]["arrives"].integer(), 3);
        QCOMPARE(scenario->start->scoring()->objectives.size(), std::size_t{1});
        QVERIFY(Polygon(window.desk().sketch().board.areas.back().outline).middle().x
                < window.at(40, 0).x);
    }
};

MUSTER_TEST(NewScenarioTest)
#include "NewScenarioTest.moc"
