#include "forms/battle/MapOrders.h"
#include "tests/conformance/Conformance.h"
#include "tests/support/BattleWindow.h"

#include <QListWidget>

using namespace resolver;

class StrongWindowTest : public QObject
{
    Q_OBJECT

    static constexpr Thought brief{30'000};

private slots:
    void theWindowTakesCommandsWhileTheComputerThinks()
    {
        tests::BattleWindow window;
        // Far more thought than the test could wait for.
        window.start(model::loadScenario("die-is-cast/pharsalus"),
                     {.commanders = {CommanderKind::Strong, CommanderKind::Strong},
                      .thought = Thought{1'000'000'000'000}});
        window.page().step();
        QVERIFY(window.page().isThinking());
        QCOMPARE(window.text("idleLabel"), "The computer is thinking.");
        window.screenshot("strong-thinks");

        window.trigger("play");
        window.trigger("play");
        QVERIFY(!window.page().isThinking());
        VERIFY_CONTAINS(window.text("idleLabel"), "Press Play");

        // The window is closed in the middle of his thought.
        window.page().step();
        QVERIFY(window.page().isThinking());
    }

    void itPlaysInTheWindowAsAnywhereElse()
    {
        const model::Scenario scenario = model::loadScenario("lost-battles/cannae");
        const Players players{.commanders = {CommanderKind::Strong, CommanderKind::Easy},
                              .thought = brief};
        tests::BattleWindow window;
        window.start(scenario, players);
        while (window.fight().turn() < 3) {
            window.page().step();
            QVERIFY(QTest::qWaitFor([&] { return !window.page().isThinking(); }));
        }
        window.page().step();
        window.trigger("finish");

        Playthrough play(*scenario.start, window.fight().seed(), players);
        tests::playOn(play);
        QVERIFY(window.fight().play().tape() == play.tape());
    }

    void aHintIsShownAndCanBeTaken_data() { tests::conformance::addRuleSetRows(); }
    void aHintIsShownAndCanBeTaken()
    {
        QFETCH(QString, id);
        tests::BattleWindow window;
        window.start(model::loadScenario(model::builtInScenarioIds().filter(id + u'/').first()),
                     {.commanders = {std::nullopt, CommanderKind::Standard}, .thought = brief});
        for (int hints = 0; hints < 4; ++hints) {
            window.playOn();
            const Playthrough& play = window.fight().play();
            const std::size_t answers = play.tape().size();
            const Action advised = play.hint()({})->action;

            window.trigger("hint");
            QCOMPARE(window.text("hintLabel"), "Thinking…");
            QTRY_VERIFY_WITH_TIMEOUT(!window.page().isThinking(), 60'000);
            VERIFY_CONTAINS(window.text("hintLabel"), "Hint: ");
            QCOMPARE(play.tape().size(), answers);
            window.screenshot(QString("hint-%1-%2").arg(id).arg(hints));

            window.click("takeButton");
            QVERIFY(std::get<Action>(play.tape()[answers].value) == advised);
        }
    }
};

MUSTER_TEST(StrongWindowTest)
#include "StrongWindowTest.moc"
