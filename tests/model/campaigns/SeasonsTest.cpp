#include "model/campaigns/Seasons.h"

#include "model/battles/Fight.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Umpire.h"
#include "resolver/core/Battle.h"
#include "tests/support/Campaigns.h"
#include "tests/support/Test.h"

using namespace model::campaign;
using namespace tests::valley;
using resolver::PieceState;
using resolver::Side;
using tests::march;

class SeasonsTest : public QObject
{
    Q_OBJECT

    static Campaign start(const Plan& plan = tests::valleyPlan())
    {
        return startCampaign("Test", plan, resolver::Seed{1});
    }

    /// West has attacked East in Middle.
    static Campaign atBattle(const Plan& plan = tests::valleyPlan())
    {
        Campaign campaign = start(plan);
        Umpire(campaign).moveArmy(eastArmy, middle);
        march(campaign, westArmy, middle);
        carryOutOrders(campaign);
        return campaign;
    }

    static void waitUntil(Campaign& campaign, int turn)
    {
        while (campaign.now.turn < turn)
            carryOutOrders(campaign);
    }

    static void mark(model::ScoreSheet& sheet, Side side, const QString& name, PieceState state)
    {
        for (std::size_t piece = 0; piece < sheet.pieces.size(); ++piece) {
            if (sheet.scoring.stakes[piece].side == side && sheet.pieces[piece].name == name)
                sheet.states[piece] = state;
        }
    }

    static Unit unitOf(const Campaign& campaign, FactionId faction, const QString& name)
    {
        return *std::ranges::find_if(campaign.now.units, [&](const Unit& unit) {
            return unit.faction == faction && unit.name == name;
        });
    }

private slots:
    void anArmyTakesTwoRoutesOnlyThroughFriendlyCountry()
    {
        Campaign campaign = start();
        VERIFY_CONTAINS(tests::refusalOf([&] { march(campaign, westArmy, eastmarch); }),
                        "West army cannot reach Eastmarch");
        march(campaign, westArmy, westby);
        carryOutOrders(campaign);
        QCOMPARE(pathOf(campaign.plan, viewOf(campaign, west), westArmy, middle),
                 QList({westmarch, middle}));
        march(campaign, westArmy, middle);
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.armies[westArmy].at, middle);
        QCOMPARE(campaign.now.provinces[middle].owner, west);
    }

    void battlesAreFoughtUnderTheHouseRulesThatThePlanKeeps()
    {
        Plan plan = tests::valleyPlan();
        plan.rules = "die-is-cast";
        const QString file = planText(plan) + "\n[battle-house]\ntroops.cavalry.move = 17\n";
        plan = parsePlan(file, model::Place("valley.toml"));
        QVERIFY(parsePlan(planText(plan), model::Place("again.toml")) == plan);
        QCOMPARE(battleScenario(atBattle(plan), 1).figures.number("troops.cavalry.move", 0, 99),
                 17.0);

        plan.rules = "lost-battles";
        VERIFY_CONTAINS(tests::refusalOf([&] { start(plan); }),
                        "The house rules are for The Die is Cast");
    }

    void theComputerDoesNotOverruleAnOrderToShelter()
    {
        Campaign campaign = start(tests::valleyPlan(4, 4));
        Umpire(campaign).moveArmy(westArmy, westby);
        giveOrders(campaign, west, {.armies = {{westArmy, ArmyOrder::Kind::Shelter}}});
        playSeason(campaign);
        QCOMPARE(campaign.now.armies[westArmy].at, westby);
        QCOMPARE(std::ranges::count(campaign.seasons.first().chronicle, Entry::Kind::Sheltered,
                                    &Entry::kind),
                 1);
    }

    void illegalOrdersAreRefusedWithTheirReason()
    {
        Campaign campaign = start();
        const auto refusal = [&](const Orders& orders) {
            return refusalOf(campaign.plan, viewOf(campaign, west), orders);
        };
        const auto shelter = ArmyOrder::Kind::Shelter;
        VERIFY_CONTAINS(refusal({{{.army = eastArmy, .to = middle}}}), "no such army");
        VERIFY_CONTAINS(refusal({{{westArmy, shelter}}}), "Westmarch has no walls");
        VERIFY_CONTAINS(refusal({.levies = {{0, westby}}}), "only in winter");
        Umpire(campaign).moveArmy(westArmy, westby);
        VERIFY_CONTAINS(refusal({{{westArmy, shelter}}}), "shelter only 6 unit");

        waitUntil(campaign, 3);
        VERIFY_CONTAINS(refusal({{{.army = westArmy, .to = westmarch}}}), "do not march in winter");
        VERIFY_CONTAINS(refusal({.levies = {{0, eastby}}}), "province of your own");
        VERIFY_CONTAINS(refusal({.levies = {{0, westby}}}),
                        "costs 10, and the treasury has only 5");
        VERIFY_CONTAINS(refusal({.levies = {{1, westby}, {1, westby}}}), "allows only 1 unit");
    }

    void winterBringsTaxesAndRecruits()
    {
        Campaign campaign = start(tests::valleyPlan(2));
        waitUntil(campaign, 3);
        // Five points of worth at 5, less two units at 2.
        QCOMPARE(campaign.now.factions[west].treasury, 21);
        giveOrders(campaign, west, {.levies = {{0, westmarch}, {0, westby}}});
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.factions[west].treasury, 1);
        QCOMPARE(campaign.now.armies[westArmy].units.size(), 3);
        QCOMPARE(campaign.now.armies.last().name, "Army of Westby");
        QCOMPARE(campaign.now.units[campaign.now.armies.last().generals.first()].name,
                 "Heir of West");
    }

    void theWeakerOfTwoThatCrossIsCaught()
    {
        Campaign campaign = start(tests::valleyPlan(8, 10));
        Umpire(campaign).moveArmy(eastArmy, middle);
        march(campaign, westArmy, middle);
        march(campaign, eastArmy, westmarch);
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.encounters.size(), 1);
        QCOMPARE(campaign.now.encounters[0].at, westmarch);
        QCOMPARE(campaign.now.encounters[0].sides.first.faction, east);
        VERIFY_CONTAINS(tests::refusalOf([&] { carryOutOrders(campaign); }), "Settle");
        VERIFY_CONTAINS(tests::refusalOf([&] { Umpire(campaign).removeArmy(westArmy); }),
                        "has a battle to fight");
    }

    void threeToOneIsNoBattle()
    {
        const Campaign campaign = atBattle(tests::valleyPlan(12, 4));
        QCOMPARE(campaign.now.battles, 0);
        QCOMPARE(campaign.now.armies[eastArmy].at, eastmarch);
        QCOMPARE(campaign.now.provinces[middle].owner, west);
    }

    void theWeakerSideHasAHandicap()
    {
        // Four more units of fighting value 3, trebled.
        QCOMPARE(battleScenario(atBattle(tests::valleyPlan(12, 8)), 1).start->scoring()->handicap(),
                 resolver::Handicap(Side::Second, 36));
        // Under rules with no formula of their own, heavy foot are worth 5.
        Plan plan = tests::valleyPlan(8, 12);
        plan.rules = "die-is-cast";
        QCOMPARE(battleScenario(atBattle(plan), 1).start->scoring()->handicap(),
                 resolver::Handicap(Side::First, 40));
    }

    void aScoreSheetIsCarriedBack()
    {
        Plan plan = tests::valleyPlan();
        tests::setFigure(plan, "battles.vanquished-rally-on", 7);
        tests::setFigure(plan, "battles.experience-a-grade", 2);
        Campaign campaign = atBattle(plan);
        model::ScoreSheet sheet = sheetFor(battleScenario(campaign, 1));
        sheet.field = Side::First;
        mark(sheet, Side::First, "Spears", PieceState::Spent);
        mark(sheet, Side::Second, "Spears", PieceState::Spent);
        mark(sheet, Side::Second, "Spears 2", PieceState::Routed);
        mark(sheet, Side::Second, "Spears 3", PieceState::Shattered);
        mark(sheet, Side::Second, "Lord of East", PieceState::Killed);
        settleBattle(campaign, 1, sheet);

        QCOMPARE(unitText(unitOf(campaign, west, "Spears")), "Heavy foot, veteran");
        QCOMPARE(unitText(unitOf(campaign, east, "Spears")), "Heavy foot, worn");
        QCOMPARE(unitOf(campaign, east, "Spears 2").status, Unit::Status::Straggling);
        QCOMPARE(unitOf(campaign, east, "Spears 3").status, Unit::Status::Lost);
        QCOMPARE(unitOf(campaign, east, "Lord of East").status, Unit::Status::Lost);
        QCOMPARE(campaign.now.armies[eastArmy].at, eastmarch);
        QCOMPARE(campaign.now.provinces[middle].owner, west);
        QVERIFY(campaign.now.factions[west].prestige > 0);
        QCOMPARE(campaign.now.turn, 1);
        QCOMPARE(historyOf(campaign, UnitId{14}).last().text, "Destroyed in the battle.");
    }

    void fatesReachTheRightUnitsUnderEveryRuleSet()
    {
        for (const model::RuleSet* rules : rulesThatSuit(tests::valleyPlan())) {
            Plan plan = tests::valleyPlan();
            plan.rules = rules->id();
            Campaign campaign = atBattle(plan);
            const model::Scenario scenario = battleScenario(campaign, 1);
            model::ScoreSheet sheet = sheetFor(scenario);
            sheet.field = Side::First;
            for (std::size_t piece = 0; piece < sheet.states.size(); ++piece) {
                const model::Roster::Entry& entry = scenario.roster[resolver::pieceAt(piece)];
                if (entry.side == Side::Second && entry.isGeneral())
                    sheet.states[piece] = PieceState::Killed;
                else if (entry.side == Side::Second
                         && (entry.name == "Spears 7" || entry.unitName == "Spears 7"))
                    sheet.states[piece] = PieceState::Routed;
            }
            settleBattle(campaign, 1, sheet);
            QStringList missing;
            for (const Unit& unit : std::as_const(campaign.now.units)) {
                if (unit.status != Unit::Status::Serving)
                    missing.append(unit.name);
            }
            QVERIFY2(missing == QStringList({"Lord of East", "Spears 7"}), qPrintable(rules->id()));
        }
    }

    void theFieldAndTheGameCanGoDifferentWays()
    {
        Campaign campaign = atBattle(tests::valleyPlan(12, 8));
        model::ScoreSheet sheet = sheetFor(battleScenario(campaign, 1));
        sheet.field = Side::First;
        settleBattle(campaign, 1, sheet);
        QCOMPARE(campaign.now.provinces[middle].owner, west);
        QCOMPARE(campaign.now.factions[west].prestige, 0);
        QVERIFY(campaign.now.factions[east].prestige > 0);
    }

    void aFoughtBattleSettlesOnlyWhenItIsOverAndItsOwn()
    {
        Campaign campaign = atBattle();
        model::Fight fight(battleScenario(campaign, 1), resolver::Seed{3}, {});
        VERIFY_CONTAINS(tests::refusalOf([&] { settleBattle(campaign, 1, fight); }), "not over");
        const model::ScoreSheet other = sheetFor(model::loadScenario("lost-battles/cannae"));
        VERIFY_CONTAINS(tests::refusalOf([&] { settleBattle(campaign, 1, other); }), "different");
        fight.finish();
        settleBattle(campaign, 1, fight);
        QCOMPARE(campaign.now.provinces[middle].owner,
                 fight.result()->field == Side::First ? west : east);
        VERIFY_CONTAINS(tests::refusalOf([&] { resolveBattle(campaign, 1); }), "not waiting");
    }

    void aBesiegedCapitalFallsWithItsGarrison()
    {
        Plan plan = tests::valleyPlan(10, 4);
        // A die and the seasons must come to 7: never at once, and surely within seven more.
        tests::setFigure(plan, "sieges.falls-on", 3);
        tests::setFigure(plan, "supply.hardship-on", 0);
        Campaign campaign = start(plan);
        Umpire(campaign).moveArmy(eastArmy, eastby);
        Umpire(campaign).moveArmy(westArmy, eastmarch);
        giveOrders(campaign, east, {{{eastArmy, ArmyOrder::Kind::Shelter}}});
        march(campaign, westArmy, eastby);
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.provinces[eastby], Holding(east, west, 1));
        while (!campaign.isOver())
            carryOutOrders(campaign);
        QVERIFY(campaign.now.turn <= 9);
        QCOMPARE(campaign.now.battles, 0);
        QCOMPARE(campaign.now.winner, west);
        // One for the walls and five for the capital.
        QCOMPARE(campaign.now.factions[west].prestige, 6);
        VERIFY_CONTAINS(tests::chronicleText(campaign, east), "East army had no way out of Eastby");
    }

    void anArmyOutOfSupplyWearsAndThenMelts()
    {
        Plan plan = tests::valleyPlan(2, 10);
        tests::setFigure(plan, "supply.hardship-on", 6);
        Campaign campaign = start(plan);
        Umpire(campaign).moveArmy(westArmy, eastby);
        QVERIFY(!viewOf(campaign, west).army(westArmy)->supplied);
        carryOutOrders(campaign);
        QVERIFY(unitOf(campaign, west, "Spears").worn);
        QVERIFY(!unitOf(campaign, east, "Spears").worn);
        carryOutOrders(campaign);
        QVERIFY(!campaign.now.armies[westArmy].exists());
        QCOMPARE(unitOf(campaign, west, "Lord of West").status, Unit::Status::Straggling);
    }

    void alliesShareAProvinceUntilOneTurns()
    {
        Campaign campaign = start();
        giveOrders(campaign, west, {.friends = {east}});
        QVERIFY(!viewOf(campaign, east).factions[west].offersAlliance);
        carryOutOrders(campaign);
        QVERIFY(viewOf(campaign, east).factions[west].offersAlliance);
        giveOrders(campaign, east, {.friends = {west}});
        march(campaign, westArmy, middle);
        march(campaign, eastArmy, middle);
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.battles, 0);
        giveOrders(campaign, east, {});
        carryOutOrders(campaign);
        QCOMPARE(campaign.now.encounters.size(), 1);
        QCOMPARE(campaign.now.factions[east].prestige, -3);
    }

    void armiesDivideAndJoin()
    {
        Campaign campaign = start();
        const QList<UnitId> units = campaign.now.armies[westArmy].units;
        const ArmyId wing = regroup(campaign, units.first(3), ArmyId::None, "Wing");
        QCOMPARE(campaign.now.armies[westArmy].units, units.mid(3));
        VERIFY_CONTAINS(tests::refusalOf([&] { regroup(campaign, units.first(1), eastArmy); }),
                        "same province");
        march(campaign, westArmy, middle);
        regroup(campaign, units.mid(3), wing);
        QVERIFY(!campaign.now.armies[westArmy].exists());
        QCOMPARE(campaign.now.armies[wing].generals.size(), 1);
        QVERIFY(campaign.now.factions[west].orders.armies.isEmpty());
    }

    void theUmpiresCorrectionsAreChronicled()
    {
        Campaign campaign = start();
        Umpire(campaign, "A miscount.").setTreasury(west, 77);
        QCOMPARE(viewOf(campaign, west).factions[west].treasury, 77);
        QCOMPARE(tests::chronicleText(campaign, west),
                 "The umpire made a correction: The treasury of West holds 77. A miscount.\n");
        QCOMPARE(tests::chronicleText(campaign, east), "The umpire made a correction.\n");
    }

    void aCampaignThatRunsItsTimeGoesByScore()
    {
        Plan plan = tests::valleyPlan();
        plan.years = 1;
        Campaign level = start(plan);
        Campaign won = level;
        march(won, eastArmy, middle);
        waitUntil(level, 4);
        waitUntil(won, 4);
        QCOMPARE(stateText(level), "Ended with no winner");
        QCOMPARE(stateText(won), "East has won");
        QCOMPARE(seriesOf(won, west, Plotted::Provinces)[1].values, QList<double>({2, 3, 3, 3, 3}));
    }

    void thereIsNoYearNought()
    {
        QCOMPARE(seasonName(-1, 3), "Winter 1 BC");
        QCOMPARE(seasonName(-1, 4), "Spring AD 1");
    }
};

MUSTER_TEST(SeasonsTest)
#include "SeasonsTest.moc"
