#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "poolscope/analysis/report.h"
#include "poolscope/scenario/reader.h"

namespace poolscope {
namespace {

constexpr std::int64_t tasksPerRun = 2'000'000;

/// What `poolscope run` does for eight workers at full load. simpy_peer.py models the same pool.
void runAtFullLoad(benchmark::State& state) {
    const Scenario scenario = readScenario(fmt::format(R"(
        pool = {{ core = 8, queue = 64 }}
        source = [{{ rate = 8000, count = {}, work = {{ distribution = "exponential", mean = "1ms" }} }}])",
                                                       tasksPerRun));
    Report report;
    while (state.KeepRunning()) report = runScenario(scenario);
    state.counters["tasks/s"] = {static_cast<double>(report.tally.submitted),
                                 benchmark::Counter::kIsIterationInvariantRate};
    state.counters["rejected%"] = 100 * static_cast<double>(report.tally.total(Fate::Rejected)) / tasksPerRun;
}
BENCHMARK(runAtFullLoad)->Unit(benchmark::kMillisecond)->Repetitions(5)->DisplayAggregatesOnly();

}  // namespace
}  // namespace poolscope
