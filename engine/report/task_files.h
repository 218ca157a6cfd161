#pragma once

#include <functional>

#include "poolscope/scenario/scenario.h"

// These functions write every task of a run on the virtual clock, for other programs to read.

namespace poolscope {

// Each of the two files begins with this, which tells it from other JSON and CSV.
inline constexpr const char* traceEventsOpening = R"({"displayTimeUnit":"ms","traceEvents":[)";
inline constexpr const char* taskCsvHeader =
    "id,caller,fate,ran_on,due_ms,submitted_ms,started_ms,ended_ms,timed_out,scenario";

/// Either callback may throw, to stop the writing.
struct TaskFileSink {
    std::function<void(std::string_view)> write;
    std::function<void(double share)> progress;
};

// The scenario must have a duration. Each throws `InputError` if a limit stops the run before that.

/// Writes Trace Event Format: a track for each thread, and a complete event for each task that ran.
void writeTraceEvents(const Scenario& scenario, const TaskFileSink& sink);

/// Writes a row for each task.
void writeTaskCsv(const Scenario& scenario, const TaskFileSink& sink);

}  // namespace poolscope
