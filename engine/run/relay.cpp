#include "poolscope/run/relay.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace poolscope {

Relay::Relay(EventSink sink, std::size_t eventsInBatch)
    : m_sink(std::move(sink)), m_eventsInBatch(eventsInBatch) {}

void Relay::take(std::vector<Announcement>& announced, std::vector<Event>& events) {
    finish();
    m_announced = std::exchange(announced, {});
    m_events.clear();
    m_events.swap(events);
    if (m_events.size() < eventsInParcel) {
        deliver();
        return;
    }
    try {
        m_delivered = m_helper.submit([this] { deliver(); });
    } catch (const std::system_error&) {  // The system has no thread for the helper.
        deliver();
    }
}

void Relay::finish() {
    if (const auto delivered = std::exchange(m_delivered, std::nullopt)) delivered->get();
}

void Relay::deliver() {
    std::span<const Announcement> announced = m_announced;
    std::span<const Event> rest = m_events;
    do {
        const std::size_t size = std::min(rest.size(), m_eventsInBatch);
        m_sink({std::exchange(announced, {}), rest.first(size)});
        rest = rest.subspan(size);
    } while (!rest.empty());
}

}  // namespace poolscope
