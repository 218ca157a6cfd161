#pragma once

#include <string>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// TOML that `readScenario` reads back as the same scenario. It names traces by their whole paths.
/// Throws `ScenarioError` for a path that TOML cannot hold.
std::string writeScenario(const Scenario& scenario);

/// The same, for a file in this folder. Traces within the folder get relative paths, so that it can be moved.
std::string writeScenario(Scenario scenario, const std::string& folder);

}  // namespace poolscope
