#include "forms/playtest/PlaytestWorkspace.h"
#include "forms/battle/PlayerBox.h"
#include "forms/playtest/PlaytestCharts.h"
#include "forms/rules/HouseRulesBox.h"
#include "forms/scenarios/ScenarioBox.h"
#include "model/design/Arrangement.h"
#include "resolver/analysis/Simulation.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QProgressBar>
#include <QRadioButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>

using namespace resolver;

class PlaytestWorkspaceTest : public QObject
{
    Q_OBJECT

    static void runToTheEnd(const tests::Window& window)
    {
        window.click("runButton");
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<QProgressBar>("progress")->isVisible(), 120'000);
    }

    static void prepare(tests::Window& window, int battles)
    {
        window.goTo("Playtest");
        window.find<QSpinBox>("battles")->setValue(battles);
        window.find<QLineEdit>("seed")->setText("5");
    }

    static void showTab(const tests::Window& window, const QString& page)
    {
        window.find<QTabWidget>("tabs")->setCurrentWidget(window.find<QWidget>(page));
    }

private slots:
    void itReportsWhatTheSimulationFinds()
    {
        tests::Window window;
        prepare(window, 300);
        const QAbstractItemModelTester tester(window.find<QTableView>("units")->model());
        window.screenshot("playtest-empty");
        runToTheEnd(window);

        const model::Scenario scenario = model::loadScenario("die-is-cast/pharsalus");
        const Simulation same{300, Seed{5}};
        const model::PlaytestReport report(scenario.roster, same, simulate(*scenario.start, same));
        QCOMPARE(window.text("headline"), report.headline());
        QCOMPARE(window.text("findings"), report.findings().join(u'\n'));
        // 43 units and 8 commanders.
        QCOMPARE(window.find<QTableView>("units")->model()->rowCount(), 51);
        for (const QString& tab : QStringList{"resultsTab", "course", "unitsTab", "heatTab"}) {
            showTab(window, tab);
            window.screenshot("playtest-" + tab);
        }
    }

    void itFillsInWhileItRunsAndCanBeCancelled()
    {
        tests::Window window;
        prepare(window, 1'000'000'000);
        window.click("runButton");
        const auto* progress = window.find<QProgressBar>("progress");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("findings").contains("Pompey: the game in"), 60'000);
        window.click("cancelButton");
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isVisible(), 60'000);
        QVERIFY(progress->value() > 0 && progress->value() < progress->maximum());
    }

    void theStrongCommanderThinksAsMuchAsIsChosenAndCanBeStopped()
    {
        tests::Window window;
        prepare(window, 2);
        auto* thought = window.find<QComboBox>("thought");
        QVERIFY(!thought->isVisible());
        window.find<forms::PlayerBox>("secondPlayer")->setCommander(CommanderKind::Strong);
        QVERIFY(thought->isVisible());
        thought->setCurrentText("A tenth");
        runToTheEnd(window);

        const model::Scenario scenario = model::loadScenario("die-is-cast/pharsalus");
        const Simulation same{.battles = 2,
                              .seed = Seed{5},
                              .commanders = {CommanderKind::Standard, CommanderKind::Strong},
                              .thought = Thought{40'000}};
        const model::PlaytestReport report(scenario.roster, same, simulate(*scenario.start, same));
        QCOMPARE(window.text("findings"), report.findings().join(u'\n'));
        VERIFY_CONTAINS(window.text("findings"), "a thought of 40");

        prepare(window, 1'000'000);
        window.click("runButton");
        const auto* progress = window.find<QProgressBar>("progress");
        QTRY_VERIFY_WITH_TIMEOUT(progress->text().endsWith(" to go"), 60'000);
        window.screenshot("playtest-strong");
        window.click("cancelButton");
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isVisible(), 60'000);
    }

    void aClickOnABarShowsABattleFromIt()
    {
        tests::BattleWindow window;
        prepare(window, 600);
        runToTheEnd(window);

        // The leftmost bar is Caesar's rare wins.
        auto* shares = window.find<forms::BarChart>("shares");
        shares->replot();
        QTest::mouseClick(
            shares, Qt::LeftButton, {},
            {qRound(shares->xAxis->coordToPixel(-0.27)), shares->axisRect()->center().y()});
        QCOMPARE(window.currentWorkspace()->windowTitle(), "Battle");
        window.trigger("finish");
        QCOMPARE(window.fight().result()->winner, Side::First);

        QVERIFY(tests::answerDialog([&] { window.trigger("hindsight"); },
                                    [](QWidget* dialog) {
                                        const QString findings =
                                            dialog->findChild<QLabel*>("findings")->text();
                                        tests::screenshot(*dialog, "hindsight");
                                        dialog->close();
                                        VERIFY_CONTAINS(findings,
                                                        "when the chance for Caesar went from");
                                    }));
    }

    void houseRulesAreComparedOnTheSameSeeds()
    {
        tests::Window window;
        window.archive().open(tests::scratchPath("compare.sqlite"));
        model::HouseRuleSet horse(model::ruleSet("die-is-cast"), "Feeble horse");
        horse.change({"troops.cavalry.hits-on", 6.0, model::Mark::House, {}});
        window.archive().edit("Keep", [&](model::Database& database) { horse.keep(database); });
        prepare(window, 200);
        showTab(window, "comparePage");

        runToTheEnd(window);
        VERIFY_CONTAINS(window.text("differences"),
                        "a change of +0.0 points (+0.0 points to +0.0 points)");
        // Pompey has the more horse, so this can only help Caesar.
        window.find<forms::HouseRulesBox>("otherHouseRules")->choose(horse.id());
        runToTheEnd(window);
        QVERIFY(!window.text("differences").contains("of +0.0 points"));
        VERIFY_CONTAINS(window.text("differences"), "a change of +");
        window.screenshot("playtest-compare");
    }

    void oneBattleIsComparedUnderFiveRuleSets()
    {
        tests::Window window;
        prepare(window, 20);
        showTab(window, "comparePage");
        window.find<QRadioButton>("underAllRules")->setChecked(true);
        runToTheEnd(window);
        QCOMPARE(window.text("differences").split(u'\n').size(), 5);
        VERIFY_CONTAINS(window.text("differences"), "Scutarii: the game to Caesar");
        window.screenshot("playtest-five");
    }

    void rulesWithNoRoomForTheBattleAreLeftOutOfTheComparison()
    {
        model::LineUp army;
        army.name = "Horde";
        army.units.fill({{}, TroopClass::HeavyFoot}, 80);
        tests::Window window;
        prepare(window, 2);
        window.find<forms::ScenarioBox>("scenarioBox")
            ->setScenario(
                model::arrangeBattle({army, army}, model::ruleSet("die-is-cast")).scenario());
        showTab(window, "comparePage");
        window.find<QRadioButton>("underAllRules")->setChecked(true);
        runToTheEnd(window);
        VERIFY_CONTAINS(window.text("differences"), "Scutarii: the game to");
        VERIFY_CONTAINS(window.text("differences"), "Ancients is left out");
    }

    void aHandicapIsFoundAndApplied()
    {
        tests::Window window;
        window.archive().open(tests::scratchPath("balance.sqlite"));
        prepare(window, 1000);
        auto* workspace = window.findChild<forms::PlaytestWorkspace*>();
        showTab(window, "balancePage");
        runToTheEnd(window);
        VERIFY_CONTAINS(window.text("handicapHeading"), "to Caesar");
        window.screenshot("playtest-balance");

        const QSignalSpy amended(workspace, &forms::PlaytestWorkspace::amended);
        window.click("applyHandicapButton");
        QCOMPARE(amended.size(), 1);
        const Tally tally =
            simulate(*amended[0][0].value<model::Scenario>().start, {2000, Seed{77}});
        QCOMPARE_LT(std::abs(tally.wins.first - tally.wins.second), 300);
    }
};

MUSTER_TEST(PlaytestWorkspaceTest)
#include "PlaytestWorkspaceTest.moc"
