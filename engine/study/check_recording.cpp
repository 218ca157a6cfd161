#include "poolscope/analysis/diagnosis.h"
#include "poolscope/events/recorded_feed.h"
#include "poolscope/scenario/recorded.h"
#include "poolscope/scenario/recorded_notes.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/scenario/wiring.h"
#include "poolscope/study/account_book.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/measure.h"

namespace poolscope {
namespace {

AccountBook bookOf(const Recording& recording, const std::stop_token& stop) {
    AccountBook book(recording.cast.pools.size(), true);
    const std::unique_ptr<Feed> feed = makeRecordedFeed(scenarioOf(recording));
    feed->start(std::bind_front(&AccountBook::add, &book));
    feed->pacing()->jumpTo(recording.length, noDeadline);
    while (feed->flush(Deadline::clock::now() + std::chrono::milliseconds(50)) < recording.length) {
        if (stop.stop_requested()) throw StudyStopped();
    }
    return book;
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
    // The tasks of a pool that is called come back with the calls of those that are carried over.
    const Load* usual = nullptr;
    for (const Load& source : setup.sources) {
        if (source.pool == id && (usual == nullptr || source.rate > usual->rate)) usual = &source;
    }
    if (usual == nullptr) return;
    const TaskEntry task{.caller = "earlier",
                         .keys = {.work = Distribution::fixed(usual->traits.work.mean())},
                         .pool = pool.name,
                         .calls = entriesOf(usual->calls, setup)};
    scenario.tasks.insert(scenario.tasks.end(), facts.earlier, task);
}

std::optional<PoolId> placeIn(const Recording& recording, const std::string& name) {
    const auto found = std::ranges::find(recording.cast.pools, name, &CastPool::name);
    if (found == recording.cast.pools.end()) return std::nullopt;
    return static_cast<PoolId>(found - recording.cast.pools.begin());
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

void pronounceOnRecording(Check& check) {
    const auto off = std::ranges::find_if(check.recordedPools, [&check](const auto& pool) {
        return pool && !pool->agrees && !isTooSmallToJudge(pool->account, check.recorded);
    });
    const bool wholeAgrees = agree(check.recorded, check.replayed);
    check.agrees = wholeAgrees && off == check.recordedPools.end();
    check.verdict = {
        wholeAgrees
            ? POOLSCOPE_WORDING(
                  "Phrase",
                  "The replay agrees with the recording: its loss is off by %1 points, and its p95 by %2 %.")
            : POOLSCOPE_WORDING("Phrase",
                                "The replay does not agree with the recording: its loss is off by %1 points, "
                                "and its p95 by %2 %. The limits are 3 points and 20 %."),
        missOf(check.recorded, check.replayed)};
    if (!wholeAgrees || check.agrees) return;
    const auto id = static_cast<PoolId>(off - check.recordedPools.begin());
    check.verdict = {
        POOLSCOPE_WORDING("Phrase",
                          "The replay does not agree with the recording at %3: its loss is off by %1 points, "
                          "and its p95 by %2 %. The limits are 3 points and 20 %."),
        missOf(off->value_or(Check::RecordedPool{}).account, check.pools[id])};
    check.verdict.arguments.push_back(poolAt(check.setup, id).name);
}

void explainRecording(Check& check, const Scenario& scenario, bool isPrediction) {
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
    } else if (check.recorded.submitted < 1000) {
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
    Check check{
        .setup = initialSetup(scenario), .droppedEvents = real.cast.dropped, .gap = gapInEvidence(scenario)};
    const AccountBook recorded = bookOf(real, stop);
    AccountBook replay(poolCount(check.setup), false);
    playInto(std::bind_front(&AccountBook::add, &replay), asRecorded(scenario, replayed, later == nullptr),
             stop);

    check.recorded = recorded.ofRequests(real.length);
    check.replayed = replay.ofRequests(replayed.length);
    for (PoolId id = 0; id < poolCount(check.setup); ++id) {
        const Account& own = check.pools.emplace_back(replay.ofPool(id, replayed.length));
        std::optional<Check::RecordedPool>& pool = check.recordedPools.emplace_back();
        if (const std::optional<PoolId> place = placeIn(real, poolAt(check.setup, id).name)) {
            const Account account = recorded.ofPool(*place, real.length);
            pool = {account, agree(account, own)};
        }
    }
    pronounceOnRecording(check);
    if (!check.agrees) explainRecording(check, scenario, later != nullptr);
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
