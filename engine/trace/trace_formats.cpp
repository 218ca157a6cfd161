#include "poolscope/trace/trace_formats.h"

#include <utility>

#include <fmt/format.h>

namespace poolscope {

namespace {

/// Bytes that are no text are written as in a URL, so that labels in another encoding stay apart.
std::string labelAsText(std::string_view name) {
    constexpr std::size_t longest = 300;
    std::string text = printable(std::string(name));
    if (text.size() < name.size()) {
        text.clear();
        for (const unsigned char byte : name)
            text += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return printable(text.substr(0, longest));
}

}  // namespace

std::uint16_t TraceRows::labelFor(std::string_view name) {
    constexpr std::size_t most = std::numeric_limits<std::uint16_t>::max();
    if (const auto known = m_labels.find(name); known != m_labels.end()) return known->second;
    if (m_labels.size() >= most) return static_cast<std::uint16_t>(trace.labels.size() - 1);
    // Names that read the same are one label, or each would be played for both.
    const auto [label, isNew] = m_labels.emplace(labelAsText(name), trace.labels.size());
    if (isNew) trace.labels.push_back(label->first);
    return m_labels.emplace(name, label->second).first->second;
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
