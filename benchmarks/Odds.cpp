#include "model/battles/CombatOdds.h"
#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace resolver;

namespace {

/// Keeps the slowest of many pieces of work.
class Slowest
{
public:
    template <typename Work>
    void time(const QString& name, const Work& work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        const double taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        m_total += taken;
        ++m_count;
        if (taken > m_worst) {
            m_worst = taken;
            m_name = name;
        }
    }

    void print(const QString& title) const
    {
        QTextStream(stdout) << QString("%1: %2 reckoned, mean %3 ms, slowest %4 ms (%5)\n")
                                   .arg(title, QString::number(m_count),
                                        QString::number(m_total / std::max(m_count, 1), 'f', 2),
                                        QString::number(m_worst, 'f', 1), m_name);
    }

private:
    int m_count = 0;
    double m_total = 0;
    double m_worst = 0;
    QString m_name;
};

/// Every troop against every other, plain and with each condition in turn on both.
void measureDuels(const model::RuleSet& rules)
{
    const model::OddsWords known = rules.oddsWords(rules.figures());
    QStringList conditions{QString()};
    for (const model::OddsWords::Condition& condition : known.conditions) {
        if (!condition.range)
            conditions.append(u',' + condition.key);
    }

    Slowest slowest;
    for (const QString& condition : std::as_const(conditions)) {
        for (const model::OddsWords::Troop& attacker : known.troops) {
            for (const model::OddsWords::Troop& defender : known.troops) {
                const model::OddsQuery query{
                    attacker.key + condition, defender.key + condition, false, {}};
                try {
                    slowest.time(query.attacker + u' ' + query.defender,
                                 [&] { model::combatOdds(rules, rules.figures(), query); });
                } catch (const model::InputError&) {
                    // The rules allow no such combat.
                }
            }
        }
    }
    slowest.print(rules.id() + ", duels");
}

/// Every fight that a person is offered in thirty battles of each scenario.
void measureForecasts(const model::RuleSet& rules)
{
    Slowest slowest;
    for (const QString& id : model::builtInScenarioIds().filter(rules.id() + u'/')) {
        const model::Scenario scenario = model::loadScenario(id);
        for (int battle = 1; battle <= 30; ++battle) {
            Playthrough play(*scenario.start, Seed{battle}, {{std::nullopt, std::nullopt}});
            while (!play.result()) {
                if (play.step() || !play.question())
                    continue;
                std::vector<Action> offered;
                play.battle().candidates(*play.question(), offered);
                for (const Action& action : offered) {
                    if (action.target != PieceId::None && !action.pieces.empty())
                        slowest.time(scenario.roster.fullName(action.piece()) + ", "
                                         + scenario.roster.fullName(action.target),
                                     [&] { play.battle().forecast(*play.question(), action); });
                }
                play.delegatePhase();
            }
        }
    }
    slowest.print(rules.id() + ", on the map");
}

} // namespace

/// The time that exact odds take, under the rule sets named or under all.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList named = QCoreApplication::arguments().mid(1);
    try {
        for (const QString& id : named.isEmpty() ? model::ruleSetIds() : named) {
            measureDuels(model::ruleSet(id));
            measureForecasts(model::ruleSet(id));
        }
    } catch (const model::InputError& error) {
        QTextStream(stderr) << error.message() << '\n';
        return EXIT_FAILURE;
    }
}
