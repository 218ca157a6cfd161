#include <algorithm>
#include <filesystem>

#include "commands.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/lesson/lesson_file.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/names.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/shell.h"
#include "poolscope/ui/window/launch.h"
#include "system.h"

namespace poolscope::app {

void refuseMistypedCommand(const std::string& word, std::vector<std::string_view> names) {
    const auto commands = std::ssize(names);
    for (const BuiltIn& scenario : builtIns()) names.push_back(scenario.name);
    const std::string_view nearest = nearestName(word, names);
    std::error_code ignored;
    const bool couldBeFile =
        word.find_first_of("./") != std::string::npos || std::filesystem::exists(toPath(word), ignored);
    if (!couldBeFile && std::ranges::find(names, nearest) < names.begin() + commands) {
        throw BadInput(word + " is no command, file or built-in scenario; the nearest command is " +
                       std::string(nearest));
    }
}

namespace {

/// Returns whether the argument is a lesson. A faulty lesson throws `BadInput`, so that the terminal reports
/// it.
bool namesLesson(const ScenarioArgument& argument, const std::string& student) {
    try {
        const std::string text = scenarioText(argument.file);
        if (!isLesson(text)) return false;
        if (!argument.overrides.empty()) throw BadInput("--set is for a scenario, and this is a lesson");
        readLesson(text, variantFor(readParameters(text), student));
        return true;
    } catch (const ScenarioError& error) {
        throw argument.blame(error);
    }
}

/// The window asks where a picture's trace is, and says if it cannot be sure that it has the right one.
bool hasDoubtfulTrace(const ScenarioArgument& argument) {
    try {
        const Scenario scenario = readScenario(scenarioText(argument.file), optionsFor(argument.file));
        return std::ranges::any_of(scenario.sources, [](const SourceEntry& source) {
            return source.trace && source.trace->isTakenOnTrust;
        });
    } catch (const ScenarioError& error) {
        return error.problem == Problem::TraceMissing || error.problem == Problem::TraceIsAnother;
    }
}

}  // namespace

int windowCommand(const ScenarioArgument& scenario, const std::optional<std::string>& student,
                  const std::vector<std::string_view>& commands, char* programName) {
    ScenarioArgument shown = scenario;
    if (shown.file.empty()) shown.file = builtIns().front().name;
    refuseMistypedCommand(shown.file, commands);
    const bool lesson = namesLesson(shown, student.value_or(""));
    if (student && !lesson) throw BadInput("--student is for a lesson file");
    const bool isPicture = optionsFor(shown.file).isFromPicture;
    const bool opensInWindow = lesson || (isPicture && shown.overrides.empty() && hasDoubtfulTrace(shown));
    const Scenario loaded =
        (opensInWindow ? ScenarioArgument{std::string(builtIns().front().name)} : shown).load(false);
    if (!hasDisplay()) {
        throw std::runtime_error("there is no display for the window. This needs none: poolscope " +
                                 std::string(lesson ? "lesson check " : "run ") + shellWord(shown.file));
    }
    leaveOwnConsole();
    return ui::showWindow({loaded, scenario.file, opensInWindow, student, POOLSCOPE_VERSION}, programName);
}

}  // namespace poolscope::app
