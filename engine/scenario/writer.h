#pragma once

#include <string>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// TOML that `readScenario` reads back as the same scenario.
std::string writeScenario(const Scenario& scenario);

}  // namespace poolscope
