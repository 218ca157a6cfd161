#include "poolscope/run/relay.h"

#include <algorithm>
#include <utility>

namespace poolscope {

void Relay::take(std::vector<Announcement>& announced, std::vector<Event>& events) {
    m_helper.await();
    m_announced = std::exchange(announced, {});
    m_events.clear();
    m_events.swap(events);
    if (m_events.size() < eventsInParcel) {
        deliver();
    } else {
        m_helper.start([this] { deliver(); });
    }
}

void Relay::add(const Batch& batch) {
    std::ranges::copy(batch.announced, std::back_inserter(m_addedAnnouncements));
    m_addedEvents.insert(m_addedEvents.end(), batch.events.begin(), batch.events.end());
    if (m_addedEvents.size() >= eventsInParcel) take(m_addedAnnouncements, m_addedEvents);
}

void Relay::finish() {
    if (!m_addedAnnouncements.empty() || !m_addedEvents.empty()) take(m_addedAnnouncements, m_addedEvents);
    m_helper.await();
}

void Relay::deliver() {
    std::span<const Announcement> announced = m_announced;
    std::span<const Event> rest = m_events;
    do {
        const std::size_t size = std::min(rest.size(), eventsInBatch);
        m_sink({std::exchange(announced, {}), rest.first(size)});
        rest = rest.subspan(size);
    } while (!rest.empty());
}

}  // namespace poolscope
