#include "system.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <initializer_list>
#include <tuple>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace poolscope::app {
namespace {

std::atomic<int> stopSignal = 0;

}  // namespace

bool hasDisplay() {
#ifdef __linux__
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no other thread has started.
        if (value != nullptr && *value != '\0') return true;
    }
    return false;
#else
    return true;
#endif
}

void catchStopSignals() {
    for (const int each : {SIGINT, SIGTERM})
        std::ignore = std::signal(each, [](int signal) { stopSignal = signal; });
#ifdef SIGHUP  // A terminal that closes sends this, unless nohup has said to ignore it.
    if (std::signal(SIGHUP, [](int signal) { stopSignal = signal; }) == SIG_IGN)
        std::ignore = std::signal(SIGHUP, SIG_IGN);
#endif
}

int takeStopSignal() {
    return stopSignal.exchange(0);
}

#ifndef _WIN32  // windows/system.cpp has the Windows versions of these.

void prepareProcess() {}

void leaveOwnConsole() {}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void sendSignal(std::int64_t pid, int signal) {
    if (pid > 0) kill(static_cast<pid_t>(pid), signal);
}

#endif

}  // namespace poolscope::app
