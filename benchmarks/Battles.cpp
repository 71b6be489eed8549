#include "benchmarks/Growth.h"
#include "model/scenarios/Scenario.h"
#include "resolver/analysis/Simulation.h"
#include "resolver/play/AutomaticTable.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace resolver;

namespace {

constexpr Seed seed{1};
constexpr PerSide<CommanderKind> standard{CommanderKind::Standard, CommanderKind::Standard};

/// Remembers which dice the battles called for.
class WatchingTable final : public AutomaticTable
{
public:
    using AutomaticTable::AutomaticTable;

    Roll roll(const Pool& pool) override
    {
        m_pools.push_back(pool);
        return AutomaticTable::roll(pool);
    }
    const std::vector<Pool>& pools() const { return m_pools; }

private:
    std::vector<Pool> m_pools;
};

/// The best of three, which is the least disturbed by whatever else the machine is doing.
template <typename Work>
double seconds(const Work& work)
{
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

double battlesPerSecond(const Battle& start, std::int64_t battles, int threads)
{
    return static_cast<double>(battles) / seconds([&] {
               simulate(start, {battles, seed, standard, threads});
           });
}

/// The baseline: drawing the same dice as those battles, and doing nothing else.
double diceOnlyPerSecond(const Battle& start, std::int64_t battles)
{
    WatchingTable table(start, standard);
    for (std::int64_t i = 0; i < battles; ++i)
        table.fight(derive(seed, i));

    const Luck luck(seed);
    return static_cast<double>(battles) / seconds([&] {
               int pips = 0;
               for (std::size_t i = 0; i < table.pools().size(); ++i)
                   pips += luck.roll(table.pools()[i], i).sum();
               [[maybe_unused]] const volatile int kept = pips;
           });
}

void printRow(const QString& name, const QStringList& cells)
{
    QTextStream out(stdout);
    out << name.leftJustified(34);
    for (const QString& cell : cells)
        out << cell.rightJustified(12);
    out << '\n';
}

void measure(const QString& name)
{
    const model::Scenario scenario = model::loadScenario(name);
    const Battle& start = *scenario.start;
    // Enough battles for about a third of a second.
    const auto battles = static_cast<std::int64_t>(battlesPerSecond(start, 10, 1) / 3) + 10;
    const double one = battlesPerSecond(start, battles, 1);
    const double two = battlesPerSecond(start, battles * 2, 2);
    const double dice = diceOnlyPerSecond(start, std::min<std::int64_t>(battles, 1000));
    const double turns = simulate(start, {battles, seed}).turns.mean();
    printRow(name, {QString::number(one, 'f', 0), QString::number(two, 'f', 0),
                    QString::number(two / one, 'f', 2), QString::number(dice, 'f', 0),
                    QString::number(1e6 / one / turns, 'f', 1)});
}

void measureGrowth(const QString& name)
{
    const model::Scenario scenario = model::loadScenario(name);
    const double usual = benchmarks::secondsATurn(benchmarks::enlarged(scenario, 1));
    const double large = benchmarks::secondsATurn(benchmarks::enlarged(scenario, 10));
    printRow(name, {QString::number(usual * 1e6, 'f', 1), QString::number(large * 1e6, 'f', 1),
                    QString::number(large / usual, 'f', 1)});
}

/// Changes with any rule, figure, scenario or tactic, and not with a change that is only for speed.
std::uint64_t signature(const QStringList& names)
{
    constexpr int battles = 20;
    Seed digest = seed;
    const auto add = [&](int value) { digest = derive(digest, static_cast<std::uint32_t>(value)); };
    for (const QString& name : names) {
        const model::Scenario scenario = model::loadScenario(name);
        for (const CommanderKind second : {CommanderKind::Standard, CommanderKind::Reckless}) {
            std::vector<Event> events;
            AutomaticTable table(*scenario.start, {CommanderKind::Standard, second}, &events);
            for (int i = 0; i < battles; ++i) {
                events.clear();
                add(table.fight(derive(seed, i)).score->leadOf(Side::First));
                for (const Event& event : events) {
                    add(static_cast<int>(event.piece));
                    add(static_cast<int>(event.to.x.ticks()));
                    add(static_cast<int>(event.to.y.ticks()));
                    add(event.amount);
                }
            }
        }
    }
    return static_cast<std::uint64_t>(digest) % 1'000'000'000;
}

} // namespace

/// For the scenarios named or for every built-in one: battles a second under standard commanders,
/// the time of a turn with ten times the units, and their signature. `--speed`, `--growth` or
/// `--signature` gives that part alone.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList named = QCoreApplication::arguments().mid(1);
    const QString part = named.value(0).startsWith("--") ? named.takeFirst() : QString();
    const QStringList names = named.isEmpty() ? model::builtInScenarioIds() : named;
    const QStringList oneOfEach{"die-is-cast/pharsalus", "scutarii/asculum",
                                "lost-battles/cannae",   "stands/cannae",
                                "crossfire/meeting",     "commands-colors/cannae"};
    try {
        if (part.isEmpty() || part == "--speed") {
            printRow("Battles a second",
                     {"1 thread", "2 threads", "ratio", "dice only", "us a turn"});
            std::ranges::for_each(names, measure);
        }
        if (part.isEmpty() || part == "--growth") {
            printRow("Microseconds a turn", {"usual", "ten times", "ratio"});
            std::ranges::for_each(named.isEmpty() ? oneOfEach : named, measureGrowth);
        }
        if (part.isEmpty() || part == "--signature")
            printRow("Signature", {QString::number(signature(names))});
    } catch (const model::InputError& error) {
        QTextStream(stderr) << error.message() << '\n';
        return EXIT_FAILURE;
    }
}
