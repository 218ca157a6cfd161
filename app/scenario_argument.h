#pragma once

#include <stdexcept>

#include "poolscope/scenario/scenario.h"

namespace poolscope::app {

/// The user's input is at fault. The message is complete, and the program exits with status 2.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// FILE and its `--set`s.
struct ScenarioArgument {
    std::string file;
    std::vector<std::string> overrides;

    /// Throws `BadInput`.
    Scenario load(bool mustEnd) const;
};

}  // namespace poolscope::app
