#pragma once

#include "poolscope/scenario/setup.h"

// These functions tell how a source's load moves over time, through its pattern or its trace.

namespace poolscope {

/// What a source sends on average, from some moment on.
struct Flow {
    double rate = 0;
    Span work{};
    Instant until = endless;
};

/// Returns the flow of a source that began at `start`, and has neither stopped nor run out. A closed loop's
/// rate is the most that it can reach: that of a pool where nothing waits.
Flow flowAt(const Load& load, Instant start, Instant now);

/// Returns when a gap that begins at `from` ends, if time runs faster by the pattern's factor on the rate.
Instant afterGap(const Pattern& pattern, Instant from, Span gap);

struct Offered {
    double rate = 0;
    double workers = 0;  // The load would keep this many workers busy.
};

/// Returns the sources' mean load in each of `steps` equal parts of a run's first `length`, changes included.
std::vector<Offered> forecast(const Scenario& scenario, Span length, int steps);

/// Returns the duration or, without one, about when the last task is due. It is `endless` if tasks never end.
Span lengthOfLoad(const Scenario& scenario);

/// Tells whether the scenario has so few tasks that each one matters, and a rate would mean little.
bool isSmall(const Scenario& scenario);

/// Tells whether the scenario's seed matters.
bool isRandom(const Scenario& scenario);

}  // namespace poolscope
