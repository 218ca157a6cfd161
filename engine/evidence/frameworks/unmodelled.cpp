#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool forkJoinPool(const Options& /*options*/) {
    return remark({POOLSCOPE_WORDING("Phrase",
                                     "A fork-join pool cannot be modelled: each worker has a queue of its "
                                     "own, and steals from the others.")});
}

FoundPool virtualThreads(const Options& /*options*/) {
    return remark({POOLSCOPE_WORDING("Phrase",
                                     "Virtual threads are no pool: each task gets one, with no limit and no "
                                     "queue. Import what does limit them, such as the connection pool.")});
}

}  // namespace

FoundPool scheduledPool(const Options& /*options*/) {
    return remark({POOLSCOPE_WORDING("Phrase",
                                     "A scheduled pool cannot be modelled: it has only its core threads, and "
                                     "runs tasks by when they are due.")});
}

Framework framework::unmodelled() {
    return {{{"taskschedulingpool", scheduledPool}},
            {{"ScheduledThreadPoolExecutor", scheduledPool},
             {"newScheduledThreadPool", scheduledPool},
             {"newSingleThreadScheduledExecutor", scheduledPool},
             {"ThreadPoolTaskScheduler", scheduledPool},
             {"task:scheduler", scheduledPool},
             {"ForkJoinPool", forkJoinPool},
             {"ForkJoinPool.commonPool", forkJoinPool},
             {"newWorkStealingPool", forkJoinPool},
             {"newVirtualThreadPerTaskExecutor", virtualThreads},
             {"VirtualThreadTaskExecutor", virtualThreads},
             {"Thread.ofVirtual", virtualThreads},
             {"startVirtualThread", virtualThreads}}};
}

}  // namespace poolscope::evidence
