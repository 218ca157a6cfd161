#pragma once

#include <cstdint>

#include "poolscope/pool/settings.h"

namespace poolscope {

enum class PoolState : std::uint8_t { Running, ShuttingDown, Terminated };

struct PoolCounts {
    int workers = 0;  // Written-off workers do not count.
    int idle = 0;
    int queued = 0;  // Cancelled tasks count, because they keep their slots.
    PoolState state = PoolState::Running;
};

/// The step of admission that settles where a task goes.
enum class Admission : std::uint8_t { StartCoreWorker, WakeIdleWorker, Enqueue, StartExtraWorker, AskPolicy };

Admission decideAdmission(const PoolCounts& pool, const PoolSettings& settings);

}  // namespace poolscope
