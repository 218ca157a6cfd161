#pragma once

#include "poolscope/study/goal.h"

namespace poolscope {

/// How a pool's queue suits the goals. `Roomy` misses them, but not for want of room.
enum class Fit : std::uint8_t { Short, ShortAndLate, Meets, Roomy };

/// Returns the fit of a pool that misses the goals.
Fit fitOfMiss(const Row& row, const Goals& goals);

/// Tells whether tasks already take too long, though the pool sheds some. A longer queue seldom cures that.
bool isLate(const Row& row, const Goals& goals);

/// Tells whether the pool keeps up, and part of each interval is within its goal. A queue one slot longer or
/// shorter may then meet the goals.
bool missesByChance(const Row& row, const Goals& goals);

/// A queue that never filled is as good as any longer one, and none makes up for too few workers.
bool noLongerQueueHelps(const Row& row);

}  // namespace poolscope
