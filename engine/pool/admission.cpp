#include "poolscope/pool/admission.h"

namespace poolscope {

Admission decideAdmission(const PoolCounts& pool, const PoolSettings& settings) {
    const bool canGrow = pool.workers < settings.max;
    // A task reaches an idle worker through the queue, so it needs a slot unless that takes no time.
    const bool canReachIdle =
        settings.workerLag == Span{} || settings.queue == 0 || pool.queued < settings.queue;
    if (pool.state != PoolState::Running) return Admission::AskPolicy;
    if (pool.workers < settings.core) return Admission::StartCoreWorker;  // Idle workers do not matter.
    if (pool.idle > 0 && canReachIdle) return Admission::WakeIdleWorker;
    if (canGrow && settings.growth == Growth::ThreadsFirst) return Admission::StartExtraWorker;
    if (pool.queued < settings.queue) return Admission::Enqueue;
    if (canGrow) return Admission::StartExtraWorker;  // The task then overtakes the queue.
    return Admission::AskPolicy;
}

}  // namespace poolscope
