#pragma once

#include "bad_input.h"
#include "poolscope/scenario/scenario.h"
#include "poolscope/text/problem.h"

namespace poolscope::app {

/// FILE and its `--set`s.
struct ScenarioArgument {
    std::string file;
    std::vector<std::string> overrides;

    /// Throws `BadInput`.
    Scenario load(bool mustEnd) const;

    /// The error, with the file and the line.
    BadInput blame(const ScenarioError& error) const;
};

/// For an option that is one of two words. Throws `BadInput` for any other.
bool isSecond(const std::string& text, std::string_view first, std::string_view second,
              const std::string& option);

}  // namespace poolscope::app
