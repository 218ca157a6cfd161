#pragma once

#include <string>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

struct ReadOptions {
    std::vector<std::string> overrides;  // each KEY=VALUE
    bool mustEnd = false;
};

/// Reads and checks a scenario's TOML. Throws `ScenarioError`.
Scenario readScenario(std::string_view text, const ReadOptions& options = {});

/// The bytes of a scenario file. Throws `ScenarioError`.
std::string readScenarioText(const std::string& path);

}  // namespace poolscope
