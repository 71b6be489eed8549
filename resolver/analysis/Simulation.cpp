#include "resolver/analysis/Simulation.h"

#include "resolver/play/AutomaticTable.h"

namespace resolver {

Tally simulate(const Battle& start, const Simulation& simulation, const Progress<Tally>& progress,
               const std::stop_token& stop)
{
    const auto makeFighter = [&] {
        AutomaticTable own(start, simulation.commanders);
        own.limitThought(simulation.thought, stop);
        return [&, table = std::move(own)](std::int64_t battle, Tally& tally) mutable {
            tally.add(table.fight(simulation.seedOf(battle)));
        };
    };
    return gather(simulation, Tally(), makeFighter, progress, stop);
}

Share Version::change() const
{
    if (tally.battles == 0)
        return {0, -1, 1};
    const auto n = static_cast<double>(tally.battles);
    const double mean = static_cast<double>(gained - forfeited) / n;
    const double spread =
        z95 * std::sqrt((static_cast<double>(gained + forfeited) / n - mean * mean) / n);
    return {mean, mean - spread, mean + spread};
}

void Comparison::add(const Comparison& other)
{
    for (std::size_t i = 0; i < versions.size(); ++i) {
        versions[i].tally.add(other.versions[i].tally);
        versions[i].gained += other.versions[i].gained;
        versions[i].forfeited += other.versions[i].forfeited;
    }
}

Comparison compare(std::span<const Battle* const> starts, const Simulation& simulation,
                   const Progress<Comparison>& progress, const std::stop_token& stop)
{
    const auto makeFighter = [&] {
        std::vector<AutomaticTable> own;
        own.reserve(starts.size());
        for (const Battle* start : starts)
            own.emplace_back(*start, simulation.commanders).limitThought(simulation.thought, stop);
        return [&, tables = std::move(own)](std::int64_t battle, Comparison& found) mutable {
            bool wonTheFirst = false;
            for (std::size_t i = 0; i < tables.size(); ++i) {
                const Result result = tables[i].fight(simulation.seedOf(battle));
                const bool won = result.winner == Side::First;
                wonTheFirst = i == 0 ? won : wonTheFirst;
                Version& version = found.versions[i];
                version.tally.add(result);
                if (won != wonTheFirst)
                    ++(won ? version.gained : version.forfeited);
            }
        };
    };
    return gather(simulation, Comparison{std::vector<Version>(starts.size())}, makeFighter,
                  progress, stop);
}

} // namespace resolver
