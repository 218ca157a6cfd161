#include "poolscope/recording/recorded_notes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "poolscope/text/span_text.h"

namespace poolscope {
namespace {

using std::to_string;

std::string inTenths(double number) {
    return fmt::format("{:.1f}", number);
}

const std::string& shownNameOf(const RecordedPool& pool) {
    return pool.label.empty() ? pool.name : pool.label;
}

void noteEnding(const Recording& recording, std::vector<Phrase>& notes) {
    const std::string length = roughSpan(recording.topology.last - recording.topology.origin);
    if (recording.ending == Recording::Ending::Damaged) {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The recording is damaged after %1. It was read as far as it is whole."),
             {length}});
    } else if (recording.ending == Recording::Ending::Cut) {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The recording is cut short after %1: its JVM was killed, the disk was full, "
                               "or it is still being written. It was read as far as it is whole."),
             {length}});
    } else if (recording.topology.closedBy == "heap-needed") {
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "The recording stopped after %1, since the JVM was running out of "
                                           "heap, and the agent gave its own back."),
                         {length}});
    } else if (recording.topology.closedBy == "size-limit") {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase", "The recording reached its size limit after %1, and stopped there."),
             {length}});
    }
}

void noteOwnParts(const RecordedPool& pool, std::vector<Phrase>& notes) {
    const RealSettings& real = pool.opening;
    if (!real.ownQueue.empty())
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "%1 has a queue of the class %2. Its size is a guess, and a "
                                           "replay serves it first come, first served."),
                         {pool.name, real.ownQueue}});
    if (real.ownHandler.empty()) return;
    notes.push_back(
        {pool.counters.refused > 0
             ? POOLSCOPE_WORDING(
                   "Phrase",
                   "%1 has a handler of the class %2. From what it did, its policy is taken to be %3.")
             : POOLSCOPE_WORDING("Phrase",
                                 "%1 has a handler of the class %2, which was never called. That its policy "
                                 "is %3 is a guess."),
         {pool.name, real.ownHandler, std::string(wordFor(real.policy))}});
}

struct CoreUse {
    double jvm = 0;  // in cores, as is the next
    double workers = 0;
    const RecordedPool* heaviest = nullptr;
};

std::optional<CoreUse> coreUseIn(const RecordedTopology& topology) {
    // The first sample only sets the clocks, and a JVM that is starting is busy compiling.
    const double seconds = toSeconds(topology.onCoresOver - topology.origin);
    if (seconds < 1 || topology.onCores == Span{}) return std::nullopt;
    CoreUse use{toSeconds(topology.onCores) / toSeconds(topology.onCoresOver), 0,
                &*std::ranges::max_element(topology.pools, {}, &RecordedPool::onCores)};
    for (const RecordedPool& pool : topology.pools) use.workers += toSeconds(pool.onCores) / seconds;
    use.jvm = std::max(use.jvm, use.workers);
    return use;
}

/// The cores that the workers would need to serve every task.
double coresNeeded(const RecordedTopology& topology, const CoreUse& use) {
    const PoolCounters& counters = use.heaviest->counters;
    const double more = static_cast<double>(counters.submitted) /
                        static_cast<double>(std::max<std::int64_t>(counters.started, 1));
    return use.workers + toSeconds(use.heaviest->onCores) /
                             toSeconds(topology.onCoresOver - topology.origin) * std::max(more - 1, 0.0);
}

/// Returns for how long the policy of this pool kept a caller from its timetable. A timer that it holds up
/// never rests, and so is behind for as long as it runs.
Span longestBehindAt(const Recording& recording, int pool) {
    constexpr double neverRests = 0.9;
    const RecordedTopology& topology = recording.topology;
    const RealPolicy policy = topology.pools[pool].opening.policy;
    const bool holdsCallers = recording.pools[pool].refused > 0 &&
                              (policy == RealPolicy::CallerRuns || policy == RealPolicy::Block);
    const auto isToPool = [pool](const CallFacts& call) { return !call.isLoan && call.target == pool; };
    for (const SourceFacts& source : recording.outline.sources) {
        const RecordedPool& own = topology.pools[source.pool()];
        if (holdsCallers && own.opening.kind == ExecutorKind::Scheduled &&
            toSeconds(own.counters.onWorkers) >= neverRests * toSeconds(recording.length) &&
            std::ranges::any_of(source.calls, isToPool))
            return recording.length;
    }
    return recording.pools[pool].longestBehind;
}

}  // namespace

std::optional<Phrase> noteOnBacklog(const Recording& recording) {
    constexpr std::int64_t negligibleOneIn = 20;
    for (const RecordedPool& pool : recording.topology.pools) {
        const std::int64_t backlog = pool.counters.backlog;
        const std::int64_t started = pool.counters.started;
        if (pool.hasOnlyEarlierTasks || started == 0 || backlog * negligibleOneIn <= started) continue;
        return Phrase{
            POOLSCOPE_WORDING("Phrase",
                              "%1 tasks were queued in %2 before the recording began. These figures "
                              "count only later tasks, so the workers finished more than they show."),
            {to_string(backlog), shownNameOf(pool)}};
    }
    return std::nullopt;
}

std::vector<Phrase> gapsIn(const Recording& recording) {
    const RecordedTopology& topology = recording.topology;
    std::vector<Phrase> notes;
    noteEnding(recording, notes);
    if (topology.dropped > 0)
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "The agent dropped %1 events so as not to hold the service up. "
                                           "Some counts and fates are therefore wrong."),
                         {to_string(topology.dropped)}});

    for (const RecordedPool& pool : topology.pools) {
        noteOwnParts(pool, notes);
        if (pool.leased > 0)
            notes.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "%2 threads of %1 accept and select, and so serve no request. Its "
                                   "sizes include them, and they show as always busy."),
                 {shownNameOf(pool), to_string(pool.leased)}});
    }
    for (const std::optional<ClosedLoop>& loop : recording.closedLoops) {
        if (!loop) continue;
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The load is a closed loop: each of %1 clients waits for its answer, and "
                               "sends again after %2. A replay has as many clients, so a faster "
                               "service is sent more."),
             {to_string(loop->clients), roughSpan(loop->pause)}});
    }
    for (std::size_t pool = 0; pool < topology.pools.size(); ++pool) {
        if (recording.pools[pool].neverEnding == 0 || recording.pools[pool].hang) continue;
        notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "Workers of %1 that never finished their tasks: %2. They may hang, or run a loop that is "
                 "meant "
                 "to go on. A replay keeps them busy throughout, and assumes that no others join them."),
             {topology.pools[pool].name, to_string(recording.pools[pool].neverEnding)}});
    }
    if (!topology.alwaysBusy.empty())
        notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "These pools are left out, since no task came to them: %1. Workers of theirs were "
                 "on one task throughout, so they run loops, or hang."),
             {fmt::format("{}", fmt::join(topology.alwaysBusy, ", "))}});
    if (!topology.housekeeping.empty())
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase", "These pools are left out, since they only ran a few timers: %1."),
             {fmt::format("{}", fmt::join(topology.housekeeping, ", "))}});
    if (topology.poolsLeftOut > 0)
        notes.push_back({POOLSCOPE_WORDING("Phrase", "Only the busiest pools are shown. Left out: %1."),
                         {to_string(topology.poolsLeftOut)}});
    if (topology.loansLeftOut > 0)
        notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase", "Loans of connections that are left out, since no recorded task made them: %1."),
             {to_string(topology.loansLeftOut)}});
    if (!topology.unplayable.empty()) {
        constexpr std::ptrdiff_t mostListed = 12;
        const auto end =
            std::next(topology.unplayable.begin(), std::min(mostListed, std::ssize(topology.unplayable)));
        notes.push_back({POOLSCOPE_WORDING("Phrase", "These pools were seen, but cannot be replayed: %1."),
                         {fmt::format("{}{}", fmt::join(topology.unplayable.begin(), end, ", "),
                                      end == topology.unplayable.end() ? "" : ", …")}});
    }
    return notes;
}

std::vector<Phrase> caveatsOnReplay(const Recording& recording) {
    std::vector<Phrase> notes;
    if (std::ranges::none_of(recording.closedLoops, [](const auto& loop) { return loop.has_value(); }))
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "A service sees a request only once a client sends it. Clients "
                                           "with a fixed number of connections "
                                           "slow down with it, so a faster service may be sent more.")});
    if (const std::optional<CoreUse> use = coreUseIn(recording.topology)) {
        notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "A replay gives each task the work that it had, though on busier cores it would take "
                 "longer. The JVM kept %1 of its %2 cores busy, and the recorded workers %3."),
             {inTenths(use->jvm), to_string(recording.topology.cores), inTenths(use->workers)}});
    } else {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "A replay gives each task the work that it had, though on busier cores it "
                               "would take longer. This recording does not show how busy they were.")});
    }
    std::int64_t earlier = 0;
    std::int64_t workers = 0;
    for (const PoolFacts& pool : recording.pools) {
        earlier += std::ssize(pool.earlier);
        workers += std::max(pool.workersAtFirst, 0);
    }
    if (earlier > workers)
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 tasks were in the pools already when the recording began. A what-if "
                               "begins with only those that held a worker and never ended."),
             {to_string(earlier)}});
    if (recording.heldBack > 0)
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 tasks were submitted back to back after a policy had held their thread. A "
                               "replay takes them to have fallen due at random while it was held."),
             {to_string(recording.heldBack)}});
    for (const SourceFacts& source : recording.outline.sources) {
        if (source.calls.front().done > 0) continue;
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "No task of %1 was seen from its start to its end, so a replay "
                                           "can only guess at their work."),
                         {source.name()}});
    }
    std::int64_t asked = 0;
    std::int64_t cutOff = 0;
    for (const SourceFacts& source : recording.outline.sources) {
        asked += source.calls.front().asked;
        for (const CallFacts& call : source.calls)
            cutOff += std::max(call.timedOut, call.interrupted + call.cancelled);
    }
    if (cutOff * 100 > asked)
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 tasks timed out or were cancelled. A replay gives them at least the work "
                               "that they were seen to do, and they may have had much more."),
             {to_string(cutOff)}});
    return notes;
}

std::optional<ObservedLimit> hiddenLimitIn(const Recording& recording) {
    constexpr double nearlyAll = 0.85;
    const RecordedTopology& topology = recording.topology;
    // Workers that hang explain full cores and slow work too, and are the better clue.
    if (std::ranges::any_of(recording.pools, [](const PoolFacts& pool) { return pool.hang.has_value(); }))
        return std::nullopt;
    if (const std::optional<CoreUse> use = coreUseIn(topology)) {
        const double needed = coresNeeded(topology, *use);
        if (needed >= nearlyAll * topology.cores ||
            (use->jvm >= nearlyAll * topology.cores && use->workers * 2 >= use->jvm))
            return ObservedLimit{
                "hidden-limit",
                use->heaviest->name,
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "The recorded tasks are bound by the processor: to serve them all takes about %1 cores, "
                     "and the JVM has %2. Workers help only until there is one for each core. Any more make "
                     "each task slower, which a replay does not show. Add cores, or make the work cheaper."),
                 {inTenths(needed), to_string(topology.cores)}}};
    }
    for (std::size_t pool = 0; pool < topology.pools.size(); ++pool) {
        const Span behind = longestBehindAt(recording, static_cast<int>(pool));
        if (behind > std::max<Span>(recording.length / 4, std::chrono::seconds(1)))
            return ObservedLimit{
                "hidden-limit",
                topology.pools[pool].name,
                {POOLSCOPE_WORDING("Phrase",
                                   "The policy of %1 kept a caller behind for %2 on end. So the recording "
                                   "shows how fast the pool took tasks, not how fast they fell due, and a "
                                   "larger pool may be sent more. Record again with more workers."),
                 {topology.pools[pool].name, roughSpan(behind)}}};
        const Crowding& crowding = recording.pools[pool].crowding;

        if (!crowding.slows) continue;
        return ObservedLimit{
            "hidden-limit",
            topology.pools[pool].name,
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "Tasks in %1 take longer when more of its workers are busy: %2 while at most %3 other tasks "
                 "are running, and %4 while %5 or more are. So the workers seem to wait for something that "
                 "is not recorded, such as a lock or another kind of pool, and more workers may not help. A "
                 "thread dump taken under load would settle it."),
             {topology.pools[pool].name, roughSpan(crowding.workAmongFew), to_string(crowding.few),
              roughSpan(crowding.workAmongMany), to_string(crowding.many)}}};
    }
    return std::nullopt;
}

}  // namespace poolscope
