#pragma once

#include "poolscope/scenario/setup.h"
#include "poolscope/study/goal.h"

namespace poolscope {

// A change is safe if it meets these goals, where the user has given none. `present` is the scenario as it
// is, and `unqueued` is the same load with no limit on workers or resources.

inline constexpr double safeLoss = 0.001;
inline constexpr double safeSlowdown = 1.25;  // The p99 may grow by this factor.

/// A change is sized for this much more load.
inline constexpr double comfortableHeadroom = 0.25;

/// Returns the longest p99 that a safe change may have, in milliseconds.
double safeP99(const Row& present, const Row& unqueued);

/// Returns the p99 that `tune` aims for by default. `realP99` was measured, and is 0 if nothing was.
double defaultP99(const Setup& setup, const Row& present, const Row& unqueued, double realP99);

/// Tells whether a change loses more than chance explains.
bool losesMore(const Row& changed, const Row& present);

/// Returns the goals to try for, the strictest first. Each later list drops a default, since a default must
/// never make a given goal impossible.
std::vector<Goals> safeGoals(const Goals& given, const Row& present, const Row& unqueued, double p99);

}  // namespace poolscope
