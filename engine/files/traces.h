#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// Reads the source's trace into it, if it has one.
void readTraceOf(SourceEntry& source, const TraceProgress& progress = {});

/// Reads each trace of a scenario that was read without them.
void readTraces(Scenario& scenario, const TraceProgress& progress = {});

/// Replaces each source whose trace is `byLabel` with one source for each label. The traces must be read.
void splitByLabels(Scenario& scenario);

}  // namespace poolscope
