#pragma once

#include "poolscope/scenario/scenario.h"

namespace poolscope {

// These check the rules that span several keys. They throw a `ScenarioError` that has a path but no line.

void requireValid(const Scenario& scenario);

/// Refuses a scenario that would run for ever.
void requireEnd(const Scenario& scenario);

}  // namespace poolscope
