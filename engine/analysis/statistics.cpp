#include "poolscope/analysis/statistics.h"

namespace poolscope {

void Statistics::add(std::span<const RunEvent> events) {
    for (const RunEvent& event : events) {
        if (event.at > m_nextSample) sampleBefore(event.at);
        std::visit([this](const auto& what) { m_tally.add(what); }, event.what);
        if (const auto* ended = std::get_if<event::Ended>(&event.what);
            ended && ended->fate == Fate::Completed) {
            m_waits.add(ended->started - ended->due);
            m_responses.add(event.at - ended->due);
        }
    }
}

void Statistics::sampleBefore(Instant instant) {
    while (m_nextSample < instant) {
        m_samples.push_back({m_nextSample, m_tally.workers, m_tally.active(), m_tally.queued, m_tally.state});
        m_nextSample = m_samples.size() < mostSamples ? after(m_nextSample, m_sampleEvery) : endless;
    }
}

}  // namespace poolscope
