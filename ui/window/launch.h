#pragma once

#include <string>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

/// What the window opens with.
struct Launch {
    Scenario scenario;
    std::string path;  // This is the path as the user gave it, or empty.
    /// The window opens the path itself, since that may need a question or a note.
    bool opensInWindow = false;
    std::optional<std::string> student;
    const char* version = "";
};

/// Shows the window until the user closes it.
int showWindow(const Launch& launch, char* programName);

}  // namespace poolscope::ui
