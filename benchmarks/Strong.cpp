#include "benchmarks/Growth.h"
#include "benchmarks/ProcessorTime.h"
#include "model/scenarios/Scenario.h"
#include "resolver/analysis/Balance.h"
#include "resolver/play/AutomaticTable.h"

#include <QCommandLineParser>
#include <QTextStream>

using namespace resolver;

namespace {

/// What the strong commander has done in a match.
struct Record
{
    int games = 0;
    int wins = 0;
    int draws = 0;
    double leads = 0;
    int turns = 0;
    double seconds = 0;
    double longestTurn = 0;
    double longestChoice = 0;
};

class TimedTable final : public AutomaticTable
{
public:
    TimedTable(const Battle& start, Side strong, Record& record)
        : AutomaticTable(
            start, strong == Side::First
                       ? PerSide<CommanderKind>{CommanderKind::Strong, CommanderKind::Standard}
                       : PerSide<CommanderKind>{CommanderKind::Standard, CommanderKind::Strong})
        , m_strong(strong)
        , m_record(record)
    {
    }

    void play(Seed seed)
    {
        m_turn = -1;
        const Result result = fight(seed);
        ++m_record.games;
        m_record.wins += result.winner == m_strong ? 1 : 0;
        m_record.draws += result.winner ? 0 : 1;
        m_record.leads += result.score->leadOf(m_strong);
    }

    Action choose(const Question& question) override
    {
        if (question.side != m_strong)
            return AutomaticTable::choose(question);
        if (std::exchange(m_turn, battle().moment().turn) != battle().moment().turn) {
            ++m_record.turns;
            m_secondsInTurn = 0;
        }
        const double before = secondsUsed();
        const Action action = AutomaticTable::choose(question);
        const double seconds = secondsUsed() - before;
        m_secondsInTurn += seconds;
        m_record.seconds += seconds;
        m_record.longestTurn = std::max(m_record.longestTurn, m_secondsInTurn);
        m_record.longestChoice = std::max(m_record.longestChoice, seconds);
        return action;
    }

private:
    Side m_strong;
    Record& m_record;
    int m_turn = -1;
    double m_secondsInTurn = 0;
};

/// A lopsided battle would be won by the same army whoever led it.
model::Scenario evenScenario(const QString& id)
{
    model::Scenario scenario = model::loadScenario(id);
    const Simulation trials{.battles = 300, .seed = Seed{1}, .threads = 1};
    model::setHandicap(scenario, findBalance(*scenario.start, trials).handicap);
    return scenario;
}

/// Each seed is fought twice, with the sides swapped. The scenarios take the seeds in turn.
Record playMatch(const QStringList& ids, int games, Seed seed, Thought thought, int times)
{
    Record record;
    for (int nth = 0; nth < ids.size() && nth * 2 < games; ++nth) {
        const model::Scenario scenario =
            times == 1 ? evenScenario(ids[nth])
                       : benchmarks::enlarged(model::loadScenario(ids[nth]), times);
        for (const Side side : bothSides) {
            TimedTable table(*scenario.start, side, record);
            table.limitThought(thought);
            for (qsizetype pair = nth; pair * 2 < games; pair += ids.size())
                table.play(derive(seed, pair));
        }
    }
    return record;
}

void printRow(const QString& name, const QStringList& cells)
{
    QTextStream out(stdout);
    out << name.leftJustified(24);
    for (const QString& cell : cells)
        out << cell.rightJustified(11);
    out << '\n';
}

void print(const QString& name, const Record& record)
{
    const auto fixed = [](double value, int places) { return QString::number(value, 'f', places); };
    const Share won = shareOf(record.wins, record.games);
    printRow(name, {QString::number(record.games), QString::number(record.draws),
                    fixed(won.estimate * 100, 1),
                    fixed(won.low * 100, 0) + " to " + fixed(won.high * 100, 0),
                    fixed(record.leads / record.games, 1), fixed(record.seconds / record.turns, 3),
                    fixed(record.longestTurn, 3), fixed(record.longestChoice, 3),
                    fixed(record.seconds, 0)});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Matches between the strong and the standard commander, on built-in scenarios with the "
        "handicaps that make them even. Times are seconds of the processor.");
    parser.addHelpOption();
    parser.addPositionalArgument("RULES", "Rule sets or scenarios; without any, every rule set.");
    parser.addOptions(
        {{"games", "For each match.", "N", "200"},
         {"seed", "Decides the dice.", "N", "1"},
         {"times", "Enlarges the armies, and gives no handicap.", "N", "1"},
         {"thought", "Steps a turn.", "N", QString::number(static_cast<qint64>(Thought::Full))}});
    parser.process(application);

    const QStringList named = parser.positionalArguments();
    printRow("strong against standard", {"games", "drawn", "won, %", "interval", "mean lead",
                                         "mean turn", "worst turn", "worst move", "in all"});
    for (const QString& name : named.isEmpty() ? model::ruleSetIds() : named) {
        const QStringList ids = model::builtInScenarioIds().filter(name);
        const int games = parser.value("games").toInt();
        if (ids.isEmpty() || games < 1)
            parser.showHelp(EXIT_FAILURE);
        print(name, playMatch(ids, games, Seed{parser.value("seed").toLongLong()},
                              Thought{parser.value("thought").toLongLong()},
                              parser.value("times").toInt()));
    }
}
