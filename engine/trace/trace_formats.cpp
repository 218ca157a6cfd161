#include "poolscope/trace/trace_formats.h"

#include <utility>

namespace poolscope {

std::uint16_t TraceRows::labelFor(std::string_view name) {
    constexpr std::uint16_t last = std::numeric_limits<std::uint16_t>::max();
    if (const auto known = m_labels.find(name); known != m_labels.end()) return known->second;
    if (m_labels.size() == last) return last - 1;
    trace.labels.push_back(printable(std::string(name.substr(0, 300))));
    return m_labels.emplace(name, m_labels.size()).first->second;
}

void TraceRows::add(Instant at, Span took, std::string_view label, std::optional<std::int16_t> status) {
    if (status) {
        trace.requests.push_back({.at = at, .work = took, .label = labelFor(label), .status = *status});
    } else {
        ++trace.neverArrived;
    }
}

std::int64_t TraceRows::dropDoubted() {
    constexpr std::int16_t dropped = -1;
    if (m_doubted.size() == trace.requests.size()) return 0;
    for (const std::size_t row : std::exchange(m_doubted, {})) trace.requests[row].status = dropped;
    return static_cast<std::int64_t>(
        std::erase_if(trace.requests, [](const Request& request) { return request.status == dropped; }));
}

}  // namespace poolscope
