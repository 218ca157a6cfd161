#pragma once

#include <optional>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// Returns how long a study should run a scenario. One that changes over time keeps its length, and a steady
/// one runs for long enough to give good figures.
Span suitableLength(const Scenario& scenario);

/// Returns a shorter run that shows the same, if the scenario is a long and steady one.
Scenario shortened(Scenario scenario);

/// Returns the scenario with ten times its duration. It is empty if the load does not go on for that long.
std::optional<Scenario> tenTimesAsLong(Scenario scenario);

/// Returns the scenario with seeds that no study of it has used. Each `round` has its own.
Scenario onOtherSeeds(Scenario scenario, int round = 1);

}  // namespace poolscope
