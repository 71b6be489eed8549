#include "model/armies/ArmyEdits.h"
#include "model/army-store/ArmyStore.h"
#include "model/campaigns/OpenCampaign.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Seasons.h"
#include "model/lists/ListToml.h"
#include "tests/support/Archives.h"
#include "tests/support/Campaigns.h"
#include "tests/support/Test.h"

using namespace model::campaign;
using namespace tests::valley;

/// Editing plans, their files, and campaigns in the archive.
class CampaignPlansTest : public QObject
{
    Q_OBJECT

    static model::Army hoplites()
    {
        const auto list = std::make_shared<const model::ArmyList>(model::listFromToml(
            R"(name = "City"
               currencies = [{ name = "Points", usual = 500 }]
               units = [
                 { name = "Polemarch", class = "general", cost = [30], min = 1 },
                 { name = "Hoplites", class = "heavy-foot", cost = [24], min = 3 },
                 { name = "Horse", class = "light-horse", cost = [16], max = 3 },
               ])",
            {}));
        model::Army army = model::newArmy(list);
        army.forces.first().selection.selections.clear();
        takeOption(army, {0}, {"polemarch"});
        setNumber(army, takeOption(army, {0}, {"hoplites"}), 3);
        return army;
    }

private slots:
    void aPlanSurvivesItsFile()
    {
        Plan plan = tests::valleyPlan();
        plan.briefing = "Two \"lines\"\nof it";
        plan.chart.land = {{{0, 0}, {10, 0}, {5, 7.25}}};
        plan.chart.labels = {{"Sea", {3, 4}}};
        plan.chart.picture = QByteArray("\0\1\xff", 3);
        tests::setFigure(plan, "winter.upkeep-a-unit", 1);
        QVERIFY(parsePlan(planText(plan), {}) == plan);
        QVERIFY(parsePlan(planText(blankPlan("New")), {}) == blankPlan("New"));
    }

    void aMistakeInTheFileIsNamedWithItsLine()
    {
        const auto refusal = [](const QString& from, const QString& to) {
            const QString text = planText(tests::valleyPlan()).replace(from, to);
            return tests::refusalOf([&] { parsePlan(text, model::Place("war.toml")); });
        };
        const QString misspelt = refusal("to = \"Isle\"", "to = \"Ile\"");
        VERIFY_CONTAINS(misspelt, "war.toml, line");
        VERIFY_CONTAINS(misspelt, "Did you mean \"Isle\"?");
        VERIFY_CONTAINS(refusal("name = \"Isle\"", "name = \"middle\""), "used twice");
        VERIFY_CONTAINS(refusal("format = 1", "format = 2"), "newer version");
        VERIFY_CONTAINS(refusal("count = 10", "count = 5000"), "count");
    }

    void aBlankPlanSaysWhatItLacksUntilItCanBePlayed()
    {
        Plan plan = blankPlan("New");
        Campaign campaign = startCampaign("New", plan, {});
        VERIFY_CONTAINS(tests::refusalOf([&] { carryOutOrders(campaign); }), "Add provinces");
        for (const FactionId faction : plan.factions.ids()) {
            setCapital(plan, faction, addProvince(plan, "Town", {}));
            addArmy(plan, hoplites(), faction, plan.factions[faction].capital);
        }
        QCOMPARE(problemsOf(plan), {"No routes lead from Town to Town 2. Add one."});
        setRoute(plan, ProvinceId{0}, ProvinceId{1}, Route::Kind::Land);
        replan(campaign, plan);
        playSeason(campaign);
        QCOMPARE(campaign.now.turn, 1);

        // The list's usual army costs 500, so its prices are halved.
        const QList<Recruit>& recruits = plan.factions.first().recruits;
        QCOMPARE(troopNames(recruits), QStringList({"Hoplites", "Horse"}));
        QCOMPARE(recruits[0].cost, 12);
        QCOMPARE(recruits[1].most, 6);
        QCOMPARE(plan.armies[0].units.size(), 3);
        QCOMPARE(plan.armies[0].generals[0].name, "Polemarch");

        addProvince(plan, "Late", {});
        VERIFY_CONTAINS(tests::refusalOf([&] { replan(campaign, plan); }), "once play has begun");
    }

    void removingAProvinceLeavesTheRestJoinedUp()
    {
        Plan plan = tests::valleyPlan();
        removeProvince(plan, westmarch);
        QCOMPARE(plan.routes.size(), 3);
        QCOMPARE(plan.armies.size(), 1);
        QCOMPARE(plan.provinces[plan.armies[0].at].name, "Eastmarch");
        QCOMPARE(plan.provinces[plan.factions[east].capital].name, "Eastby");
        QCOMPARE(plan.provinces[plan.routes.last().to].name, "Isle");
    }

    void aCampaignReopensWithItsOrdersAndItsBattles()
    {
        const QString path = tests::newArchivePath();
        model::Archive archive(path);
        OpenCampaign open(archive);
        Plan plan = tests::valleyPlan();
        plan.chart.picture = "picture";
        open.create("Ours", plan, resolver::Seed{(1LL << 62) + 1});
        const auto isSaved = [&] {
            return loadCampaign(model::Archive(path).database(), open.id()) == open.campaign();
        };
        open.edit("Orders", [](Campaign& each) {
            tests::march(each, westArmy, middle);
            tests::march(each, eastArmy, middle);
        });
        QVERIFY(isSaved());
        open.edit("March", carryOutOrders);
        QCOMPARE(open.campaign().now.encounters.size(), 1);
        QVERIFY(isSaved());
        const Campaign waiting = open.campaign();
        open.edit("Play", playSeason);
        QVERIFY(isSaved());
        open.edit("Rewind", [](Campaign& each) { rewind(each, 0); });
        QVERIFY(isSaved());

        archive.undo();
        archive.undo();
        QVERIFY(open.campaign() == waiting);
        const QString before = tests::contentsOf(archive.database());
        open.remove();
        QVERIFY(!open.isOpen());
        archive.undo();
        QCOMPARE(tests::contentsOf(archive.database()), before);
    }

    void deletingAnArmyLeavesTheCampaignWhole()
    {
        model::Archive archive(tests::newArchivePath());
        model::ArmyStore store;
        model::RowId army = 0;
        archive.edit("Add", [&](model::Database& database) {
            model::ArmyStore::saveList(database, *hoplites().forces.first().list);
            army = store.addArmy(database, hoplites());
        });
        OpenCampaign open(archive);
        open.create("Ours", tests::valleyPlan(), {});
        open.editPlan("Add Army", [&](Plan& plan) {
            addArmy(plan, store.army(archive.database(), army), west, westby);
        });
        archive.edit("Delete", [&](model::Database& database) {
            model::ArmyStore::removeArmy(database, army);
            model::ArmyStore::removeList(database, hoplites().forces.first().list->id);
            model::ArmyStore::dropUnusedEditions(database);
        });
        QVERIFY(loadCampaign(archive.database(), open.id()) == open.campaign());
        QCOMPARE(open.campaign().now.armies.last().units.size(), 3);
    }
};

MUSTER_TEST(CampaignPlansTest)
#include "CampaignPlansTest.moc"
