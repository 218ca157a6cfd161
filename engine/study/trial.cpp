#include "poolscope/study/trial.h"

#include <algorithm>

#include "poolscope/analysis/chronicle.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {
namespace {

double over(auto amount, double whole) {
    return whole > 0 ? static_cast<double>(amount) / whole : 0;
}

TrialResult figuresOf(const TaskFigures& tasks, Instant ended) {
    const Tally& tally = tasks.tally;
    const Histogram responses = tasks.latencies.ofCompleted().responses;
    TrialResult outcome{.submitted = static_cast<double>(tally.submitted),
                        .completed = static_cast<double>(tally.total(Fate::Completed))};
    PerMetric<double>& figures = outcome.figures;
    figures[Metric::Lost] = over(tally.lost, outcome.submitted);
    figures[Metric::CallerRan] = over(tally.callerRan, outcome.submitted);
    figures[Metric::TimedOut] = over(tally.timedOut, outcome.submitted);
    figures[Metric::Throughput] = over(outcome.completed, toSeconds(ended));
    figures[Metric::Goodput] = over(tally.served(), toSeconds(ended));
    if (responses.count() > 0) {
        figures[Metric::P50] = toMilliseconds(responses.percentile(50));
        figures[Metric::P95] = toMilliseconds(responses.percentile(95));
        figures[Metric::P99] = toMilliseconds(responses.percentile(99));
    }
    return outcome;
}

void addPool(TrialResult& outcome, const PoolMonitor& pool, Instant ended) {
    const PoolTotals& seen = pool.totals();
    outcome.pileups.push_back(pool.pileup());
    outcome.pools.push_back({over(seen.workersBusy, toSeconds(ended)), seen.tally.largest,
                             over(seen.tally.submitted, toSeconds(ended)), seen.refused > 0});
    outcome.dropped +=
        static_cast<double>(seen.tally.total(Fate::Discarded) + seen.tally.total(Fate::Evicted));
    outcome.refused |= seen.refused > 0;
    outcome.overCapacity |= pool.overCapacity();
}

TrialResult resultOf(Chronicle& chronicle, const Setup& setup, Instant ended, bool cutShort) {
    TrialResult outcome = figuresOf(chronicle.statistics().ofRequests(), ended);
    outcome.reachedLimit = cutShort;
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool)
        addPool(outcome, chronicle.statistics().pool(pool).monitor(), ended);
    for (const Warning& warning : chronicle.warnings(cutShort)) {
        outcome.warnings.push_back(warning.code);
        if (!outcome.stall && isStall(warning.code)) outcome.stall = warning;
        if (!outcome.fixedLimit && isFixedLimit(warning.code)) outcome.fixedLimit = warning;
        if (!outcome.shortage && warning.code == rowOf(ResourceKind::Connections).findingCode)
            outcome.shortage = warning;
    }
    return outcome;
}

void addSources(TrialResult& whole, Chronicle& chronicle, const Setup& setup, Instant ended) {
    const std::vector<Load> visits = visitsOf(setup);
    for (std::size_t index = 0; index < setup.sources.size(); ++index) {
        const TaskFigures source = chronicle.statistics().ofSource(index);
        TrialResult& outcome = whole.sources.emplace_back(figuresOf(source, ended));
        outcome.source = source.name;
        outcome.reachedLimit = whole.reachedLimit;
        for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
            const auto comesHere = [&](const Load& visit) {
                return visit.route.source == index && visit.pool == pool;
            };
            if (std::ranges::any_of(visits, comesHere))
                addPool(outcome, chronicle.statistics().pool(pool).monitor(), ended);
        }
    }
}

}  // namespace

std::optional<TrialResult> runTrial(const Scenario& scenario, int threadLimit, const std::stop_token& stop,
                                    bool bySource) {
    bySource |= isSystem(scenario) && scenario.sources.size() > 1;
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
    const Setup setup = initialSetup(scenario);
    TrialResult outcome = resultOf(chronicle, setup, ended, reached != Limit::None);
    if (bySource) addSources(outcome, chronicle, setup, ended);
    if (outcome.reachedLimit) outcome.warnings.push_back(limitWarning(reached, Clock::Virtual, ended).code);
    return outcome;
}

}  // namespace poolscope
