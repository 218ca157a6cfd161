#pragma once

#include <string>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// Returns TOML that `readScenario` reads back as the same scenario. It names traces by their whole paths.
/// Throws `ScenarioError` for a path that TOML cannot hold.
std::string writeScenario(const Scenario& scenario);

/// Does the same for a file in this folder. Traces within it get relative paths, so that it can be moved.
std::string writeScenario(Scenario scenario, const std::string& folder);

}  // namespace poolscope
