#pragma once

#include "poolscope/trace/trace_formats.h"

namespace poolscope {

// These are the names that people give to nginx's two durations.
inline constexpr std::array<std::string_view, 7> upstreamTimeNames{
    "upstream_response_time", "urt",         "upstream_time", "upstreamtime", "ups_resp_time",
    "upstreamResponseTime",   "up_resp_time"};
inline constexpr std::array<std::string_view, 6> requestTimeNames{
    "request_time", "rt", "requestTime", "responsetime", "req_time", "response_time"};

/// Adds a request that ended at `end`. The upstream's time is the service's own, so it is preferred, and of
/// several tries the last counts. A request with no upstream time was answered by nginx itself.
void addNginxRow(TraceRows& rows, const TraceLines& lines, Instant end, std::string_view status,
                 std::optional<std::string_view> upstream, std::optional<std::string_view> whole);

}  // namespace poolscope
