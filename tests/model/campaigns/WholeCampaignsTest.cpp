#include "model/campaigns/Orders.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"
#include "tests/support/Test.h"

using namespace model::campaign;
using resolver::Seed;

/// Properties that hold through every season of seeded campaigns.
class WholeCampaignsTest : public QObject
{
    Q_OBJECT

    /// Every other faction is a person's, who gives legal orders at random.
    static void playAtRandom(Campaign& campaign, resolver::Random& random)
    {
        for (const FactionId faction : campaign.now.factions.ids()) {
            if (static_cast<int>(faction) % 2 == 1 || campaign.now.factions[faction].out)
                continue;
            const View view = viewOf(campaign, faction);
            Orders orders = computerOrders(campaign.plan, view, Seed{random.below(1000)});
            for (const View::Army& army : view.armies) {
                const QList<ProvinceId> open = destinationsOf(campaign.plan, view, army.id);
                if (!open.isEmpty() && random.below(2) == 0)
                    orders = withOrder(
                        orders, {.army = army.id, .to = open[random.below(int(open.size()))]});
            }
            campaign.plan.factions[faction].player = Player::Person;
            // This throws if the computer's own orders were illegal.
            giveOrders(campaign, faction, orders);
        }
        playSeason(campaign);
    }

    /// Each unit is where the chronicle, read from the start, says that it is.
    static void checkAccounts(const Campaign& campaign, qsizetype atFirst)
    {
        using enum Entry::Kind;
        const Position& now = campaign.now;
        QList<qsizetype> arrivals(now.units.size());
        QList<qsizetype> deaths(now.units.size());
        QList<int> places(now.units.size());
        std::fill_n(arrivals.begin(), atFirst, 1);
        for (const SeasonRecord& season : campaign.seasons) {
            for (const Entry& entry : season.chronicle) {
                for (const UnitId unit : entry.units) {
                    QVERIFY2(deaths[int(unit)] == 0, "something befell a unit that was lost");
                    arrivals[int(unit)] += QList{Raised, Appointed}.count(entry.kind);
                    deaths[int(unit)] +=
                        QList{Destroyed, GeneralKilled, Deserted, Surrendered, Disbanded}.count(
                            entry.kind);
                }
            }
        }
        for (const ArmyId id : now.armies.ids()) {
            const FieldArmy& army = now.armies[id];
            QCOMPARE(army.exists(), !army.units.isEmpty());
            for (const UnitId unit : army.generals + army.units) {
                ++places[int(unit)];
                QVERIFY(army.exists());
                QCOMPARE(now.units[unit].army, id);
                QCOMPARE(now.units[unit].faction, army.faction);
            }
        }
        for (const UnitId unit : now.units.ids()) {
            QCOMPARE(arrivals[int(unit)], 1);
            QCOMPARE(deaths[int(unit)], int(now.units[unit].status == Unit::Status::Lost));
            QCOMPARE(places[int(unit)], int(now.units[unit].status == Unit::Status::Serving));
        }
    }

    /// The rule of sight, worked out afresh from the routes.
    static bool sees(const Campaign& campaign, FactionId viewer, ProvinceId province)
    {
        const Position& now = campaign.now;
        const auto isPost = [&](ProvinceId post) {
            return now.allied(viewer, now.provinces[post].owner)
                   || std::ranges::any_of(now.armies, [&](const FieldArmy& army) {
                          return army.at == post && now.allied(viewer, army.faction);
                      });
        };
        return isPost(province) || std::ranges::any_of(campaign.plan.routes, [&](const Route& way) {
                   return (way.from == province && isPost(way.to))
                          || (way.to == province && isPost(way.from));
               });
    }

    /// The campaign with everything changed that the viewer has no right to know.
    static Campaign withOtherSecrets(Campaign campaign, FactionId viewer)
    {
        Position& now = campaign.now;
        QList<ProvinceId> unseen = now.provinces.ids();
        unseen.removeIf([&](ProvinceId province) { return sees(campaign, viewer, province); });
        for (const ProvinceId province : std::as_const(unseen))
            now.provinces[province].siege += 5;
        for (FieldArmy& army : now.armies) {
            if (now.allied(viewer, army.faction))
                continue;
            for (const UnitId unit : std::as_const(army.units)) {
                now.units[unit].name = "Secret";
                now.units[unit].worn = !now.units[unit].worn;
            }
            if (unseen.contains(army.at)) {
                army.at = unseen.last();
                army.units.resize(1);
                army.generals.clear();
                army.name = "Secret";
            }
        }
        for (const FactionId faction : now.factions.ids()) {
            if (faction == viewer)
                continue;
            now.factions[faction].treasury += 1000;
            now.factions[faction].orders = {.levies = {{0, {}}}, .friends = {viewer}};
            for (SeasonRecord& season : campaign.seasons)
                season.tallies[faction].strength += campaign.isOver() ? 0 : 9;
        }
        return campaign;
    }

    static void checkFog(const Campaign& campaign, FactionId viewer)
    {
        const Campaign other = withOtherSecrets(campaign, viewer);
        QVERIFY(viewOf(other, viewer) == viewOf(campaign, viewer));
        QCOMPARE(reportFor(other, viewer).toText(), reportFor(campaign, viewer).toText());
        QCOMPARE(seriesOf(other, viewer, Plotted::Strength).last().values,
                 seriesOf(campaign, viewer, Plotted::Strength).last().values);

        // Of the others' doings it hears only what all the world does, or what was done to it.
        using enum Entry::Kind;
        const QList news{HeldField, DrawnField,    WonGame,       Taken,   FactionOut,
                         Allied,    BrokeAlliance, GeneralKilled, Victory, Stalemate};
        const QList toIt{Dispersed, SiegeBegun, SiegeLifted, OfferedAlliance};
        const int turn = campaign.now.turn - 1;
        const auto heard =
            std::ranges::count_if(campaign.seasons[turn].chronicle, [&](const Entry& entry) {
                return entry.faction == viewer || news.contains(entry.kind)
                       || (entry.other == viewer && toIt.contains(entry.kind));
            });
        QCOMPARE(chronicleOf(campaign, viewer, turn).size(), heard);
    }

    static Campaign played(const Plan& plan, Seed seed, int turns)
    {
        Campaign campaign = startCampaign("Test", plan, seed);
        while (!campaign.isOver() && campaign.now.turn < turns)
            playSeason(campaign);
        return campaign;
    }

private slots:
    void unitsAreAccountedForAndSecretsKept_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("seed");
        for (const QString& id : builtInPlanIds()) {
            for (const int seed : {1, 2})
                QTest::addRow("%s %d", qPrintable(id), seed) << id << seed;
        }
    }
    void unitsAreAccountedForAndSecretsKept()
    {
        QFETCH(QString, id);
        QFETCH(int, seed);
        Campaign campaign = startCampaign("Test", loadPlan(id), Seed{seed});
        const qsizetype atFirst = campaign.now.units.size();
        resolver::Random random(Seed{seed});
        while (!campaign.isOver() && !QTest::currentTestFailed()) {
            playAtRandom(campaign, random);
            checkAccounts(campaign, atFirst);
            for (const FactionId viewer : campaign.now.factions.ids())
                checkFog(campaign, viewer);
        }
        QVERIFY(campaign.now.battles > 0);
    }

    void aSeedGivesTheSameWarEvenAfterARewind()
    {
        const Plan plan = loadPlan("second-punic-war");
        const Campaign once = played(plan, Seed{7}, 12);
        QVERIFY(played(plan, Seed{7}, 12) == once);
        QVERIFY(played(plan, Seed{8}, 12).now.armies != once.now.armies);
        for (const int turn : {0, 5}) {
            Campaign again = once;
            rewind(again, turn);
            QVERIFY(again == played(plan, Seed{7}, turn));
        }
    }

    void bothCampaignsAreFoughtUnderAllFiveAncientRules()
    {
        for (const QString& id : builtInPlanIds()) {
            Plan plan = loadPlan(id);
            QCOMPARE(problemsOf(plan), QStringList());
            QCOMPARE(rulesThatSuit(plan).size(), 5);
            for (const model::RuleSet* rules : rulesThatSuit(plan)) {
                plan.rules = rules->id();
                Campaign campaign = startCampaign("Test", plan, Seed{1});
                const qsizetype atFirst = campaign.now.units.size();
                while (campaign.now.battles < 2 && !campaign.isOver())
                    playSeason(campaign);
                QVERIFY2(campaign.now.battles >= 2, qPrintable(id + rules->id()));
                checkAccounts(campaign, atFirst);
            }
        }
    }
};

MUSTER_TEST(WholeCampaignsTest)
#include "WholeCampaignsTest.moc"
