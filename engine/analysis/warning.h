#pragma once

#include <string>
#include <vector>

#include "poolscope/run/run.h"

namespace poolscope {

/// Something that the user should know about a run: a code, and a wording with its arguments.
struct Warning {
    std::string_view code;
    const char* wording = "";
    std::vector<std::string> arguments;

    /// In English.
    std::string message() const;
};

Warning limitWarning(Limit reached, Threading threading, Instant at);
Warning sampleLimitWarning(std::size_t samples);

}  // namespace poolscope
