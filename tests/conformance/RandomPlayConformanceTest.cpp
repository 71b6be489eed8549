#include "resolver/play/AutomaticTable.h"
#include "tests/conformance/Conformance.h"
#include "tests/conformance/Invariants.h"

using namespace resolver;

/// Random play reaches positions that no sensible commander would. MUSTER_BATTLES says how many
/// battles to fight under each rule set.
class RandomPlayConformanceTest : public QObject
{
    Q_OBJECT

    class UmpiredTable : public AutomaticTable
    {
    public:
        using AutomaticTable::AutomaticTable;

        Action choose(const Question& question) override
        {
            Action action = AutomaticTable::choose(question);
            if (battle().check(question, action))
                QTest::qFail("an illegal action was offered", __FILE__, __LINE__);
            return action;
        }
    };

    static void fight(const model::Scenario& scenario, int seed)
    {
        constexpr int stepsBetweenChecks = 64;
        UmpiredTable table(*scenario.start, {CommanderKind::Random, CommanderKind::Random});
        table.begin(Seed{seed});
        for (int steps = 0; !table.battle().result(); ++steps) {
            QVERIFY2(steps < 200'000, "the battle does not end");
            table.step();
            if ((steps + seed) % stepsBetweenChecks == 0 || table.battle().result())
                tests::conformance::verifyInvariants(table.battle().board(Viewer::Umpire),
                                                     scenario.roster);
            if (QTest::currentTestFailed())
                return;
        }
    }

private slots:
    void initTestCase_data() { tests::conformance::addRuleSetRows(); }

    void battlesEndAndKeepTheInvariants()
    {
        QFETCH_GLOBAL(QString, id);
        QList<model::Scenario> scenarios = model::builtInScenarios();
        scenarios.removeIf([&](const model::Scenario& each) { return each.rules->id() != id; });
        const int battles = std::max(24, qEnvironmentVariableIntValue("MUSTER_BATTLES"));
        for (int battle = 0; battle < battles; ++battle) {
            const model::Scenario& scenario = scenarios.at(battle % scenarios.size());
            fight(scenario, battle);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("%1, seed %2").arg(scenario.title).arg(battle)));
        }
    }
};

MUSTER_TEST(RandomPlayConformanceTest)
#include "RandomPlayConformanceTest.moc"
