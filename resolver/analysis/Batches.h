#pragma once

#include "resolver/core/Commander.h"

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace resolver {

struct Simulation
{
    std::int64_t battles = 10'000;
    /// Battle i is fought with seedOf(i), so the number of threads never changes the result.
    Seed seed{};
    PerSide<CommanderKind> commanders{CommanderKind::Standard, CommanderKind::Standard};
    /// 0 uses every core.
    int threads = 0;
    Thought thought = Thought::Full;

    Seed seedOf(std::int64_t battle) const { return derive(seed, battle); }
};

/// Given the findings so far, every few battles. It is called on any thread, but on one at a time.
template <typename Findings>
using Progress = std::function<void(const Findings&)>;

/// Fights the battles from the first number up to the second.
using BatchWorker = std::function<void(std::int64_t, std::int64_t)>;

/// Shares the battles out among threads, making one worker for each.
void runBatches(const Simulation& simulation, const std::stop_token& stop,
                const std::function<BatchWorker()>& makeWorker);

/// Adds up findings over a simulation, or over as much of it as was fought before a stop.
///
/// `makeFighter()` gives each thread a function `fight(battle, findings)`. Findings must add up to
/// the same in any order.
template <typename Findings, typename MakeFighter>
Findings gather(const Simulation& simulation, const Findings& blank, const MakeFighter& makeFighter,
                const Progress<Findings>& progress, const std::stop_token& stop)
{
    Findings total = blank;
    std::mutex totalMutex;
    runBatches(simulation, stop, [&]() -> BatchWorker {
        return [&, fight = std::make_shared<decltype(makeFighter())>(makeFighter()),
                fought = std::int64_t{0}](std::int64_t battle, std::int64_t end) mutable {
            while (battle < end && !stop.stop_requested()) {
                // A few at first, so that long battles show early and a stop loses little.
                const std::int64_t reportAt = std::min(end, battle + 1 + fought / 8);
                Findings found = blank;
                try {
                    for (; battle < reportAt; ++battle, ++fought)
                        (*fight)(battle, found);
                } catch (const Interrupted&) {
                    return;
                }

                const std::scoped_lock lock(totalMutex);
                total.add(found);
                if (progress)
                    progress(total);
            }
        };
    });
    return total;
}

} // namespace resolver
