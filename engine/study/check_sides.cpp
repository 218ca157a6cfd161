#include <algorithm>

#include "poolscope/analysis/chronicle.h"
#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/relay.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/wiring.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/measure.h"

namespace poolscope {

// This file works out the two sides of a check: what was measured, and what a replay gives.

namespace {

void setPercentiles(Account& account, const Histogram& responses) {
    account.p50 = responses.percentile(50);
    account.p95 = responses.percentile(95);
    account.p99 = responses.percentile(99);
}

Account accountOf(const TaskFigures& figures, Span length) {
    const Tally& tally = figures.tally;
    Account account{.submitted = tally.submitted,
                    .completed = tally.served(),
                    .rejected = tally.total(Outcome::Rejected),
                    .timedOut = tally.total(Outcome::TimedOut),
                    .length = length,
                    .callerRan = tally.callerRan,
                    .discarded = tally.total(Outcome::Discarded) + tally.total(Outcome::Evicted) +
                                 tally.total(Outcome::Drained),
                    .failed = tally.total(Outcome::Failed) + tally.total(Outcome::Degraded),
                    .unfinished = tally.unfinished(),
                    .largest = tally.largest,
                    .waitP95 = figures.latencies.ofServed().waits.percentile(95)};
    setPercentiles(account, figures.latencies.ofServed().responses);
    return account;
}

Side sideOf(const Statistics& run, Span length) {
    Side side{accountOf(run.ofRequests(), length)};
    for (NodeId pool = 0; pool < run.graph().pools(); ++pool)
        side.pools.emplace_back(run.graph().nameOf(pool), accountOf(run.ofPool(pool), length));
    return side;
}

/// Plays a scenario to its end. Throws `StudyStopped`, and `InputError` if the run reaches a limit.
Statistics played(const Scenario& scenario, const ReplayOptions& options, const std::stop_token& stop) {
    Chronicle chronicle(scenario, {.statistics = true});
    VirtualRuntime runtime({.threadLimit = limit::virtualThreads});
    const auto take = [&](const Batch& batch) {
        chronicle.add(batch);
        if (stop.stop_requested()) runtime.halt();
    };
    Run run(runtime, scenario, take, Delivery::OnAnotherCore, options);
    run.playToEnd();
    const Instant ended = run.flush();
    if (stop.stop_requested()) throw StudyStopped();
    if (run.limitReached() != Limit::None)
        throw InputError(limitWarning(run.limitReached(), Clock::Virtual, ended).text);
    return std::move(chronicle.statistics());
}

/// Returns the scenario as the test was run. The trace's rows include any retries already.
Scenario asTested(Scenario scenario) {
    Instant end{};
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) continue;
        source.trace->speed = 1;
        source.count.reset();
        source.stop = endless;
        source.load.retries.reset();
        end = std::max(end, after(source.start, source.trace->data->length()));
    }
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) source.stop = std::min(source.stop, std::max(end, source.start));
    }
    scenario.duration = endless;
    return scenario;
}

/// Gives a pool the workers and the tasks that it had when the recording began.
void carryOver(Scenario& scenario, const Setup& setup, NodeId id, const PoolFacts& facts) {
    const PoolSetup pool = setup.nodes.pool(id);
    if (const int workers = std::min({facts.workersAtFirst, pool.settings.max, limit::realThreads});
        workers > 0) {
        const auto withCore = [&pool](int core, bool starts) {
            return Change{.pool = {{.core = core, .prestart = starts}, {}, pool.name}};
        };
        scenario.changes.insert(scenario.changes.begin(),
                                {withCore(workers, true), withCore(pool.settings.core, false)});
    }
    const Load* usual = nullptr;
    for (const Load& source : setup.sources) {
        if (source.pool == id && (usual == nullptr || source.rate > usual->rate)) usual = &source;
    }
    for (const EarlierTask& earlier : facts.earlier) {
        TaskEntry task{
            .caller = "earlier", .keys = {.work = Distribution::fixed(earlier.held)}, .pool = pool.name};
        if (earlier.isUsual) {
            // The usual tasks of a pool that is called come back with the calls of those that are carried
            // over.
            if (usual == nullptr) continue;
            task.keys.work = Distribution::fixed(usual->traits.work.mean());
            task.calls = entriesOf(usual->calls, setup);
        }
        scenario.tasks.push_back(std::move(task));
    }
}

Scenario asRecorded(Scenario scenario, const Recording& recording, bool fromItsBeginning) {
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace || !fromItsBeginning) continue;
        source.trace->speed = 1;
        source.start += Span(1);  // Its tasks come behind those that are carried over.
    }
    if (recording.endsBusy || !std::ranges::all_of(scenario.sources, [](const SourceEntry& source) {
            return source.trace.has_value();
        }))
        scenario.duration = recording.length;
    if (!fromItsBeginning) return scenario;
    const Setup setup = initialSetup(scenario);
    const auto& recorded = recording.topology.pools;
    for (NodeId id = 0; id < setup.nodes.poolCount(); ++id) {
        const auto real = std::ranges::find(recorded, setup.nodes.pool(id).name, &RecordedPool::name);
        if (real != recorded.end()) carryOver(scenario, setup, id, recording.pools[real - recorded.begin()]);
    }
    return scenario;
}

}  // namespace

bool hasOutcomes(const SourceEntry& source) {
    return source.trace && source.trace->data->hasReplies;
}

Side measuredIn(const std::vector<const Trace*>& loadTests) {
    Account account;
    Histogram responses;
    for (const Trace* trace : loadTests) {
        account.submitted += std::ssize(trace->requests);
        account.completed += trace->replies.served;
        account.rejected += trace->replies.refused;
        account.timedOut += trace->replies.timedOut;
        account.length = std::max(account.length, trace->length());
        for (const Request& request : trace->requests) {
            if (request.reply() == Reply::Served) responses.add(request.took);
        }
    }
    setPercentiles(account, responses);
    return {account};
}

Side measuredIn(const Recording& recording, const std::stop_token& stop) {
    const Scenario scenario = scenarioOf(recording);
    Chronicle chronicle(scenario, {.statistics = true});
    Relay relay(chronicle.sink());
    const Instant ended = tellWhatHappened(scenario, std::bind_front(&Relay::add, &relay), stop);
    relay.finish();
    chronicle.advanceTo(ended);
    if (stop.stop_requested()) throw StudyStopped();
    Side side = sideOf(chronicle.statistics(), recording.length);
    const std::vector<Warning> warnings = chronicle.warnings();
    if (const auto stall = std::ranges::find_if(warnings, isStall, &Warning::code); stall != warnings.end())
        side.stall = *stall;
    return side;
}

Side replayOfLoadTest(const Scenario& scenario, const std::stop_token& stop) {
    const Statistics run = played(asTested(scenario), {}, stop);
    Account tested;
    Histogram responses;
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        const SourceEntry& source = scenario.sources[index];
        if (!source.trace || !hasOutcomes(source)) continue;
        const TaskFigures figures = run.ofSource(index);
        const Account own = accountOf(figures, source.trace->data->length());
        // A load test has sent every request, also those that no caller of the replay has got to.
        tested.submitted += own.submitted + figures.tally.backlog;
        tested.unfinished += own.unfinished + figures.tally.backlog;
        tested.completed += own.completed;
        // A request fails when a pool behind the first refuses it, which the test sees as a refusal.
        tested.rejected += own.rejected + (source.calls.empty() ? 0 : own.failed);
        tested.timedOut += own.timedOut;
        tested.length = std::max(tested.length, own.length);
        responses.add(figures.latencies.ofServed().responses);
    }
    setPercentiles(tested, responses);
    Side side = sideOf(run, tested.length);
    side.requests = tested;
    return side;
}

Side replayOfRecording(const Scenario& scenario, const Recording& recording, bool fromItsBeginning,
                       const std::stop_token& stop) {
    const ReplayOptions options{.entriesAreEarlier = fromItsBeginning, .dueAtSubmission = true};
    return sideOf(played(asRecorded(scenario, recording, fromItsBeginning), options, stop), recording.length);
}

}  // namespace poolscope
