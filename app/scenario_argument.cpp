#include "scenario_argument.h"

#include "poolscope/files/scenario_file.h"
#include "poolscope/lesson/lesson_file.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/text/names.h"
#include "poolscope/text/problem.h"
#include "poolscope/text/shell.h"

namespace poolscope::app {

Scenario ScenarioArgument::load(bool mustEnd) const {
    try {
        const std::string text = scenarioText(file);
        if (isLesson(text))
            throw BadInput(printable(file + " is a lesson, not a scenario. Try: poolscope lesson check " +
                                     shellWord(file)));
        ReadOptions options = optionsFor(file);
        options.overrides = overrides;
        options.mustEnd = mustEnd;
        return readScenario(text, options);
    } catch (const ScenarioError& error) {
        throw blame(error);
    }
}

BadInput ScenarioArgument::blame(const ScenarioError& error) const {
    const std::string place = error.line > 0 ? file + ", line " + std::to_string(error.line) : file;
    return BadInput(printable(place + ": " + error.what()));
}

bool isSecond(const std::string& text, std::string_view first, std::string_view second,
              const std::string& option) {
    const std::string folded = foldedName(text);
    if (folded != foldedName(first) && folded != foldedName(second))
        throw BadInput(option + " must be " + std::string(first) + " or " + std::string(second));
    return folded == foldedName(second);
}

}  // namespace poolscope::app
