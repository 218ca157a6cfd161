#include "poolscope/analysis/capacity_watch.h"

#include <algorithm>

namespace poolscope {

void CapacityWatch::note(Instant now, const Demand& demand, const Setup& setup) {
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    m_sums.ofAll += seconds * m_now.ofAll;
    m_sums.besideWorkers += seconds * m_now.besideWorkers;
    m_seconds += seconds;

    const bool limited = setup.connections && setup.connections->whenExhausted != WhenExhausted::Grow;
    m_now.besideWorkers =
        std::max(demand.cores / setup.cores, limited ? demand.connections / setup.connections->size : 0);
    m_now.ofAll = std::max(m_now.besideWorkers, demand.workers / usableWorkers(setup.pool));
    m_since = now;
    m_steady = demand.until == endless && demand.lasts;
}

CapacityWatch::Verdict CapacityWatch::verdictAt(Instant now, bool helped) const {
    constexpr double full = 1.001;
    const auto share = helped ? &Shares::besideWorkers : &Shares::ofAll;
    const double seconds = m_now.ofAll > 0 ? toSeconds(now - m_since) : 0;
    return {.onAverage = m_sums.*share + seconds * m_now.*share > full * (m_seconds + seconds),
            .forGood = m_steady && m_now.*share > full};
}

}  // namespace poolscope
