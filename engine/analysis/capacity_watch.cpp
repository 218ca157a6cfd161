#include "poolscope/analysis/capacity_watch.h"

#include <algorithm>
#include <utility>

#include "poolscope/analysis/thresholds.h"

namespace poolscope {

void CapacityWatch::note(Instant now, const Demand& demand, NodeId pool, const Setup& setup) {
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    m_sums.ofAll += seconds * m_now.ofAll;
    m_sums.besideWorkers += seconds * m_now.besideWorkers;
    m_seconds += seconds;
    if (m_now.ofAll == 0 && m_seconds > 0) m_lull += toSeconds(now - m_since);

    m_now.besideWorkers = demand.cores / setup.cores;
    for (const NodeId id : setup.nodes.resourceIds()) {
        if (const ResourceSetup& resource = setup.nodes.resource(id); resource.isLimited())
            m_now.besideWorkers = std::max(m_now.besideWorkers, demand.of(id).held / resource.settings.size);
    }
    m_now.ofAll =
        std::max(m_now.besideWorkers, demand.workers / usableWorkers(setup.nodes.pool(pool).settings));
    if (m_now.ofAll > 0 && m_lull > 0) {
        m_lulls += std::exchange(m_lull, 0);
        ++m_lullCount;
    }
    m_since = now;
    m_steady = demand.until == endless && demand.lasts;
}

CapacityWatch::Verdict CapacityWatch::verdictAt(Instant now, bool helped) const {
    const auto share = helped ? &Shares::besideWorkers : &Shares::ofAll;
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    // A pool catches up between batches. It is taken to have as long after the last one too.
    const double idle = m_lulls + m_lulls / std::max(m_lullCount, 1);
    return {.onAverage = m_sums.*share + seconds * m_now.*share > overFull * (m_seconds + seconds + idle),
            .forGood = m_steady && m_now.*share > overFull};
}

}  // namespace poolscope
