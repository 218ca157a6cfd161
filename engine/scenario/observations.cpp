#include "poolscope/scenario/observations.h"

#include <algorithm>

#include "poolscope/scenario/system.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {
namespace {

const ObservedPool* observedPoolNamed(const Setup& setup, const std::string& name) {
    for (const Load& source : setup.sources) {
        const Observations* seen = observationsOf(source);
        if (seen == nullptr) continue;
        const auto found = std::ranges::find(seen->pools, name, &ObservedPool::name);
        if (found != seen->pools.end()) return &*found;
    }
    return nullptr;
}

}  // namespace

const Observations* observationsOf(const Load& source) {
    return source.trace && source.trace->data ? source.trace->data->observations : nullptr;
}

const ObservedPool* observedPoolOf(const Setup& setup, NodeId pool) {
    const ObservedPool* found = nullptr;
    bool getsTasks = false;
    for (const Load& source : setup.sources) {
        const auto note = [&](NodeId target, bool workIsTraced, CallId call) {
            getsTasks |= target == pool;
            const Observations* seen = observationsOf(source);
            if (found == nullptr && seen != nullptr && source.trace && target == pool && workIsTraced)
                found = &seen->pools[source.trace->data->scripts.calls[call].pool];
        };
        note(source.pool, source.workIsTraced, 0);
        forEachCall(source.calls,
                    [&](const Call& call) { note(call.pool, call.workIsTraced, call.traced.value_or(0)); });
    }
    // A pool has no source and no call if all its tasks came from tasks that began before the recording.
    return getsTasks ? found : observedPoolNamed(setup, setup.nodes.pool(pool).name);
}

bool hasRecordedWork(const Setup& setup, const std::string& recordedName) {
    const bool anyWillDo = observedPoolNamed(setup, recordedName) == nullptr;
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        const ObservedPool* observed = observedPoolOf(setup, pool);
        if (observed != nullptr && (anyWillDo || observed->name == recordedName)) return true;
    }
    return false;
}

}  // namespace poolscope
