#pragma once

// All that the program asks of one operating system rather than another.

#include <cstdint>

namespace poolscope::app {

/// Has a Windows console show UTF-8, and sets its timers up for short waits. Elsewhere it does nothing.
void prepareProcess();

/// Closes the console that Windows opens for a program that was started by a click.
void leaveOwnConsole();

/// Qt would abort without one.
bool hasDisplay();

bool errorsGoToTerminal();

/// From now on, Ctrl-C and a request to end are only noted.
void catchStopSignals();

/// The latest such signal that has not been taken yet, or 0.
int takeStopSignal();

void sendSignal(std::int64_t pid, int signal);

}  // namespace poolscope::app
