#include "resolver/battlefield/Zones.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Test.h"

using namespace resolver;

/// Lost Battles played by mouse in the real window.
class LostBattlesWindowTest : public QObject
{
    Q_OBJECT

    static constexpr Players againstComputer{{std::nullopt, CommanderKind::Standard}};

    static Point centreOfPiece(const tests::BattleWindow& window, const QString& name)
    {
        return window.piece(name).footprint.centre();
    }

private slots:
    void aPersonAttacksAndPlaysCannaeToItsEnd()
    {
        tests::BattleWindow window;
        window.start(model::loadScenario("lost-battles/cannae"), againstComputer);
        window.playOn();
        window.clickMap(centreOfPiece(window, "Rome's Average legionaries 5"));
        const Point enemy = centreOfPiece(window, "Carthage's Average heavy infantry 2");
        window.pointAt(enemy);
        QVERIFY(window.find<QWidget>("odds")->isVisible());
        window.screenshot("lost-battles-odds");
        window.clickMap(enemy);
        VERIFY_CONTAINS(window.log().join(u'\n'), "legionaries 5 attacks");

        for (int asked = 0; !window.fight().result(); ++asked) {
            QVERIFY(asked < 200);
            if (asked == 4)
                window.screenshot("lost-battles-midway");
            window.playOn();
            if (!window.fight().result())
                window.click("delegateButton");
        }
        VERIFY_CONTAINS(window.log().last(), "The game");
    }

    void aPersonDeploysAGroupByDragging()
    {
        tests::BattleWindow window;
        window.start(model::loadScenario("lost-battles/asculum"), againstComputer);
        window.playOn();
        const Point first = centreOfPiece(window, "Rome's Average legionaries 1");
        window.clickMap(first);
        window.clickMap(centreOfPiece(window, "Rome's Average legionaries 2"), Qt::ShiftModifier);
        window.screenshot("lost-battles-deployment");
        window.drag(first, centreOf(zoneAt(1, 1)));
        VERIFY_CONTAINS(window.log().last(), "with 1 more unit, comes on to B2");
        QCOMPARE(zoneAt(centreOfPiece(window, "Rome's Average legionaries 2")), zoneAt(1, 1));
    }
};

MUSTER_TEST(LostBattlesWindowTest)
#include "LostBattlesWindowTest.moc"
