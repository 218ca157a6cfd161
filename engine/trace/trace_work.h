#pragma once

#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// Returns the percentile by nearest rank. It reorders the spans.
Span percentileOf(std::vector<Span>& spans, std::int64_t percent);

/// Returns the labels that at least one of the trace's requests has.
std::vector<std::string> labelsIn(const Trace& trace);

/// Leaves out the other labels' requests, once all have had their work found. Throws `ScenarioError`.
void keepLabel(Trace& trace, const std::string& label, const std::string& file);

/// Works out each request's work from what it took, and sums the trace up. Its requests must be in order.
void findWork(Trace& trace, const TraceReading& reading);

}  // namespace poolscope
