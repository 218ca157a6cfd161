#pragma once

#include <string>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

struct ReadOptions {
    std::vector<std::string> overrides;  // each KEY=VALUE
    bool mustEnd = false;
    std::string folder;      // that a trace's path is relative to; if empty, the current one
    bool withTraces = true;  // if not, `readTraces` must follow before the scenario is used
    bool isFromPicture = false;
};

/// Reads and checks a scenario's TOML. Throws `ScenarioError`.
Scenario readScenario(std::string_view text, const ReadOptions& options = {});

/// The options for the text of this file.
ReadOptions optionsFor(const std::string& path);

/// The text of a scenario file, that in a PNG, or that which a recording comes to. Throws `ScenarioError`.
std::string readScenarioText(const std::string& path);

/// Returns the text of the file at this path or, if there is none, of the built-in scenario with this name.
/// Throws `ScenarioError`.
std::string scenarioText(const std::string& pathOrName);

}  // namespace poolscope
