#pragma once

#include <stop_token>

#include "poolscope/scenario/scenario.h"
#include "poolscope/study/row.h"

namespace poolscope {

/// Plays a valid scenario to its end on the virtual clock. The result is empty if the run was stopped, or
/// needed more threads than a `threadLimit` that is below the usual one.
std::optional<TrialResult> runTrial(const Scenario& scenario, int threadLimit, const std::stop_token& stop,
                                    bool bySource = false);

}  // namespace poolscope
