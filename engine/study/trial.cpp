#include "poolscope/study/trial.h"

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/statistics.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope {
namespace {

Outcome outcomeOf(const Statistics& statistics, Instant ended, bool cutShort) {
    const Evidence& seen = statistics.examiner().evidence();
    const Tally& tally = seen.tally;
    const auto over = [](auto amount, double whole) {
        return whole > 0 ? static_cast<double>(amount) / whole : 0;
    };
    Outcome outcome{.pileup = statistics.examiner().pileup(),
                    .submitted = static_cast<double>(tally.submitted),
                    .completed = static_cast<double>(tally.total(Fate::Completed)),
                    .busyWorkers = over(seen.workersBusy, toSeconds(ended)),
                    .largest = tally.largest,
                    .refused = seen.refused > 0,
                    .reachedLimit = cutShort,
                    .overCapacity = statistics.examiner().overCapacity()};
    PerMetric<double>& figures = outcome.figures;
    figures[Metric::Lost] = over(tally.lost, outcome.submitted);
    figures[Metric::CallerRan] = over(tally.callerRan, outcome.submitted);
    figures[Metric::TimedOut] = over(tally.timedOut, outcome.submitted);
    figures[Metric::Throughput] = over(outcome.completed, toSeconds(ended));
    figures[Metric::Goodput] = over(tally.goodput(), toSeconds(ended));
    if (statistics.responses().count() > 0) {
        const LatencySummary response = statistics.responses().summary();
        figures[Metric::P50] = toMilliseconds(response.p50);
        figures[Metric::P95] = toMilliseconds(response.p95);
        figures[Metric::P99] = toMilliseconds(response.p99);
    }
    for (const Warning& warning : statistics.warnings(cutShort)) outcome.warnings.push_back(warning.code);
    return outcome;
}

}  // namespace

std::optional<Outcome> runTrial(const Scenario& scenario, int threadLimit, const std::stop_token& stop) {
    Chronicle chronicle(scenario, {.statistics = true});
    VirtualRuntime runtime({.threadLimit = threadLimit});
    const auto fold = [&](const Batch& batch) {
        chronicle.add(batch);
        if (stop.stop_requested()) runtime.halt();
    };
    Run run(runtime, scenario, fold, Delivery::AlsoWhenFull);
    run.playToEnd();
    const Instant ended = run.flush();
    const Limit reached = run.limitReached();
    if (stop.stop_requested() || (reached == Limit::Threads && threadLimit < limit::virtualThreads))
        return std::nullopt;

    chronicle.advanceTo(ended);
    Outcome outcome = outcomeOf(chronicle.statistics(), ended, reached != Limit::None);
    if (outcome.reachedLimit) outcome.warnings.push_back(limitWarning(reached, Clock::Virtual, ended).code);
    return outcome;
}

}  // namespace poolscope
