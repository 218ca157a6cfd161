#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {

namespace {

FoundPool otherExecutor(OtherExecutor executor, const char* title, Phrase note) {
    return {.kind = title, .notes = {std::move(note)}, .other = std::move(executor)};
}

std::optional<Given> sizeIn(const Options& options) {
    for (const char* name : {"size", "poolsize", "corepoolsize", "parallelism"}) {
        if (const Given* found = optionIn(options, name)) return *found;
    }
    return std::nullopt;
}

FoundPool forkJoinPool(const Options& options) {
    const Given* async = optionIn(options, "asyncmode");
    return otherExecutor(
        {PoolKind::ForkJoin, sizeIn(options), async != nullptr && async->number == 1}, "ForkJoinPool",
        {POOLSCOPE_WORDING("Phrase",
                           "A fork-join pool refuses nothing for load: its queues have no limit.")});
}

FoundPool workStealingPool(const Options& options) {
    FoundPool pool = forkJoinPool(options);
    if (pool.other) pool.other->async = true;
    return pool;
}

FoundPool virtualThreads(const Options& /*options*/) {
    return otherExecutor(
        {PoolKind::Virtual}, "Virtual threads",
        {POOLSCOPE_WORDING("Phrase",
                           "Each task gets a virtual thread, with no limit. Import what does limit "
                           "them too, such as the connection pool.")});
}

FoundPool springScheduler(const Options& options, PoolOrigin origin) {
    FoundPool pool = scheduledPool(options);
    pool.kind = "Spring's scheduler";
    pool.threadsOrigin = origin;
    return pool;
}

FoundPool taskScheduler(const Options& options) {
    return springScheduler(options, PoolOrigin::Spring);
}

FoundPool singleThreadScheduler(const Options& /*options*/) {
    return scheduledPool({{"size", {.number = 1, .text = "newSingleThreadScheduledExecutor"}}});
}

}  // namespace

FoundPool scheduledPool(const Options& options) {
    return otherExecutor(
        {PoolKind::Scheduled, sizeIn(options)}, "ScheduledThreadPoolExecutor",
        {POOLSCOPE_WORDING(
            "Phrase", "A scheduled pool has only its core threads, so one slow job makes the others late.")});
}

FoundPool springBootScheduler(const Options& options) {
    return springScheduler(options, PoolOrigin::SpringBoot);
}

FoundPool commonPool(const Options& /*options*/) {
    return otherExecutor(
        {PoolKind::Common}, "The common pool",
        {POOLSCOPE_WORDING("Phrase",
                           "Parallel streams, and CompletableFuture with no executor, share one "
                           "pool. It has a worker fewer than there are cores.")});
}

Framework framework::jdkExecutors() {
    return {{{"taskschedulingpool", springBootScheduler}},
            {{"ScheduledThreadPoolExecutor", scheduledPool, {"size"}},
             {"newScheduledThreadPool", scheduledPool, {"size"}},
             {"newSingleThreadScheduledExecutor", singleThreadScheduler},
             {"ThreadPoolTaskScheduler", taskScheduler},
             {"task:scheduler", taskScheduler},
             {"ForkJoinPool", forkJoinPool, {"parallelism", "factory", "handler", "asyncmode"}},
             {"ForkJoinPool.commonPool", commonPool},
             {"newWorkStealingPool", workStealingPool, {"parallelism"}},
             {"newVirtualThreadPerTaskExecutor", virtualThreads},
             {"VirtualThreadTaskExecutor", virtualThreads},
             {"Thread.ofVirtual", virtualThreads},
             {"startVirtualThread", virtualThreads}}};
}

}  // namespace poolscope::evidence
