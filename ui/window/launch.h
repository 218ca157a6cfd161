#pragma once

#include <string>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

/// Shows the window on a scenario, which came from `path` if that is a file, until the user closes it.
int showWindow(Scenario scenario, const std::string& path, char* programName);

}  // namespace poolscope::ui
