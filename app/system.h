#pragma once

#include <cstdint>
// All that the program asks of one operating system rather than another.

namespace poolscope::app {

/// Qt would abort without one.
bool hasDisplay();

bool errorsGoToTerminal();

/// From now on, Ctrl-C and a request to end are only noted.
void catchStopSignals();

/// The latest such signal that has not been taken yet, or 0.
int takeStopSignal();

void sendSignal(std::int64_t pid, int signal);

}  // namespace poolscope::app
