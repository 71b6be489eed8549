#include "resolver/play/AutomaticTable.h"
#include "tests/resolver/scutarii/ScutariiTable.h"
#include "tests/support/Battles.h"

using namespace resolver;
using scutarii::Condition;
using scutarii::Verb;
using tests::ScutariiTable;

/// Scale, formations, the order of the turn, and victory.
class ScutariiTurnTest : public QObject
{
    Q_OBJECT

    static tests::MeasuredSkirmish bare(const QString& top, const QStringList& red,
                                        const QStringList& blue)
    {
        return {"rules = 'scutarii'\n" + top, Verb::Move, red, blue};
    }

private slots:
    void threeHundredPacesAreSixInches()
    {
        ScutariiTable table({"triarii 30 10"}, {"hoplites 30 50"});
        QCOMPARE(table.move({"Red's Triarii 1"}, 0, 6.1),
                 "Too far: no corner of Red's Triarii 1 may travel more than 300 paces.");
        QCOMPARE(table.move({"Red's Triarii 1"}, 0, 6), "");
        VERIFY_CONTAINS(table.log(), "Red's Triarii 1 moves 300 paces.");
    }

    void aUnitIsOneBaseOfFortyMillimetresUnlessItIsGivenTwo()
    {
        const ScutariiTable table({"triarii 30 10", "triarii 40 10 bases = 2"}, {"hoplites 30 50"});
        QVERIFY(table.piece("Red's Triarii 1")->footprint.width() == millimetres(40));
        QVERIFY(table.piece("Red's Triarii 2")->footprint.width() == millimetres(80));
        QCOMPARE(table.strength("Red's Triarii 2"), 20);
    }

    void onlyDrilledTroopsChangeFormationAndItTakesHalfAMove()
    {
        ScutariiTable table({"triarii 30 10", "warband 40 10", "triarii 20 10"},
                            {"hoplites 30 50"});
        VERIFY_CONTAINS(table.act({Verb::ChangeOrder, {table.id("Red's Warband 1")}}),
                        "not drilled");
        QCOMPARE(table.act({Verb::ChangeOrder, {table.id("Red's Triarii 1")}}), "");
        QVERIFY(table.is("Red's Triarii 1", Condition::OpenOrder));
        VERIFY_CONTAINS(table.move({"Red's Triarii 1"}, 0, 3.1), "more than 150 paces");
        table.move({"Red's Triarii 2"}, 0, 3.1);
        VERIFY_CONTAINS(table.act({Verb::ChangeOrder, {table.id("Red's Triarii 2")}}),
                        "needs 150 paces");
    }

    void friendsPassThroughEachOtherOnlyIfOneIsInOpenOrder()
    {
        ScutariiTable table({"triarii 30 10", "hoplites 30 12", "triarii 40 10", "velites 40 12"},
                            {"hoplites 30 50"});
        VERIFY_CONTAINS(table.move({"Red's Triarii 1"}, 0, 5), "is in the way");
        VERIFY_CONTAINS(table.move({"Red's Triarii 2"}, 0, 2), "is in the way");
        QCOMPARE(table.move({"Red's Triarii 2"}, 0, 5), "");
    }

    void contactIsMadeOnlyByAChargeWhichIsTheUnitsOnlyMove()
    {
        ScutariiTable table({"triarii 30 20"}, {"hoplites 30 24"});
        VERIFY_CONTAINS(table.move({"Red's Triarii 1"}, 0, 3.6), "except by charging");
        QCOMPARE(table.move({"Red's Triarii 1"}, 0, 1), "");
        VERIFY_CONTAINS(table.order(Verb::Charge, "Red's Triarii 1", "Blue's Hoplites 1"),
                        "its only move");
    }

    void waterIsCrossedOnlyAtAFord()
    {
        ScutariiTable table({"triarii 30 10", "triarii 40 10"}, {"hoplites 30 50"},
                            "terrain = [{ kind = 'water', line = [[0, 12], [60, 12]], width = 1 }, "
                            "{ kind = 'ford', rectangle = [3, 2], at = [40, 12] }]");
        VERIFY_CONTAINS(table.move({"Red's Triarii 1"}, 0, 6), "only at a ford");
        QCOMPARE(table.move({"Red's Triarii 2"}, 0, 6), "");
        QVERIFY(table.is("Red's Triarii 2", Condition::Disorganised));
    }

    void aFordDoesNotServeForTheNextBendOfTheRiver()
    {
        ScutariiTable table({"triarii 30 10"}, {"hoplites 30 50"},
                            "terrain = [{ kind = 'water', width = 1, "
                            "line = [[0, 11], [40, 11], [40, 14], [0, 14]] }, "
                            "{ kind = 'ford', rectangle = [3, 2], at = [30, 11] }]");
        VERIFY_CONTAINS(table.move({"Red's Triarii 1"}, 0, 6), "only at a ford");
        QCOMPARE(table.move({"Red's Triarii 1"}, 0, 3), "");
    }

    void theCommandersFindTheFord()
    {
        const model::Scenario scenario = tests::scenarioFrom(
            "title = 'River'\nrules = 'scutarii'\ntable = [40, 28]\n"
            "terrain = [{ kind = 'water', line = [[0, 14], [40, 14]], width = 2 }, "
            "{ kind = 'ford', rectangle = [3, 3], at = [8, 14] }]\n"
            "[[sides]]\nname = 'Red'\nunits = [{ troop = 'hoplites', at = [28, 6] }]\n"
            "[[sides]]\nname = 'Blue'\nunits = [{ troop = 'warband', at = [28, 22] }]");
        const Result result =
            AutomaticTable(*scenario.start, {CommanderKind::Standard, CommanderKind::Standard})
                .fight(Seed{1});
        QVERIFY(!result.reachedTurnLimit);
    }

    void theHigherDieTakesTheInitiativeAndMayMoveSecond()
    {
        auto table = bare({}, {"hoplites 30 10"}, {"hoplites 30 50"});
        table.roll("4 / 4 / 3 / 10");
        QCOMPARE(table.fight().play().question()->side, Side::Second);
        table.act({Verb::GoSecond});
        QCOMPARE(table.moment(), "Turn 1: Moves by Red");
    }

    void aScenarioMayGiveTheInitiativeForTheFirstTurnAlone()
    {
        auto table = bare("first = 'Blue'", {"hoplites 30 10"}, {"hoplites 30 50"});
        table.act({Verb::GoFirst});
        QCOMPARE(table.moment(), "Turn 1: Moves by Blue");
        table.passUntil("Turn 2: Initiative");
        QCOMPARE(table.diceWanted(), 1);
    }

    void eachArmyTestsMovesAndShootsAndThereAreTwoMelees()
    {
        ScutariiTable table({"hoplites 30 20", "archers 50 20"},
                            {"hoplites 30 24", "archers 50 23"});
        QStringList phases{table.moment()};
        table.chargeHome();
        while (table.fight().turn() == 1 || !phases.last().contains("Moves")) {
            if (phases.last() != table.moment())
                phases.append(table.moment());
            // Each side takes one hit in each melee, and passes its test.
            if (table.diceWanted() > 0)
                table.roll(table.diceWanted() == 1 ? QString("2") : "10 1 1 1");
            else if (phases.size() < 20)
                table.act({table.moment().contains("Initiative") ? Verb::GoFirst : Verb::EndPhase});
            else
                break;
        }
        QCOMPARE(phases, (QStringList{"Turn 1: Moves by Red", "Turn 1: Shooting by Red",
                                      "Turn 1: Defensive fire by Blue", "Turn 1: Melee",
                                      "Turn 1: Morale of Blue", "Turn 1: Moves by Blue",
                                      "Turn 1: Shooting by Blue", "Turn 1: Defensive fire by Red",
                                      "Turn 1: Melee", "Turn 2: Initiative",
                                      "Turn 2: Morale of Red", "Turn 2: Moves by Red"}));
    }

    void theArmyThatMustTestFirstIsTheOneThatBreaks()
    {
        for (const Verb choice : {Verb::GoFirst, Verb::GoSecond}) {
            auto table = bare("initiative = 'Red'", {"hoplites 30 20"}, {"hoplites 30 24"});
            table.act({Verb::GoFirst});
            table.order(Verb::Charge, "Red's Hoplites 1", "Blue's Hoplites 1");
            table.roll("1 1 1 1 / 1 1 1 1 / 9 9 9 9 / 9 9 9 9");
            table.act({choice});
            table.roll("10");
            const Result result = *table.fight().result();
            QCOMPARE(result.field, choice == Verb::GoFirst ? Side::Second : Side::First);
            QCOMPARE(result.winner, result.field);
        }
    }

    void anArmyLeavesAtHalfItsPointsAndNotOfItsUnits()
    {
        for (const int points : {20, 19}) {
            auto table = bare("initiative = 'Red'", {"hoplites 30 20"},
                              {QString("hoplites 30 24 morale = 1, points = %1").arg(points),
                               "hoplites 5 55 points = 10", "hoplites 9 55 points = 10"});
            table.act({Verb::GoFirst});
            table.order(Verb::Charge, "Red's Hoplites 1", "Blue's Hoplites 1");
            table.roll("9 9 1 1 / 1 1 1 1");
            QCOMPARE(table.fight().result().has_value(), points == 20);
        }
    }

    void pointsDecideASharedFieldAfterSixteenTurns()
    {
        ScutariiTable table({"hoplites 30 20"}, {"hoplites 30 24 morale = 1"});
        table.chargeHome();
        table.roll("9 9 1 1 / 1 1 1 1");
        for (int asked = 0; asked < 100 && !table.fight().result(); ++asked)
            table.act({table.moment().contains("Initiative") ? Verb::GoFirst : Verb::EndPhase});
        const Result result = *table.fight().result();
        QCOMPARE(result.turns, 16);
        QCOMPARE(result.winner, Side::First);
        QVERIFY(!result.field);
    }

    void aFaultyScenarioIsRefusedWithItsCause()
    {
        const auto refusal = [](const QString& top, const QString& unit) {
            return tests::refusalOf([&] { bare(top, {unit}, {"hoplites 30 50"}); });
        };
        VERIFY_CONTAINS(refusal({}, "triarii 30 10 grade = 'elit'"), "elite");
        VERIFY_CONTAINS(refusal({}, "triarii 30 10 attack = 11"), "attack");
        VERIFY_CONTAINS(refusal("first = 'Red'\ninitiative = 'Blue'", "triarii 30 10"), "either");
        VERIFY_CONTAINS(refusal("terrain = [{ kind = 'water', ellipse = [9, 9], at = [30, 10] }]",
                                "triarii 30 10"),
                        "stands in water");
    }
};

MUSTER_TEST(ScutariiTurnTest)
#include "ScutariiTurnTest.moc"
