#include "model/fielding/BestArmy.h"
#include "model/fielding/PickList.h"
#include "tests/support/Armies.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

using namespace model;
using enum resolver::TroopClass;

class FieldingTest : public QObject
{
    Q_OBJECT

    static Batch batch(resolver::TroopClass troopClass, int figures, const QString& nation = {},
                       const QString& stage = "Based", const QString& scale = "15 mm")
    {
        static RowId id = 0;
        return {.id = ++id,
                .name = "Lead",
                .nation = nation,
                .troopClass = troopClass,
                .scale = scale,
                .stage = stage,
                .figures = figures};
    }

    static Needs needing(const QList<Need>& needs) { return {{"Red", "Blue"}, needs, {}, {}}; }

    static FieldingTotals totals(const std::vector<Batch>& batches, const Needs& needs,
                                 const FieldingChoices& choices = {},
                                 const Convention& basing = anyBasing())
    {
        return totalsOf(Stock(batches, basing).field(needs, choices));
    }

    /// Tries every use of every figure. Gives the fewest short, and then the fewest to paint.
    static std::pair<qint64, qint64> bruteForce(QList<Batch> figures, QList<Need> needs)
    {
        qint64 missing = 0;
        for (const Need& need : needs)
            missing += need.figures;
        if (figures.isEmpty())
            return {missing, 0};
        const Batch figure = figures.takeLast();
        auto best = bruteForce(figures, needs);
        for (Need& need : needs) {
            const bool serves = need.troopClass == figure.troopClass
                                || (figure.troopClass == Pikes && need.troopClass == HeavyFoot);
            if (need.figures == 0 || !serves
                || !(figure.nation.isEmpty() || need.nations.contains(figure.nation)))
                continue;
            --need.figures;
            auto tried = bruteForce(figures, QList<Need>(needs.cbegin(), needs.cend()));
            tried.second += figure.stage == u"Bare";
            best = std::min(best, tried);
            ++need.figures;
        }
        return best;
    }

private slots:
    void theMatchAgreesWithBruteForce()
    {
        QRandomGenerator random(5);
        const QStringList nations{"Roman", "Greek", ""};
        const auto anyClass = [&] { return random.bounded(2) ? Pikes : HeavyFoot; };
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<Batch> batches;
            QList<Batch> figures;
            while (figures.size() < 6) {
                const auto troopClass = anyClass();
                const int count = random.bounded(1, 3);
                const QString& nation = nations[random.bounded(3)];
                batches.push_back(batch(troopClass, count, nation,
                                        random.bounded(2) ? QString("Bare") : "Based"));
                figures.insert(0, count, batches.back());
            }
            QList<Need> needs;
            for (int need = 0; need < 3; ++need)
                needs.append({need % 2,
                              "Unit",
                              anyClass(),
                              {nations[random.bounded(2)]},
                              random.bounded(1, 4)});
            const FieldingTotals found =
                totals(batches, needing(needs), {.standIns = {{"pikes", "heavy-foot"}}});
            QCOMPARE(std::pair(found.toBuy, found.toPaint), bruteForce(figures, needs));
        }
    }

    void noBaseIsUsedTwice()
    {
        const Needs needs =
            needing({{0, "Left", HeavyFoot, {}, 6}, {1, "Right", HeavyFoot, {}, 6}});
        Batch foot = batch(HeavyFoot, 16);
        foot.figuresPerBase = 4;
        const Fielding ample = Stock({foot}, anyBasing()).field(needs, {});
        QCOMPARE(ample.takes[0].bases, 2);
        QCOMPARE(ample.takes[1].bases, 2);
        QVERIFY(totalsOf(ample).isReady());

        // Three bases hold enough figures, but only if one is broken up.
        foot.figures = 12;
        QCOMPARE(totals({foot}, needs).text(), "4 to rebase");
    }

    void oneScaleServesBothSides()
    {
        const std::vector batches{batch(HeavyFoot, 10), batch(HeavyHorse, 6, {}, "Based", "28mm"),
                                  batch(HeavyFoot, 8, {}, "Based", "28 mm")};
        const Needs needs =
            needing({{0, "Foot", HeavyFoot, {}, 10}, {1, "Horse", HeavyHorse, {}, 6}});
        QCOMPARE(totals(batches, needs).toBuy, 2);
        QCOMPARE(totals(batches, needs, {.scale = Scale{15}}).toBuy, 6);
    }

    void otherNationsAndPeriodsServeOnlyIfAllowed()
    {
        Needs needs = needing({{0, "Foot", HeavyFoot, {"Later Carthaginian"}, 30}});
        needs.periods = {"Ancients"};
        std::vector batches{batch(HeavyFoot, 4, "Carthage"), batch(HeavyFoot, 8, "Later Roman"),
                            batch(HeavyFoot, 16)};
        batches.back().period = "Napoleonic";
        QCOMPARE(totals(batches, needs).toBuy, 26);
        QCOMPARE(totals(batches, needs, {.standIns = {standInOf("Rome", "Carthage")}}).toBuy, 18);
        QCOMPARE(totals(batches, needs, {.standIns = {{StandIn::anyNation, {}}}}).toBuy, 2);
        VERIFY_CONTAINS(tests::refusalOf([] { standInOf("pikes", "hevy foot"); }),
                        "two troop classes");
    }

    void wrongBasesMustBeChanged()
    {
        std::vector batches{batch(HeavyFoot, 8), batch(HeavyFoot, 4),
                            batch(HeavyFoot, 4, {}, "Primed")};
        batches[0].base = BaseSize{30, 30};
        batches[1].base = BaseSize{40, 15};
        QCOMPARE(totals(batches, needing({{0, "Spears", HeavyFoot, {}, 20}}), {},
                        *findConvention(builtInConventions(), "DBA"))
                     .text(),
                 "4 to buy, 4 to paint, 4 to base, 8 to rebase");
    }

    void theBestArmyFromWhatIsOwned()
    {
        Army start = newArmy(tests::listFrom(R"(name = "Town"
            units = [
              { name = "Mayor", class = "general", figures = 1, cost = [10], min = 1, max = 1 },
              { name = "Spears", class = "heavy-foot", figures = 10, cost = [7] },
              { name = "Riders", class = "heavy-horse", figures = 4, cost = [11], max = 3 },
              { name = "Beast", class = "elephants", figures = 1, cost = [1] },
            ])"));
        const Stock stock({batch(General, 1), batch(HeavyFoot, 45), batch(HeavyHorse, 20)},
                          anyBasing());
        for (const int limit : {46, 52, 100}) {
            int most = 0;
            for (int spears = 0; spears <= 4; ++spears) {
                for (int riders = 0; riders <= 3; ++riders) {
                    if (const int points = 10 + 7 * spears + 11 * riders; points <= limit)
                        most = std::max(most, points);
                }
            }
            start.pointsLimit = limit;
            const Army best = bestArmyFrom(stock, start, {}).value();
            QCOMPARE(tests::pointsOf(best), most);
            QCOMPARE(tests::problemsOf(best), "");
        }
        QVERIFY(!bestArmyFrom(Stock({batch(HeavyFoot, 45)}, anyBasing()), start, {}));
    }

    void aCompulsoryOptionRestrictedInWordsStillGivesAnArmy()
    {
        const QString path = tests::scratchFile("worded.json", R"({"name": "Town",
            "dateRanges": [{"startDate": -300, "endDate": -200}],
            "troopEntriesForGeneral": [{"troopEntries": [{"troopTypeCode": "SPR"}]}],
            "troopOptions": [
              {"min": 2, "max": 4, "troopEntries": [{"troopTypeCode": "ELE", "note": "in India"}]},
              {"min": 0, "max": 4, "troopEntries": [{"troopTypeCode": "KNT", "note": "in Gaul"}]},
              {"min": 1, "max": 10, "troopEntries": [{"troopTypeCode": "SPR"}],
               "dateRanges": [{"startDate": 0, "endDate": 0}]}]})");
        const Army best = usualArmy(newArmy(tests::importedList(path))).value();
        QCOMPARE(tests::pointsOf(best), 48);
        QCOMPARE(tests::problemsOf(best),
                 R"(Not checked for Elephants: the list says "in India".)");
    }
};

MUSTER_TEST(FieldingTest)
#include "FieldingTest.moc"
