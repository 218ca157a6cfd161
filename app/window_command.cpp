#include <algorithm>
#include <filesystem>

#include "commands.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/names.h"
#include "poolscope/ui/window/launch.h"
#include "system.h"

namespace poolscope::app {

void refuseMistypedCommand(const std::string& word, std::vector<std::string_view> names) {
    const auto commands = std::ssize(names);
    for (const BuiltIn& scenario : builtIns()) names.push_back(scenario.name);
    const std::string_view nearest = nearestName(word, names);
    std::error_code ignored;
    const bool couldBeFile =
        word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, ignored);
    if (!couldBeFile && std::ranges::find(names, nearest) < names.begin() + commands) {
        throw BadInput(word + " is no command, file or built-in scenario; the nearest command is " +
                       std::string(nearest));
    }
}

int windowCommand(const ScenarioArgument& scenario, const std::vector<std::string_view>& commands,
                  char* programName) {
    ScenarioArgument shown = scenario;
    if (shown.file.empty()) shown.file = builtIns().front().name;
    refuseMistypedCommand(shown.file, commands);
    Scenario loaded = shown.load(false);
    if (!hasDisplay()) {
        throw std::runtime_error("there is no display for the window. This needs none: poolscope run " +
                                 shown.file);
    }
    return ui::showWindow(std::move(loaded), scenario.file, programName);
}

}  // namespace poolscope::app
