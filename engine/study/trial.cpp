#include "poolscope/study/trial.h"

#include <algorithm>

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/statistics.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {
namespace {

double over(auto amount, double whole) {
    return whole > 0 ? static_cast<double>(amount) / whole : 0;
}

/// A request that only a fallback answered counts as lost.
Outcome figuresOf(const Tally& tally, const Histogram& responses, Instant ended) {
    Outcome outcome{.submitted = static_cast<double>(tally.submitted),
                    .completed = static_cast<double>(tally.total(Fate::Completed))};
    PerMetric<double>& figures = outcome.figures;
    figures[Metric::Lost] = over(tally.lost + tally.degradedInTime, outcome.submitted);
    figures[Metric::CallerRan] = over(tally.callerRan, outcome.submitted);
    figures[Metric::TimedOut] = over(tally.timedOut, outcome.submitted);
    figures[Metric::Throughput] = over(outcome.completed, toSeconds(ended));
    figures[Metric::Goodput] = over(tally.goodput() - tally.degradedInTime, toSeconds(ended));
    if (responses.count() > 0) {
        const LatencySummary response = responses.summary();
        figures[Metric::P50] = toMilliseconds(response.p50);
        figures[Metric::P95] = toMilliseconds(response.p95);
        figures[Metric::P99] = toMilliseconds(response.p99);
    }
    return outcome;
}

void addPool(Outcome& outcome, const Examiner& pool, Instant ended) {
    const Evidence& seen = pool.evidence();
    outcome.pileups.push_back(pool.pileup());
    outcome.pools.push_back({over(seen.workersBusy, toSeconds(ended)), seen.tally.largest,
                             over(seen.tally.submitted, toSeconds(ended))});
    outcome.refused |= seen.refused > 0;
    outcome.overCapacity |= pool.overCapacity();
}

Outcome outcomeOf(Chronicle& chronicle, const Setup& setup, Instant ended, bool cutShort) {
    const SystemStatistics* system = chronicle.system();
    Outcome outcome =
        system != nullptr
            ? figuresOf(system->requests().tally, system->requests().responses, ended)
            : figuresOf(chronicle.statistics().tally(), chronicle.statistics().responses(), ended);
    outcome.reachedLimit = cutShort;
    for (PoolId pool = 0; pool < poolCount(setup); ++pool)
        addPool(outcome, chronicle.statistics(pool).examiner(), ended);
    for (const Warning& warning : chronicle.warnings(cutShort)) {
        outcome.warnings.push_back(warning.code);
        if (!outcome.stall && isStall(warning.code)) outcome.stall = warning;
    }
    return outcome;
}

void addSources(Outcome& whole, Chronicle& chronicle, const Setup& setup, Instant ended) {
    const std::vector<Load> visits = visitsOf(setup);
    for (const SourceFigures& source : chronicle.sources()) {
        const std::size_t index = whole.sources.size();
        Outcome& outcome = whole.sources.emplace_back(figuresOf(source.tally, source.responses, ended));
        outcome.source = source.name;
        outcome.reachedLimit = whole.reachedLimit;
        for (PoolId pool = 0; pool < poolCount(setup); ++pool) {
            const auto comesHere = [&](const Load& visit) {
                return visit.route.source == index && visit.pool == pool;
            };
            if (std::ranges::any_of(visits, comesHere))
                addPool(outcome, chronicle.statistics(pool).examiner(), ended);
        }
    }
}

}  // namespace

std::optional<Outcome> runTrial(const Scenario& scenario, int threadLimit, const std::stop_token& stop,
                                bool bySource) {
    bySource |= isSystem(scenario) && scenario.sources.size() > 1;
    Chronicle chronicle(scenario, {.statistics = true, .sources = bySource});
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
    const Setup setup = initialSetup(scenario);
    Outcome outcome = outcomeOf(chronicle, setup, ended, reached != Limit::None);
    if (bySource) addSources(outcome, chronicle, setup, ended);
    if (outcome.reachedLimit) outcome.warnings.push_back(limitWarning(reached, Clock::Virtual, ended).code);
    return outcome;
}

}  // namespace poolscope
