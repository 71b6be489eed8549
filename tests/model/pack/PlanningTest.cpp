#include "model/pack/Planning.h"
#include "tests/support/Test.h"

using namespace model;
using namespace std::chrono_literals;

class PlanningTest : public QObject
{
    Q_OBJECT

private slots:
    void thePaceFitsTheTurnsIntoTheSlot()
    {
        // Four hours, less a quarter at each end, are 210 minutes: 26 a turn, or a round 25.
        const Timetable plan({}, 8);
        QCOMPARE(plan.turnLength, 25min);
        QCOMPARE(plan.startOf(3), 65min);
        QCOMPARE(plan.turnsThatFit(), 8);
    }

    void theUsersPaceStands()
    {
        QCOMPARE(Timetable({.length = 3h, .turnLength = 40min}, 8).turnsThatFit(), 3);
        QCOMPARE(Timetable({.length = 15min}, 200).turnLength, 1min);
    }

    void nineInTenAreCountedUpward()
    {
        resolver::Tally tally;
        tally.battles = 20;
        tally.turns.add(4, 17);
        tally.turns.add(6, 1);
        tally.turns.add(9, 2);
        QCOMPARE(turnsFor(tally, 50), 4);
        QCOMPARE(turnsFor(tally, 90), 6);
        QCOMPARE(turnsFor(tally, 100), 9);
    }

    void theSmallestNeighboursMergeFirst()
    {
        // From the map's left, Caesar's commands have 6, 9 and 8 pieces, and Pompey's 6, 12 and 10.
        const QList<QList<qsizetype>> expected{{0, 1}, {3, 4}, {0, 1, 2}, {3, 4, 5}};
        QCOMPARE(mergers(PackBattle(loadScenario("die-is-cast/pharsalus"))), expected);
    }
};

MUSTER_TEST(PlanningTest)
#include "PlanningTest.moc"
