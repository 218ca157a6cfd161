#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "poolscope/analysis/snapshot.h"
#include "poolscope/analysis/steps.h"
#include "poolscope/analysis/system/flows.h"
#include "poolscope/analysis/system/stage_events.h"
#include "poolscope/analysis/trend.h"

namespace poolscope {

/// Sees an event as one pool does, just before that pool's snapshot takes it in.
using Observer = std::function<void(const Event&, const Snapshot& before)>;

/// All that the stage, the figures and the charts show of one pool, or of a system from end to end.
struct PoolFrame {
    Snapshot snapshot;
    Trend trend{Trend::reach};
    Histogram responses;  // This covers the whole run so far.
};

/// What only a system has.
struct SystemState {
    explicit SystemState(const Scenario& scenario);

    WaitGraph graph;
    Flows flows;
    StageEvents stages;
    std::vector<PoolFrame> pools;
};

/// All that is shown at one moment. Its base is the frame of the only pool or, in a system, of the whole.
struct Moment : PoolFrame {
    explicit Moment(const Scenario& scenario = {});

    void add(const Event& event, const Catalogue& catalogue, const Observer& observer = {});
    void advanceTo(Instant now);

    const PoolFrame& of(NodeId pool) const {
        return system && pool != noNode ? system->pools.at(pool) : *this;
    }

    Position position = 0;
    std::optional<SystemState> system;
};

}  // namespace poolscope
