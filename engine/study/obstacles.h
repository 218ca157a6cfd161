#pragma once

#include "poolscope/study/tuning.h"

// Each of these gives a reason for `tune` to name no size. Those that a check finds are in check.h.

namespace poolscope {

/// A size that gets through a few runs only makes a hang or a deadlock rarer, or puts off the end of what
/// leaks. And no size lifts a lock or a remote service. The finding has the real remedy.
std::optional<Warning> obstacleInRun(const Scenario& scenario, const Effort& effort);

/// Says which keys would make a made-up load a real one.
Warning lackOfLoad(const Scenario& scenario);

/// A trace stands for traffic that goes on. One batch would stand for an endless flood.
std::optional<Warning> lackOfRate(const Scenario& scenario);

/// A service that really missed a goal cannot be told that all is well because its replay meets it.
std::optional<Bottleneck> goalThatOnlyReplayMeets(const Tuning& tuning);

}  // namespace poolscope
