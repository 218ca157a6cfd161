#pragma once

// This header declares everything that the program does differently on each operating system.

#include <cstdint>

namespace poolscope::app {

/// Makes a Windows console show UTF-8, and sets timers up for short waits. Elsewhere it does nothing.
void prepareProcess();

/// Closes the console that Windows opens for a program that was started by a click.
void leaveOwnConsole();

/// Returns whether there is a display. Qt would abort without one.
bool hasDisplay();

bool errorsGoToTerminal();

/// Makes Ctrl-C and a termination request be only noted from now on, for `takeStopSignal`.
void catchStopSignals();

/// Returns the latest stop signal that has not been taken yet, or 0.
int takeStopSignal();

void sendSignal(std::int64_t pid, int signal);

}  // namespace poolscope::app
