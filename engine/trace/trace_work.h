#pragma once

#include "poolscope/trace/trace.h"

namespace poolscope {

/// By nearest rank. It reorders the spans.
Span percentileOf(std::vector<Span>& spans, std::int64_t percent);

/// Works out each request's work from what it took, and sums the trace up. Its requests must be in order.
void findWork(Trace& trace, const TraceReading& reading);

}  // namespace poolscope
