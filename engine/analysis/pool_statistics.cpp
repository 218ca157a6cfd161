#include "poolscope/analysis/pool_statistics.h"

namespace poolscope {

void PoolStatistics::add(std::span<const Event> events, const Catalogue& catalogue) {
    for (const Event& event : events) m_latencies.add(event);
    while (!events.empty()) {
        sampleBefore(events.front().at);
        const auto later = std::ranges::upper_bound(events, m_nextSample, {}, &Event::at);
        m_monitor.add({events.begin(), later}, catalogue);
        events = {later, events.end()};
    }
}

void PoolStatistics::finish(Instant ended) {
    m_monitor.advanceTo(ended);
    sampleBefore(after(ended, Span(1)));
}

void PoolStatistics::sampleBefore(Instant instant) {
    const Tally& now = tally();
    while (m_nextSample < instant) {
        m_samples.push_back({m_nextSample, now.workers, now.active(), now.queued, now.state});
        m_nextSample = m_samples.size() < mostSamples ? after(m_nextSample, m_sampleEvery) : endless;
    }
}

}  // namespace poolscope
