#pragma once

#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

/// A change must be one that the window can play on real threads, with room for the callers.
inline constexpr int mostThreadsAdvised = limit::realThreads * 3 / 4;

/// A remedy gives this many times what the load needs.
inline constexpr double spare = 1.25;

/// Rounded up, and within the limit on sizes.
int sizeFor(double wanted);

/// Raises each limit that leaves this demand too little room: workers, connections, cores and callers.
/// Empty if none does, or if it takes more threads than the program can run.
std::optional<Remedy> roomFor(const Demand& demand, const Setup& setup);

/// Empty if the queue is that long already.
std::optional<Remedy> queueOf(double slots, const Setup& setup);

Remedy rejectInstead();

}  // namespace poolscope::rule
