#include "resolver/play/AutomaticTable.h"
#include "tests/resolver/stands/Trial.h"
#include "tests/support/Battles.h"

using namespace tests::stands;

class StandsMovementTest : public QObject
{
    Q_OBJECT

    static QString across(const QString& kind, int y, int depth)
    {
        return QString("terrain = [{ kind = '%1', rectangle = [2000, %3], at = [1000, %2] }]")
            .arg(kind)
            .arg(y)
            .arg(depth);
    }

private slots:
    void aMillimetreIsAYardAndAllStandsHaveOneFrontage()
    {
        const Trial trial(one("spears", 900), one("cavalry", 1100));
        QCOMPARE(trial.state.box(trial.stand(North)).front().y, millimetres(900));
        QCOMPARE(trial.state.box(trial.stand(North)).width(),
                 trial.state.box(trial.stand(South)).width());
    }

    void normalChargeAndRoutMoves_data()
    {
        QTest::addColumn<QStringList>("kinds");
        QTest::addColumn<QList<int>>("moves");
        const auto row = [](const char* name, const QString& kinds, const QList<int>& moves) {
            QTest::newRow(name) << kinds.split(u' ') << moves;
        };
        row("heavy infantry", "blades spears pikes bows longbows", {60, 80, 100});
        row("heavy cavalry", "knights cataphracts camelry cavalry", {120, 250, 250});
        row("light cavalry", "light-horse", {150, 300, 300});
        row("light infantry", "auxilia warband psiloi", {90, 120, 120});
        row("elephants and heavy chariots", "elephants chariots-4-horse", {90, 120, 120});
        row("light chariots", "chariots-2-horse scythed-chariots", {150, 250, 250});
    }
    void normalChargeAndRoutMoves()
    {
        QFETCH(QStringList, kinds);
        QFETCH(QList<int>, moves);
        for (const QString& kind : kinds) {
            Trial marching(one(kind, 900), one("spears", 1700));
            marching.advance(North, 500);
            marching.play();
            VERIFY_NEAR(marching.y(North), 900 + moves[0], 0.5);

            Trial charging(one(kind, 900), one("spears", 900 + moves[1] * 3 / 2));
            charging.attack(North);
            charging.play();
            VERIFY_NEAR(charging.y(North), 900 + moves[1], 0.5);

            charging.state.lose(charging.stand(North), Status::Routing);
            const double before = charging.y(North);
            charging.play();
            VERIFY_NEAR(charging.y(North), before - moves[2], 0.5);
        }
    }

    void aColumnMovesHalfAsFastAgainAndIsOpen()
    {
        Trial trial(troops("spears", 3, 1, 900, 1000, ", column = true"), one("spears", 1700));
        trial.advance(North, 500);
        trial.play();
        VERIFY_NEAR(trial.y(North), 990, 0.5);
        VERIFY_NEAR(trial.y(North) - trial.y(North, 1), 41, 0.1);
    }

    void bogsHalveSpeed()
    {
        Trial trial(one("spears", 900), one("spears", 1700), across("marsh", 900, 400));
        trial.advance(North, 500);
        trial.play();
        VERIFY_NEAR(trial.y(North), 930, 0.5);
    }

    void crossingALinearObstacleTakesAMove()
    {
        Trial trial(one("spears", 900), one("spears", 1700), across("hedge", 930, 4));
        trial.advance(North, 500);
        trial.play(3);
        QCOMPARE(trial.count(Happening::ReachesObstacle), 1);
        // Two moves' ground in three, less the slice in which it came to the hedge.
        VERIFY_NEAR(trial.y(North), 900 + 120 - 10, 0.5);
    }

    void deepWaterCannotBeCrossed()
    {
        Trial trial(one("cavalry", 900), one("spears", 1700), across("water", 1000, 30));
        trial.advance(North, 500);
        trial.play(5);
        QVERIFY(trial.y(North) <= 1000);
    }

    void formationChangesAreMadeAtHalfSpeed()
    {
        // The end stands go 41 yards in and 41 along, 58 in all: two moves at 30.
        Trial trial(troops("spears", 3, 1, 900), one("spears", 1700));
        trial.order(North, Verb::Column);
        trial.play();
        QVERIFY(!trial.unit(North).formation.column);
        trial.play();
        QCOMPARE(trial.count(Happening::FormsColumn), 1);
        VERIFY_NEAR(trial.unit(North).outline.width().inInches() * 25.4, 40, 0.5);
    }

    void movesAreSimultaneousAndStopAtContact()
    {
        // They close at 250 and 80 yards a move, to within one of the slower slices.
        Trial trial(one("cavalry", 900), one("spears", 1060));
        trial.attack(North);
        trial.attack(South);
        trial.play();
        VERIFY_NEAR(trial.y(North), trial.y(South), 0.3);
        VERIFY_NEAR(trial.y(North), 900 + 160.0 * 250 / 330, 14);
    }

    void theSequenceIsFireMovePreContactMeleeMorale()
    {
        Trial trial(troops("bows", 2, 1, 900), troops("spears", 2, 1, 970));
        trial.attack(South);
        trial.load(Throw::Melee, South, {6});
        trial.play();
        std::vector<std::ptrdiff_t> firsts;
        for (const Happening kind : {Happening::Shoots, Happening::Charges, Happening::StandsFirm,
                                     Happening::Strikes, Happening::MoraleHolds}) {
            QVERIFY(trial.count(kind) > 0);
            firsts.push_back(std::ranges::find(trial.events, EventCode(kind), &Event::kind)
                             - trial.events.begin());
        }
        QVERIFY(std::ranges::is_sorted(firsts));
    }

    void aStandFiresOrMovesButNotBoth()
    {
        Trial trial(one("bows", 900), one("spears", 1100));
        trial.advance(North, 60);
        trial.play();
        QCOMPARE(trial.count(Happening::Shoots), 0);
        trial.play();
        QCOMPARE(trial.count(Happening::Shoots), 1);
        VERIFY_NEAR(trial.y(North), 960, 0.5);
    }

    void theTossDecidesWhoMovesFirstInASlice()
    {
        const auto meeting = [](int face) {
            Trial trial(one("spears", 900), one("spears", 1010));
            trial.attack(North);
            trial.attack(South);
            trial.load(Throw::Toss, North, {face});
            trial.play();
            return trial.y(North) - 955;
        };
        QVERIFY(qAbs(meeting(3)) > 1);
        VERIFY_NEAR(meeting(3) + meeting(4), 0, 0.3);
    }

    /// Not merely as likely: the very same battle, die for die.
    void theOrderInWhichTheSidesAreListedChangesNothing()
    {
        for (const QString& name : QStringList{"cannae", "hydaspes", "crecy"}) {
            const QStringList parts =
                model::loadScenario("stands/" + name).text.split("[[sides]]\n");
            const auto listed = [&](int first, int second) {
                const QStringList facings{{}, "facing = 180\n", "facing = 0\n"};
                return tests::scenarioFrom(parts[0] + "[[sides]]\n" + facings[first] + parts[first]
                                           + "[[sides]]\n" + facings[second] + parts[second]);
            };
            const model::Scenario usual = listed(1, 2);
            const model::Scenario swapped = listed(2, 1);
            constexpr PerSide<CommanderKind> both{CommanderKind::Standard, CommanderKind::Standard};
            for (int seed = 0; seed < 20; ++seed) {
                std::vector<Event> one;
                std::vector<Event> other;
                AutomaticTable(*usual.start, both, &one).fight(Seed{seed});
                AutomaticTable(*swapped.start, both, &other).fight(Seed{seed});
                QVERIFY(std::ranges::equal(one, other, [](const Event& a, const Event& b) {
                    return a.kind == b.kind && a.roll == b.roll && a.to == b.to;
                }));
            }
        }
    }
};

MUSTER_TEST(StandsMovementTest)
#include "StandsMovementTest.moc"
