#include "poolscope/scenario/recorded_pools.h"

#include "poolscope/scenario/system.h"

namespace poolscope {

std::optional<RecordedPool> recordedPoolOf(const Setup& setup, PoolId pool) {
    const Recording* recording = nullptr;
    std::optional<std::size_t> place;
    bool getsTasks = false;
    for (const Load& source : setup.sources) {
        const Trace* trace = source.trace ? source.trace->data.get() : nullptr;
        const auto note = [&](PoolId target, bool workIsTraced, CallId call) {
            getsTasks |= target == pool;
            if (trace == nullptr || trace->recording == nullptr || place) return;
            recording = trace->recording;
            if (target == pool && workIsTraced) place = trace->scripts.calls[call].pool;
        };
        note(source.pool, source.workIsTraced, 0);
        forEachCall(source.calls,
                    [&](const Call& call) { note(call.pool, call.workIsTraced, call.traced.value_or(0)); });
    }
    if (recording == nullptr) return std::nullopt;
    const std::vector<CastPool>& pools = recording->cast.pools;
    // A pool whose tasks all came from those of before the recording has no source and no call.
    if (!getsTasks)
        place = std::ranges::find(pools, poolAt(setup, pool).name, &CastPool::name) - pools.begin();
    if (!place || *place == pools.size()) return std::nullopt;
    return RecordedPool{recording, &pools[*place], &recording->pools[*place]};
}

bool hasRecordedWork(const Setup& setup, const std::string& recordedName) {
    for (PoolId pool = 0; pool < poolCount(setup); ++pool) {
        const std::optional<RecordedPool> recorded = recordedPoolOf(setup, pool);
        if (recorded &&
            (recorded->cast->name == recordedName ||
             std::ranges::count(recorded->recording->cast.pools, recordedName, &CastPool::name) == 0))
            return true;
    }
    return false;
}

}  // namespace poolscope
