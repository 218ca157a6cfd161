#pragma once

#include "bad_input.h"
#include "poolscope/scenario/scenario.h"
#include "poolscope/text/problem.h"

namespace poolscope::app {

/// The FILE argument of a command, with its `--set` options.
struct ScenarioArgument {
    std::string file;
    std::vector<std::string> overrides;

    /// Reads the scenario, or throws `BadInput`.
    Scenario load(bool mustEnd) const;

    /// Returns the error with the file and the line added to its message.
    BadInput blame(const ScenarioError& error) const;
};

/// Reads an option that must be one of two words. Throws `BadInput` for any other.
bool isSecond(const std::string& text, std::string_view first, std::string_view second,
              const std::string& option);

}  // namespace poolscope::app
