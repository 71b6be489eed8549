#include "model/rules/Wording.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/conformance/Conformance.h"

#include <set>

using namespace resolver;

/// A rule that never comes into play is as good as missing. A rule set's conformance.toml gives
/// `event-kinds`, the length of its list of events, and each must occur in its built-in scenarios.
class EventConformanceTest : public QObject
{
    Q_OBJECT

    static EventCode kindNumbered(int number)
    {
        return EventCode::fromNumber(static_cast<std::uint8_t>(number));
    }

    /// Stops as soon as it has seen them all, so only a failure takes long.
    static void strikeOffThoseThatOccur(std::set<int>& kinds,
                                        const std::vector<model::Scenario>& scenarios)
    {
        using enum CommanderKind;
        constexpr std::array<PerSide<CommanderKind>, 6> matches{{{Standard, Standard},
                                                                 {Standard, Reckless},
                                                                 {Reckless, Standard},
                                                                 {Standard, Random},
                                                                 {Random, Standard},
                                                                 {Random, Random}}};
        constexpr int mostBattles = 500;
        for (int battle = 0; battle < mostBattles && !kinds.empty(); ++battle) {
            for (const model::Scenario& scenario : scenarios) {
                std::vector<Event> events;
                AutomaticTable(*scenario.start, matches[battle % matches.size()], &events)
                    .fight(Seed{battle});
                for (const Event& event : events) {
                    if (kinds.erase(event.kind.number()) > 0)
                        QVERIFY(!scenario.wording->event(event).isEmpty());
                }
            }
        }
    }

private slots:
    void initTestCase_data() { tests::conformance::addRuleSetRows(); }

    void everyKindOfEventOccursInTheScenarios()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Toml settings = tests::conformance::settings(id);
        if (!settings.find("event-kinds"))
            QSKIP("conformance.toml gives no event-kinds");
        const int count = settings["event-kinds"].integer(1, 255);

        std::vector<model::Scenario> scenarios;
        for (const QString& name : model::builtInScenarioIds()) {
            if (name.startsWith(id + u'/'))
                scenarios.push_back(model::loadScenario(name));
        }
        const Event onePastTheLast{.kind = kindNumbered(count), .piece = {}, .other = {}};
        QVERIFY2(scenarios.at(0).wording->event(onePastTheLast).isEmpty(),
                 "there are more kinds of event than event-kinds says");

        std::set<int> unseen;
        for (int kind = 0; kind < count; ++kind)
            unseen.insert(kind);
        strikeOffThoseThatOccur(unseen, scenarios);

        QStringList numbers;
        for (const int kind : unseen)
            numbers.append(QString::number(kind));
        QVERIFY2(unseen.empty(), qPrintable("never seen, counting from 0: " + numbers.join(", ")));
    }
};

MUSTER_TEST(EventConformanceTest)
#include "EventConformanceTest.moc"
