#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/diagnosis.h"
#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/scenario/wiring.h"
#include "poolscope/study/account_book.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/measure.h"

namespace poolscope {
namespace {

/// Counts what really happened, and returns the hang or the deadlock in that, if there is one.
std::optional<Warning> readWhatHappened(const Recording& recording, AccountBook& book,
                                        const std::stop_token& stop) {
    const Scenario scenario = scenarioOf(recording);
    Chronicle chronicle(scenario, {.statistics = true});
    const auto take = [&](const Batch& batch) {
        book.add(batch);
        chronicle.add(batch);
    };
    chronicle.advanceTo(tellWhatHappened(scenario, take, stop));
    if (stop.stop_requested()) throw StudyStopped();
    for (Warning& warning : chronicle.warnings()) {
        if (warning.pool.empty()) warning.pool = recording.topology.pools.front().name;
        if (isStall(warning.code)) return std::move(warning);
    }
    return std::nullopt;
}

/// Gives a pool the workers and the tasks that it had when the recording began.
void carryOver(Scenario& scenario, const Setup& setup, PoolId id, const PoolFacts& facts) {
    const PoolSetup pool = poolAt(setup, id);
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

std::optional<PoolId> placeIn(const Recording& recording, const std::string& name) {
    const auto found = std::ranges::find(recording.topology.pools, name, &RecordedPool::name);
    if (found == recording.topology.pools.end()) return std::nullopt;
    return static_cast<PoolId>(found - recording.topology.pools.begin());
}

Scenario asRecorded(Scenario scenario, const Recording& recording, bool fromItsBeginning) {
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace || !fromItsBeginning) continue;
        source.trace->speed = 1;
        source.start += Span(1);  // behind the tasks that are carried over
    }
    if (recording.endsBusy || !std::ranges::all_of(scenario.sources, [](const SourceEntry& source) {
            return source.trace.has_value();
        }))
        scenario.duration = recording.length;
    scenario.listsEarlierTasks = fromItsBeginning;
    const Setup setup = initialSetup(scenario);
    for (PoolId id = 0; id < poolCount(setup) && fromItsBeginning; ++id) {
        if (const std::optional<PoolId> real = placeIn(recording, poolAt(setup, id).name))
            carryOver(scenario, setup, id, recording.pools[*real]);
    }
    return scenario;
}

/// So few tasks that one of them is more than the tolerance, or is the whole p95.
bool isTooSmallToJudge(const Account& pool, const Account& whole) {
    return pool.submitted < 40 && pool.submitted * 20 < whole.submitted;
}

/// Returns the miss that decides the verdict: that of the whole, unless only a pool's is too wide.
Miss pronounceOnRecording(Check& check, bool isPrediction) {
    Miss worst(check.recorded, check.replayed, isPrediction);
    std::optional<PoolId> offAt;
    for (PoolId id = 0; id < check.pools.size(); ++id) {
        std::optional<Check::MeasuredPool>& pool = check.recordedPools[id];
        if (!pool) continue;
        const Miss miss(pool->account, check.pools[id], isPrediction);
        pool->agrees = miss.isTolerable;
        if (isTooSmallToJudge(pool->account, check.recorded)) continue;
        check.throughputMiss = std::max(check.throughputMiss, miss.throughput);
        if (miss.isTolerable || !worst.isTolerable) continue;
        worst = miss;
        offAt = id;
    }
    check.agrees = worst.isTolerable;
    check.verdict = {
        check.agrees ? POOLSCOPE_WORDING(
                           "Phrase",
                           "The replay agrees with the recording: its loss is off by %1 points, its p95 by "
                           "%2 %, and its throughput by %3 %.")
        : offAt ? POOLSCOPE_WORDING(
                      "Phrase",
                      "The replay does not agree with the recording at %5: its loss is off by %1 points, "
                      "its p95 by %2 %, its throughput by %3 %, and its unfinished tasks by %4 points. "
                      "The limits are 3 points, 20 %, 10 % and 10 points.")
                : POOLSCOPE_WORDING(
                      "Phrase",
                      "The replay does not agree with the recording: its loss is off by %1 points, its "
                      "p95 by %2 %, its throughput by %3 %, and its unfinished tasks by %4 points. The "
                      "limits are 3 points, 20 %, 10 % and 10 points."),
        worst.asText()};
    if (offAt) check.verdict.arguments.push_back(poolAt(check.setup, *offAt).name);
    return worst;
}

void explainRecording(Check& check, const Scenario& scenario, const Miss& miss, bool isPrediction) {
    std::vector<Phrase>& why = check.explanations;
    if (isPrediction) {
        why.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The later recording had %1, and the prediction was for %2. Its work may differ too."),
             {figureText(Metric::Throughput, check.recorded.perSecond(check.recorded.submitted)),
              figureText(Metric::Throughput, check.replayed.perSecond(check.replayed.submitted))}});
    } else if (!isAsRecorded(scenario)) {
        why.push_back({POOLSCOPE_WORDING("Phrase", "These are not the settings that were recorded.")});
    } else if (miss.throughput > Check::throughputTolerance &&
               check.replayed.completed > check.recorded.completed && !miss.couldBeChance) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The real workers were held up by something that the recording does not show, "
                               "such as a lock or connections that were lent before it began. A thread dump "
                               "taken under load may show what.")});
    } else if (miss.couldBeChance && check.recorded.submitted < manyTasks) {
        why.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The recording has only %1 requests, so chance plays a large part. Record for longer."),
             {std::to_string(check.recorded.submitted)}});
    } else {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "A replay has no pauses for garbage collection, no wait for a core, "
                                         "and no time to open a connection. It serves those who wait for one "
                                         "in their order, which HikariCP does not always do.")});
    }
}

}  // namespace

Check checkRecording(const Scenario& scenario, const std::stop_token& stop, const Recording* later) {
    const Recording& replayed = *recordingIn(scenario);
    const Recording& real = later != nullptr ? *later : replayed;
    Check check{.setup = initialSetup(scenario),
                .droppedEvents = real.topology.dropped,
                .gap = gapInEvidence(scenario)};
    AccountBook recorded(real.topology.pools.size(), true);
    check.stall = readWhatHappened(real, recorded, stop);
    if (check.stall && &real == &replayed && !hasRecordedWork(check.setup, check.stall->pool))
        check.stall.reset();
    AccountBook replay(poolCount(check.setup), false);
    playInto(std::bind_front(&AccountBook::add, &replay), asRecorded(scenario, replayed, later == nullptr),
             stop);

    check.recorded = recorded.ofRequests(real.length);
    check.replayed = replay.ofRequests(replayed.length);
    for (PoolId id = 0; id < poolCount(check.setup); ++id) {
        check.pools.push_back(replay.ofPool(id, replayed.length));
        std::optional<Check::MeasuredPool>& pool = check.recordedPools.emplace_back();
        if (const std::optional<PoolId> place = placeIn(real, poolAt(check.setup, id).name))
            pool = {recorded.ofPool(*place, real.length)};
    }
    const Miss miss = pronounceOnRecording(check, later != nullptr);
    if (!check.agrees) explainRecording(check, scenario, miss, later != nullptr);
    check.notes = gapsIn(real);
    if (check.agrees && check.recorded.lostShare() > 0.001 &&
        check.recorded.lostShare() > 3 * check.replayed.lostShare()) {
        check.notes.insert(
            check.notes.begin(),
            {POOLSCOPE_WORDING("Phrase",
                               "That is within the limits, but the service lost %1 where the replay loses "
                               "%2. If so little matters, give the queue that refused more room."),
             {figureText(Metric::Lost, check.recorded.lostShare()),
              figureText(Metric::Lost, check.replayed.lostShare())}});
    }
    return check;
}

}  // namespace poolscope
