#pragma once

#include "poolscope/scenario/setup.h"

// How a source's load moves over time, through its pattern or its trace.

namespace poolscope {

/// What a source sends on average, from some moment on.
struct Flow {
    double rate = 0;
    Span work{};
    Instant until = endless;
};

/// Of a source that began at `start`, and has neither stopped nor run out. A closed loop's rate is the most
/// that it can reach: that of a pool where nothing waits.
Flow flowAt(const Load& load, Instant start, Instant now);

/// When a gap that begins at `from` ends, if time runs as much faster as the pattern raises the rate.
Instant afterGap(const Pattern& pattern, Instant from, Span gap);

struct Offered {
    double rate = 0;
    double workers = 0;  // that it would keep busy
};

/// The mean load of the sources in each of `steps` equal parts of a run's first `length`, with its changes.
std::vector<Offered> forecast(const Scenario& scenario, Span length, int steps);

/// The scenario's duration or, without one, when its last task is about due. `endless` if none is the last.
Span lengthOfLoad(const Scenario& scenario);

/// Whether it has so few tasks that each one matters, and a rate would mean little.
bool isSmall(const Scenario& scenario);

/// Whether its seed matters.
bool isRandom(const Scenario& scenario);

}  // namespace poolscope
