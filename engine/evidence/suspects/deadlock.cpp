#include <algorithm>

#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"
#include "poolscope/text/searching.h"

namespace poolscope::evidence::suspect {
namespace {

Scenario twoLocksInEitherOrder(const FoundPool& given) {
    const FoundPool pool = withSeveralWorkers(withoutConnections(given));
    Scenario scenario = underLoad(pool, 0.4);
    const std::array locks{addResource(scenario, ResourceKind::Lock, "first"),
                           addResource(scenario, ResourceKind::Lock, "second")};
    scenario.sources.push_back(scenario.sources.front());
    for (const std::size_t side : {0, 1}) {
        SourceEntry& source = scenario.sources[side];
        source.name = side == 0 ? "one" : "other";
        source.load.task.holds = locks.at(side);
        source.calls = {{.name = source.name + "Inner",
                         .task = {.work = Distribution::fixed(std::chrono::milliseconds(5)),
                                  .holds = locks.at(1 - side)}}};
    }
    return scenario;
}

Scenario childrenOnTheSamePool(const FoundPool& given) {
    FoundPool pool = withoutConnections(given);
    const int workers = workersOf(pool);
    // It locks only once it cannot grow, and only if each worker's child fits in the queue.
    const Basis needed = guessBecause(POOLSCOPE_WORDING("Phrase", "this suspect needs it so"));
    for (const Key key : {Key::Core, Key::Max}) {
        if (pool.value(key) != workers) pool.set(key, workers, needed);
    }
    if (pool.settings.queue < workers) pool.set(Key::Queue, workers, needed);
    Scenario scenario = underLoad(pool, workers * 0.1);
    scenario.sources.front().load.task.children = 1;
    addBurst(scenario, std::chrono::seconds(5), workers);
    return scenario;
}

Scenario twoConnectionsEach(const FoundPool& given) {
    Scenario scenario = overrunningConnections(given);
    SourceEntry& source = scenario.sources.front();
    source.calls = {{.name = "inner",
                     .task = {.work = Distribution::fixed(std::chrono::milliseconds(20)), .connections = 1}}};
    return scenario;
}

Verdict ofLocks(const Survey& survey) {
    const Threads caught = survey.inAllPools([](const ThreadGroup& group) { return group.isInCycle; });
    if (caught.count == 0 && survey.incident.threads.deadlockLine == 0) return {};
    return {{.standing = Standing::Shown,
             .fit = Fit::Best,
             .because =
                 caught.count > 0
                     ? caught.saying(POOLSCOPE_WORDING(
                           "Phrase",
                           "%1 threads wait for locks whose holders wait for each other, such as in %2."))
                     : Phrase{POOLSCOPE_WORDING(
                           "Phrase", "The JVM reports threads that each hold a lock which another needs.")},
             .cure = {POOLSCOPE_WORDING(
                 "Phrase", "Take those locks in the same order everywhere, or hold only one at a time.")},
             .dumpedPool = caught.poolName(),
             .actOut = twoLocksInEitherOrder}};
}

Verdict ofChildren(const Survey& survey) {
    const DumpedThreads& dump = survey.incident.threads;
    // No code submits to a web server's pool, so its workers wait for some other.
    const auto pool = std::ranges::find_if(dump.pools, [](const DumpedPool& each) {
        return !each.isServer() && each.origin != PoolOrigin::VirtualThreads && !each.recovered &&
               each.counts.awaitingResult == each.counts.workers;
    });
    if (pool == dump.pools.end()) return {};
    const ThreadGroup& group = pool->groups.front();
    const bool othersWork = std::ranges::any_of(
        dump.pools, [](const DumpedPool& each) { return each.busy() > each.counts.awaitingResult; });
    if (pool->comparedOverTime && group.barelyMoved * 2 < group.threads) return {};
    // Only a pool completes a task's own future. Any thread or timer may complete the other kinds.
    const bool awaitsTasks =
        isAnyOf(group.activity.time.name, {"FutureTask", "ExecutorCompletionService", "ForkJoinTask"});
    const bool hasTimers = std::ranges::count(dump.pools, PoolOrigin::Scheduled, &DumpedPool::origin) > 0;
    const bool staysPut = group.unmoved == group.threads;
    const bool isCertain = dump.isWhole && !othersWork && !dump.hasEventLoops && pool->counts.workers > 1 &&
                           (staysPut || (awaitsTasks && !hasTimers && !pool->comparedOverTime));
    if (!isCertain && pool->counts.workers == 1 && survey.refusal == nullptr) return {};
    return {{.standing = isCertain ? Standing::Shown : Standing::Possible,
             .fit = (!othersWork || staysPut) && (awaitsTasks || !dump.hasEventLoops) ? Fit::Best : Fit::Bare,
             .because =
                 {othersWork
                      ? POOLSCOPE_WORDING("Phrase",
                                          "All %1 workers of %2 wait for a result, in %3. Another pool is at "
                                          "work, and may give it.")
                  : !dump.isWhole
                      ? POOLSCOPE_WORDING("Phrase",
                                          "All %1 workers of %2 wait for a result, in %3. The dump is not "
                                          "whole, so another pool may give it.")
                      : POOLSCOPE_WORDING(
                            "Phrase",
                            "All %1 workers of %2 wait for a result, in %3, and no other pool is at work."),
                  {text(pool->counts.workers), pool->name, shortMethod(group.activity.time.where)}},
             .toTell = {POOLSCOPE_WORDING(
                 "Phrase", "See whether that method submits the tasks that it waits for to its own pool.")},
             .cure = {POOLSCOPE_WORDING("Phrase",
                                        "Give the child tasks a pool of their own, or chain them without "
                                        "waiting. A larger pool locks too, under more load.")},
             .dumpedPool = pool->name,
             .actOut = childrenOnTheSamePool}};
}

Verdict ofConnections(const Survey& survey) {
    if (!survey.lacksConnections() || survey.cannotConnect() || survey.shortOf != Lends::Database) return {};
    Suspect found{
        .because = {POOLSCOPE_WORDING(
            "Phrase", "Tasks that hold one connection and ask for a second can lock each other out.")},
        .toTell = dumpWouldShow(
            POOLSCOPE_WORDING("Phrase", "threads would wait for a connection inside another transaction")),
        .cure = {POOLSCOPE_WORDING("Phrase",
                                   "Use one connection in each task. Look for REQUIRES_NEW, and for an id "
                                   "generator that uses a table.")},
        .dumpedPool = survey.waiters.poolName(),
        .actOut = twoConnectionsEach};
    const Threads nested =
        survey.inAllPools([](const ThreadGroup& group) { return group.activity.awaitsSecondConnection(); });
    if (nested.count > 0) {
        const bool holdAll =
            nested.count == survey.holders.count && nested.count >= survey.connections.value_or(2);
        found.standing = holdAll ? Standing::Shown : Standing::Possible;
        found.fit = survey.areMostConnections(nested.count) ? Fit::Best : Fit::Good;
        found.because = nested.saying(POOLSCOPE_WORDING(
            "Phrase", "%1 threads wait for a connection inside a transaction that already has one, in %2."));
    } else if (survey.timedOutFromTheStart()) {
        found.fit = Fit::Best;
        found.because = {POOLSCOPE_WORDING("Phrase",
                                           "Even the load test's first requests, which found every "
                                           "connection free, lasted until the pool's timeout.")};
    } else if (survey.showsHolders() && survey.holders.count > 0 &&
               survey.areMostConnections(survey.holders.count)) {
        found.standing = Standing::RuledOut;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "The threads that hold the connections are not waiting for more.")};
    }
    return found;
}

}  // namespace

Verdict deadlock(const Survey& survey) {
    Verdict likeliest;
    for (Verdict kind : {ofLocks(survey), ofChildren(survey), ofConnections(survey)}) {
        if (kind && (!likeliest ||
                     std::pair(kind->standing, kind->fit) < std::pair(likeliest->standing, likeliest->fit)))
            likeliest = std::move(kind);
    }
    return likeliest;
}

}  // namespace poolscope::evidence::suspect
