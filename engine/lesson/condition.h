#pragma once

#include <string>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// A claim about a run's report, such as `totals.rejected = 0`. docs/lessons.md has the grammar.
struct Condition {
    std::string text;
    int line = 0;
};

/// Runs the scenario on the virtual clock, and says which of the conditions hold. Throws `ScenarioError`.
std::vector<bool> judge(const Scenario& scenario, const std::vector<Condition>& conditions);

}  // namespace poolscope
