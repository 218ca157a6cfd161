#pragma once

#include <functional>

#include "poolscope/scenario/trace.h"

namespace poolscope {

/// A callback that gets the share of the file that has been read so far. It may throw, to stop the reading.
using TraceProgress = std::function<void(double share)>;

/// Reads a trace, which may be gzipped. While an unchanged file is in use, it is not read again.
/// Thread-safe. Throws `ScenarioError`, whose message names the file and its line.
std::shared_ptr<const Trace> readTrace(const std::string& path, std::optional<Server> server = {},
                                       const TraceProgress& progress = {});

/// Reads a trace in the same way, and interprets it as `keys.reading` says.
std::shared_ptr<const Trace> readTrace(const TraceKeys& keys, const TraceProgress& progress = {});

/// Tells the kind of trace from the file's first lines. Throws `ScenarioError` if it cannot be read.
std::optional<TraceKind> traceKindOf(const std::string& path);

}  // namespace poolscope
