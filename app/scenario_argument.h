#pragma once

#include <stdexcept>

#include "poolscope/scenario/problem.h"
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

    /// The error, with the file and the line.
    BadInput blame(const ScenarioError& error) const;
};

}  // namespace poolscope::app
