#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// Reads the source's trace into it, if it has one.
void readTraceOf(SourceEntry& source, const TraceProgress& progress = {});

/// Reads each trace of a scenario that was read without them.
void readTraces(Scenario& scenario, const TraceProgress& progress = {});

/// Puts a source for each label in the place of one whose trace, which has been read, is `byLabel`.
void splitByLabels(Scenario& scenario);

}  // namespace poolscope
