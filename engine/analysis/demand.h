#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope {

/// What the sources that are now sending ask of the pool, on average. It comes from their settings, so chance
/// cannot make a healthy pool look overloaded. A closed loop asks for no more than it gets, and is left out.
struct Demand {
    double rate = 0;
    double workers = 0;
    double cores = 0;
    Instant until = endless;  // when a source next starts or stops
};

/// When a source sends.
struct SourceSpan {
    Instant start{};
    Instant stop = endless;
    std::int64_t tasksLeft = 0;
};

Demand demandAt(Instant now, const Setup& setup, const std::vector<SourceSpan>& sources);

}  // namespace poolscope
