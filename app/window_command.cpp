#include <cstdlib>

#include "commands.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/ui/window/launch.h"

namespace poolscope::app {
namespace {

/// Qt would abort without one.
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

}  // namespace

int windowCommand(const ScenarioArgument& scenario, char* programName) {
    ScenarioArgument shown = scenario;
    if (shown.file.empty()) shown.file = builtIns().front().name;
    Scenario loaded = shown.load(false);
    if (!hasDisplay()) {
        throw std::runtime_error("there is no display for the window. This needs none: poolscope run " +
                                 shown.file);
    }
    return ui::showWindow(std::move(loaded), scenario.file, programName);
}

}  // namespace poolscope::app
