#pragma once

// All that the program asks of one operating system rather than another.

namespace poolscope::app {

/// Qt would abort without one.
bool hasDisplay();

bool errorsGoToTerminal();

}  // namespace poolscope::app
