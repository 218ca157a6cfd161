#pragma once

#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

/// A change must be one that the window can play on real threads, with room for the callers.
inline constexpr int mostThreadsAdvised = limit::realThreads * 3 / 4;

/// A remedy gives this many times what the load needs.
inline constexpr double spare = 1.25;

/// Rounds up, and keeps within the limit on sizes.
int sizeFor(double wanted);

/// Raises each limit that leaves this demand too little room: workers, resources, cores and callers. It is
/// empty if none does, if one that cannot grow does, or if it takes more threads than the program can run.
std::optional<Remedy> roomFor(const Demand& demand, const Case& period);

/// Returns a resource that can never grow, and that this demand is too much for.
std::optional<NodeId> fixedLimitOn(const Demand& demand, const Setup& setup);

/// Returns a remedy that resizes a resource. It is empty for a kind that is never told to grow.
std::optional<Remedy> resizedTo(int size, NodeId resource, const Case& period);

/// Returns a remedy that lengthens the queue. It is empty if the queue is that long already.
std::optional<Remedy> queueOf(double slots, const Case& period);

Remedy rejectInstead();

/// A rule advises for its own pool. This names that pool in the change, and takes the advice back where it
/// would only move the jam. It is empty if nothing is then left to say.
Found fittedToSystem(Finding finding, const Case& period);

}  // namespace poolscope::rule
