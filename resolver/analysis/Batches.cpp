#include "resolver/analysis/Batches.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace resolver {

void runBatches(const Simulation& simulation, const std::stop_token& stop,
                const std::function<BatchWorker()>& makeWorker)
{
    using Batch = tbb::blocked_range<std::int64_t>;
    const bool slow = simulation.commanders.first == CommanderKind::Strong
                      || simulation.commanders.second == CommanderKind::Strong;
    const std::int64_t batchSize =
        slow ? 1 : std::clamp<std::int64_t>(simulation.battles / 200, 1, 256);

    tbb::task_group_context context;
    tbb::enumerable_thread_specific<BatchWorker> workers(makeWorker);
    const auto fightBatch = [&](const Batch& batch) {
        workers.local()(batch.begin(), batch.end());
        if (stop.stop_requested())
            context.cancel_group_execution();
    };

    const int cores = tbb::info::default_concurrency();
    tbb::task_arena arena(simulation.threads > 0 ? std::min(simulation.threads, cores) : cores);
    arena.execute([&] {
        tbb::parallel_for(Batch(0, simulation.battles, batchSize), fightBatch,
                          tbb::simple_partitioner(), context);
    });
}

} // namespace resolver
