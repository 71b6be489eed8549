#include "model/ladders/LadderFile.h"
#include "model/ladders/LadderReport.h"
#include "model/scoring/ScoreSheet.h"
#include "tests/support/Test.h"

using namespace model;
using namespace resolver;

class LadderTest : public QObject
{
    Q_OBJECT

    static constexpr Side germans = Side::First;
    static constexpr Side americans = Side::Second;

    static qsizetype count(const Scenario& scenario, Side side, TroopClass troopClass)
    {
        return std::ranges::count_if(scenario.roster.entries(), [&](const Roster::Entry& entry) {
            return entry.side == side && entry.troopClass == troopClass;
        });
    }

    /// The side, as the scenario has it, loses so many pieces of the class, and a clear game.
    static void lose(Ladder& ladder, Side side, TroopClass troopClass, int pieces,
                     PieceState state = PieceState::Shattered)
    {
        const Scenario scenario = ladder.nextBattle();
        std::vector<PieceState> states;
        for (const Roster::Entry& entry : scenario.roster.entries()) {
            const bool falls = entry.side == side && entry.troopClass == troopClass && pieces-- > 0;
            states.push_back(falls ? state : PieceState::Fresh);
        }
        Score score{{10, 10}, Grade::Clear};
        score.totals[opponent(side)] = 30;
        ladder.record(states, score);
    }

    static Ladder twice(const QString& scenario, const QString& sides = R"(["A", "B"])")
    {
        return LadderFile::read(QString(R"(title = "Twice"
                                           sides = %2
                                           replacements = 0
                                           rungs = [{ scenario = "%1" }, { scenario = "%1" }])")
                                    .arg(scenario, sides),
                                Place("twice.toml"));
    }

private slots:
    void lossesLessReplacementsAreMissingFromTheNextRung()
    {
        Ladder ladder = LadderFile::builtIn().first();
        lose(ladder, americans, TroopClass::Riflemen, 4);
        // Four lost; one back, and one more for the loser. The farm has four American squads.
        QCOMPARE(ladder.shortfall(americans), (Shortfall{{TroopClass::Riflemen, 2.0}}));
        const Scenario farm = ladder.nextBattle();
        QCOMPARE(farm.title, "The farm, 1944");
        QCOMPARE(count(farm, americans, TroopClass::Riflemen), 2);
        QCOMPARE(count(farm, germans, TroopClass::Riflemen), 2);
    }

    void aWinSkipsARungAndHalfOfEachClassAlwaysFights()
    {
        Ladder ladder = LadderFile::builtIn().first();
        lose(ladder, germans, TroopClass::Riflemen, 6);
        const Scenario crossroads = ladder.nextBattle();
        QCOMPARE(crossroads.title, "The crossroads, 1944");
        QCOMPARE(count(crossroads, germans, TroopClass::Riflemen), 2);
        // It broke at four of six stands, and now has four.
        QCOMPARE(ScenarioDocument(crossroads).side(germans)["breaks-at"].integer(), 3);

        lose(ladder, germans, TroopClass::Riflemen, 1);
        QVERIFY(ladder.isOver());
        QCOMPARE(leaderOf(ladder), americans);
        QCOMPARE(standingsOf(ladder)[americans].points, 6);
        QCOMPARE(standingsOf(ladder)[americans].victoryPoints, 60);
        QCOMPARE(standingsOf(ladder)[germans].unitsLost, 7.0);
    }

    void sidesKeepTheirLossesWhenAScenarioListsThemTheOtherWay()
    {
        Ladder ladder = twice("crossfire/meeting", R"(["Americans", "Germans"])");
        lose(ladder, germans, TroopClass::Riflemen, 3);
        QCOMPARE(ladder.games.first().score.winner(), Side::First);
        QCOMPARE(count(ladder.nextBattle(), germans, TroopClass::Riflemen), 4);
        QCOMPARE(count(ladder.nextBattle(), americans, TroopClass::Riflemen), 6);
    }

    void halfAUnitWeakensOne()
    {
        Ladder ladder = twice("die-is-cast/pharsalus");
        lose(ladder, Side::First, TroopClass::HeavyFoot, 3, PieceState::Spent);
        const ScenarioDocument next(ladder.nextBattle());
        QCOMPARE(next.units(Side::First).size(),
                 ladder.rungs[0].scenario.units(Side::First).size());
        QCOMPARE(std::ranges::count_if(next.units(Side::First),
                                       [](const TomlValue& unit) { return unit.has("bases"); }),
                 1);
    }

    void everyScenarioCanBeFoughtAfterTheWorstDefeat()
    {
        for (const QString& id : builtInScenarioIds()) {
            Ladder ladder = twice(id);
            const Scenario whole = ladder.nextBattle();
            ladder.record(std::vector(whole.roster.entries().size(), PieceState::Shattered), {});
            QCOMPARE(tests::refusalOf([&] { ladder.nextBattle(); }), "");
            QVERIFY2(ladder.nextBattle().roster.entries().size() < whole.roster.entries().size(),
                     qPrintable(id));
        }
    }

    void theComputerPlaysItOutAndItsFileKeepsEverything()
    {
        Ladder ladder = LadderFile::builtIn().first();
        while (!ladder.isOver())
            ladder.resolve();
        QVERIFY(ladder.games.size() >= 2 && ladder.games.size() <= 4);
        QVERIFY(standingsOf(ladder).first.unitsLost + standingsOf(ladder).second.unitsLost > 0);

        ladder.sides.first = R"(<b>"Reds" \ %1)";
        const Ladder again = LadderFile::read(LadderFile::write(ladder), Place());
        QCOMPARE(LadderReport::html(again), LadderReport::html(ladder));
        QVERIFY(again.rungs.last().scenario == ladder.rungs.last().scenario);
        VERIFY_CONTAINS(LadderReport::html(again), "&lt;b&gt;&quot;Reds&quot; \\ %1");
    }

    void aMistakeInAFileIsNamed()
    {
        VERIFY_CONTAINS(tests::refusalOf([] { twice("crossfire/fram"); }), "twice.toml, line 4");
        VERIFY_CONTAINS(tests::refusalOf([] { twice("crossfire/fram"); }), "crossfire/farm");
        VERIFY_CONTAINS(tests::refusalOf([] { twice("crossfire/farm\", after-draw = \"2"); }),
                        "give a rung's number without quotation marks");
    }

    void rungsAndGamesAreLimited()
    {
        const auto refusalOf = [](int rungs, int games) {
            const QString text =
                QString("title = 'Long'\nsides = ['A', 'B']\nbattles = %1\n").arg(games)
                + QString("[[rungs]]\nscenario = 'crossfire/farm'\n").repeated(rungs);
            return tests::refusalOf([&] { LadderFile::read(text, Place("long.toml")); });
        };
        QCOMPARE(refusalOf(50, 100), "");
        VERIFY_CONTAINS(refusalOf(51, 100), "50 rungs");
        VERIFY_CONTAINS(refusalOf(1, 101), "100");
    }
};

MUSTER_TEST(LadderTest)
#include "LadderTest.moc"
