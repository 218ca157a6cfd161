#pragma once

#include <functional>

#include "poolscope/scenario/trace.h"

namespace poolscope {

/// Is told the share that has been read so far. It may throw, to stop the reading.
using TraceProgress = std::function<void(double share)>;

/// Reads a trace, which may be gzipped. While an unchanged file is in use, it is not read again.
/// Thread-safe. Throws `ScenarioError`, whose message names the file and its line.
std::shared_ptr<const Trace> readTrace(const std::string& path, std::optional<Server> server = {},
                                       const TraceProgress& progress = {});

/// The same, with the keys' reading of it.
std::shared_ptr<const Trace> readTrace(const TraceKeys& keys, const TraceProgress& progress = {});

/// What the file's first lines say that it is. Throws `ScenarioError` if it cannot be read.
std::optional<TraceKind> traceKindOf(const std::string& path);

}  // namespace poolscope
