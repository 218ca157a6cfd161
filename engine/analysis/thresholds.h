#pragma once

#include <cmath>
#include <cstdint>

namespace poolscope {

// Several rules and views judge by these thresholds, so each stands here once.

/// With random arrivals, queues begin to form at about this share of a limit. A load below it fits with room.
inline constexpr double busyShareOfFull = 0.7;

/// A load of exactly the pool's capacity is no overload, whatever the sums round to.
inline constexpr double overFull = 1.001;

/// Workers that spend this share of their time waiting for one node are held up by it.
inline constexpr double heldUpShare = 0.2;

/// Up to one task in a hundred may come to harm by bad luck, so that alone is no finding.
constexpr bool isNotable(std::int64_t harmed, std::int64_t tasks) {
    constexpr std::int64_t oneIn = 100;
    return harmed * oneIn > tasks;
}

/// Chance is taken to explain a difference of up to this many standard deviations.
inline constexpr double deviationsByChance = 3;

/// A count that goes up and down at random over so many tasks strays by about their square root.
inline bool isBeyondChance(std::int64_t growth, std::int64_t tasks) {
    return static_cast<double>(growth) > deviationsByChance * std::sqrt(static_cast<double>(tasks));
}

}  // namespace poolscope
