#include "poolscope/pool/admission.h"

namespace poolscope {

Admission decideAdmission(const PoolCounts& pool, const PoolSettings& settings) {
    const bool canGrow = pool.workers < settings.max;
    if (pool.state != PoolState::Running) return Admission::AskPolicy;
    if (pool.workers < settings.core) return Admission::StartCoreWorker;  // even if others are idle
    if (pool.idle > 0) return Admission::WakeIdleWorker;                  // through the queue, which is empty
    if (canGrow && settings.growth == Growth::ThreadsFirst) return Admission::StartExtraWorker;
    if (pool.queued < settings.queue) return Admission::Enqueue;
    if (canGrow) return Admission::StartExtraWorker;  // so this task overtakes the queue
    return Admission::AskPolicy;
}

}  // namespace poolscope
