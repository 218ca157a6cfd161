#pragma once

#include <string>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

struct ReadOptions {
    std::vector<std::string> overrides;  // Each has the form KEY=VALUE.
    bool mustEnd = false;
    std::string folder;      // A trace's path is relative to this folder, or if empty to the current one.
    bool withTraces = true;  // If false, call `readTraces` before the scenario is used.
    bool isFromPicture = false;
};

/// Reads and checks a scenario's TOML. Throws `ScenarioError`.
Scenario readScenario(std::string_view text, const ReadOptions& options = {});

/// Returns the options with which to read the text of this file.
ReadOptions optionsFor(const std::string& path);

/// Returns the scenario text of a TOML file, of a PNG or of a recording. Throws `ScenarioError`.
std::string readScenarioText(const std::string& path);

/// Returns the text of the file at this path or, if there is none, of the built-in scenario with this name.
/// Throws `ScenarioError`.
std::string scenarioText(const std::string& pathOrName);

}  // namespace poolscope
