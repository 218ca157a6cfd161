#include "poolscope/analysis/capacity_watch.h"

#include <algorithm>

#include "poolscope/analysis/thresholds.h"

namespace poolscope {

void CapacityWatch::note(Instant now, const Demand& demand, NodeId pool, const Setup& setup) {
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    m_sums.ofAll += seconds * m_now.ofAll;
    m_sums.besideWorkers += seconds * m_now.besideWorkers;
    m_seconds += seconds;

    m_now.besideWorkers = demand.cores / setup.cores;
    for (const NodeId id : setup.nodes.resourceIds()) {
        if (const ResourceSetup& resource = setup.nodes.resource(id); resource.isLimited())
            m_now.besideWorkers = std::max(m_now.besideWorkers, demand.of(id).held / resource.settings.size);
    }
    m_now.ofAll =
        std::max(m_now.besideWorkers, demand.workers / usableWorkers(setup.nodes.pool(pool).settings));
    m_since = now;
    m_steady = demand.until == endless && demand.lasts;
}

CapacityWatch::Verdict CapacityWatch::verdictAt(Instant now, bool helped) const {
    const auto share = helped ? &Shares::besideWorkers : &Shares::ofAll;
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    return {.onAverage = m_sums.*share + seconds * m_now.*share > overFull * (m_seconds + seconds),
            .forGood = m_steady && m_now.*share > overFull};
}

}  // namespace poolscope
