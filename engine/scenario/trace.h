#pragma once

#include <functional>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

enum class TraceKind : std::uint8_t { Csv, JMeter, K6, AccessLog };

struct Request {
    Instant at{};
    Span work{};

    bool operator==(const Request&) const = default;
};

/// A part of a trace within which the load differs by no more than chance. It begins where the last one
/// ended.
struct Stretch {
    Instant until{};
    double rate = 0;
    Span meanWork{};
};

/// A file of real requests, as it was read. It never changes afterwards, so threads share it freely.
struct Trace {
    TraceKind kind = TraceKind::Csv;
    std::vector<Request> requests;   // in order of time, the first at zero; never empty
    std::vector<Stretch> stretches;  // none if all the requests came at once
    Span meanWork{};
    Span p50{};
    Span p95{};
    Span p99{};
    Span longest{};
    bool wasSpread = false;      // the file has only whole seconds
    std::int64_t leftOut = 0;    // rows that repeat the work of others
    std::int64_t neverSent = 0;  // iterations that the load test dropped

    /// Up to one mean gap past the last request.
    Span length() const { return stretches.empty() ? Span{} : stretches.back().until; }
    double meanRate() const;
};

/// Is told the share that has been read so far. It may throw, to stop the reading.
using TraceProgress = std::function<void(double share)>;

/// Reads a trace, which may be gzipped. While an unchanged file is in use, it is not read again.
/// Thread-safe. Throws `ScenarioError`, whose message names the file and its line.
std::shared_ptr<const Trace> readTrace(const std::string& path, std::optional<Server> server = {},
                                       const TraceProgress& progress = {});

/// Reads each trace of a scenario that was read without them.
void readTraces(Scenario& scenario, const TraceProgress& progress = {});

/// What the file's first lines say that it is. Throws `ScenarioError` if it cannot be read.
std::optional<TraceKind> traceKindOf(const std::string& path);

/// When a moment of a trace comes, in a run whose source begins at `start`.
Instant playedAt(const TraceKeys& trace, Instant start, Instant moment);

}  // namespace poolscope
