#pragma once

#include <optional>

#include "poolscope/scenario/setup.h"

namespace poolscope {

/// What the sources that are now sending ask of the pool, on average. It comes from their settings, so chance
/// cannot make a healthy pool look overloaded. A closed loop asks for no more than it gets, and is left out.
struct Demand {
    double rate = 0;
    double workers = 0;
    double cores = 0;
    double connections = 0;
    int mostHeld = 0;    // connections that one task holds at once
    double callers = 0;  // of `waitingSource`
    std::optional<std::size_t>
        waitingSource;        // of those that await results, the one that is shortest of callers
    Instant until = endless;  // when a source next starts or stops
    bool lasts = true;        // no source will run out of tasks

    /// The same mix of tasks, as heavy as it takes to keep this many workers busy.
    Demand scaledTo(double busyWorkers) const;
};

/// When a source sends.
struct SourceSpan {
    Instant start{};
    Instant stop = endless;
    std::int64_t tasksLeft = 0;
};

Demand demandAt(Instant now, const Setup& setup, const std::vector<SourceSpan>& sources);

}  // namespace poolscope
