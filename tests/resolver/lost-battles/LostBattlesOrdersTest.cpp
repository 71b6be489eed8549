#include "resolver/battlefield/Zones.h"
#include "tests/support/LostBattles.h"
#include "tests/support/Test.h"

using namespace resolver;
using namespace resolver::lost_battles;
using tests::ZoneGame;

/// Commands, movement, deployment and the end of the battle.
class LostBattlesOrdersTest : public QObject
{
    Q_OBJECT

    static Action move(const QList<int>& pieces, const char* zone)
    {
        return ZoneGame::order(Verb::Move, pieces, zone);
    }
    static Action face(int piece, Heading way)
    {
        return ZoneGame::order(Verb::Face, {piece}, nullptr, static_cast<int>(way));
    }

private slots:
    void cannaeHasSevenAndEightCommandsBesidesTheDie()
    {
        const model::Scenario cannae = model::loadScenario("lost-battles/cannae");
        Playthrough play(*cannae.start, Seed{1}, {{std::nullopt, std::nullopt}, true});
        for (const int commands : {7 + 2, 8 + 2}) {
            tests::playOn(play);
            QVERIFY(play.answer(Roll{2}));
            tests::playOn(play);
            QCOMPARE(play.question()->amount, commands);
            QVERIFY(!play.answer(Action{Verb::EndTurn}));
        }
        QVERIFY(cannae.start->scoring()->handicap() == (Handicap{Side::First, 42}));
    }

    void ordersCostOneAloneAndTwoTogetherOrDoubled()
    {
        ZoneGame game("4 AHI C1, 2 VHI A1", "AHI E4");
        QCOMPARE(game.commands(), 2 + 6);
        game.play(move({0}, "C2"));
        QCOMPARE(game.commands(), 7);
        game.play(move({1, 2}, "C2"));
        QCOMPARE(game.commands(), 5);
        game.play(move({3}, "C3"));
        QCOMPARE(game.commands(), 3);
        game.play(move({4, 5}, "A2"));
        QCOMPARE(game.commands(), 2);
        QCOMPARE(game.refusalOf(move({0}, "C3")), Reason::NoMovesLeft);
    }

    void exemptionsServeOnlyTheGeneralsZone()
    {
        ZoneGame game("2 AHI C1, AHI A1, AC C1", "AHI E4");
        game.play(move({2}, "A2"));
        QCOMPARE(game.commands(), 1 + 6 - 1);
        game.play(move({0, 1}, "C2"));
        QCOMPARE(game.commands(), 6);
    }

    void turningTakesAMoveExceptForLightTroops()
    {
        ZoneGame game("2 AHI A1, 2 ALI C1, 2 AHC E1, 2 ALC C3", "AHI A4");
        QCOMPARE(game.refusalOf(move({0, 1}, "B1")), Reason::TooFar);
        QVERIFY(!game.refusalOf(move({2, 3}, "B1")));
        QVERIFY(!game.refusalOf(move({4, 5}, "E3")));
        QCOMPARE(game.refusalOf(move({4, 5}, "D2")), Reason::TooFar);
        QVERIFY(!game.refusalOf(move({6, 7}, "B2")));
        game.play(face(0, Heading::East));
        QCOMPARE(game.refusalOf(move({0, 1}, "B1")), Reason::NoMovesLeft);
    }

    void theEnemyImpassableGroundAndFullZonesBarTheWay()
    {
        ZoneGame game("2 AHC C1, 6 LHI A2, AHI A1", "AHI C2", "terrain.impassable = ['B1']");
        QCOMPARE(game.refusalOf(move({0, 1}, "C2")), Reason::EnemyThere);
        QCOMPARE(game.refusalOf(move({0, 1}, "C3")), Reason::TooFar);
        QCOMPARE(game.refusalOf(move({0, 1}, "B1")), Reason::NoWayThrough);
        QCOMPARE(game.refusalOf(move({8}, "A2")), Reason::ZoneFull);
    }

    void aCommanderRidesAloneAndALeaderDoesNot()
    {
        ZoneGame game("AHI A1, AHI C1, AC A1, AL C1", "AHI E4");
        QCOMPARE(game.refusalOf(move({3}, "B1")), Reason::NeedsFriends);
        QVERIFY(!game.refusalOf(move({3}, "C1")));
        QCOMPARE(game.refusalOf(move({4}, "A1")), Reason::StaysWithUnit);
    }

    void freeDeploymentIsByTheRearZoneAndWithoutAttacks()
    {
        ZoneGame game("2 AHI A2, AHC A2", "AHC C3 arrives=1",
                      "house.battle.free-deployment = true");
        QCOMPARE(game.playthrough().battle().moment().turn, 1);
        QCOMPARE(game.refusalOf(move({0, 1}, "A2")), Reason::TooFar);
        QCOMPARE(game.refusalOf(move({2}, "C3")), Reason::OwnHalf);
        game.play(move({0, 1}, "C2"));
        game.play(move({2}, "A2"));
        game.endTurn();
        game.play(move({3}, "C3"));
        QCOMPARE(game.refusalOf(ZoneGame::attack(3, 0)), Reason::NoAttacksYet);
    }

    void anAmbushWaitsForItsTurn()
    {
        ZoneGame game("AHI C2, AHC C4 arrives=3", "AHI C3");
        QCOMPARE(game.refusalOf(move({1}, "C4")), Reason::NotYetDue);
        game.endTurn();
        game.endTurn();
        QVERIFY(!game.refusalOf(move({1}, "C4")));
    }

    void anArmyWithdrawsByItsBackRowFromTurnFour()
    {
        ZoneGame game("AHC C1, AC C1", "AHI C2 facing='south', AHI C3");
        const Action withdraw = ZoneGame::order(Verb::Withdraw, {0});
        QCOMPARE(game.refusalOf(withdraw), Reason::TooEarlyToWithdraw);
        for (int i = 0; i < 4; ++i)
            game.endTurn();
        game.play(withdraw);
        const Result result = *game.playthrough().result();
        QCOMPARE(result.field, Side::Second);
        // The horse, their general, and three times the difference between 9 and 6.
        QCOMPARE(result.score->totals.second, 3 + 6 + 9);
    }

    void afterTurnTenNobodyHoldsTheField()
    {
        ZoneGame game("VHI C1", "AHI C4");
        for (int i = 0; i < 18; ++i)
            game.endTurn();
        const Result result = *game.playthrough().result();
        QCOMPARE(result.turns, 10);
        QVERIFY(!result.field);
        QCOMPARE(result.winner, Side::Second);
    }

    void aBrilliantGeneralReversesTheOrderOnceUnlessHeFacesAnother()
    {
        ZoneGame game("AHI C1", "AHI C4, BC C4");
        game.endTurn();
        game.endTurn();
        QVERIFY(game.asks(Prompt::Reverse));
        game.play({Verb::Accept});
        QCOMPARE(game.playthrough().pool()->side, Side::Second);

        ZoneGame even("AHI C1, BL C1", "AHI C4, BC C4");
        even.endTurn();
        even.endTurn();
        QVERIFY(even.asks(Prompt::Orders));
    }

    void aFaultyScenarioSaysWhy()
    {
        const auto faultOf = [](const QString& north, const QString& south) {
            return tests::refusalOf([&] { tests::scenarioFrom(ZoneGame::toml(north, south)); });
        };
        VERIFY_CONTAINS(faultOf("AHI F2", "AHI C3"), "no zone \"F2\"");
        VERIFY_CONTAINS(faultOf("AHI C3", "AHI C3"), "both sides");
        VERIFY_CONTAINS(faultOf("7 LHI C2", "AHI C3"), "overfull");
        VERIFY_CONTAINS(faultOf("XYZ C2", "AHI C3"), "unknown unit");
        VERIFY_CONTAINS(faultOf("AHI C2, AC B2", "AHI C3"), "starts with a unit");
    }
};

MUSTER_TEST(LostBattlesOrdersTest)
#include "LostBattlesOrdersTest.moc"
