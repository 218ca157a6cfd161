#include "scenario_argument.h"

#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/text/problem.h"

namespace poolscope::app {

Scenario ScenarioArgument::load(bool mustEnd) const {
    try {
        return readScenario(scenarioText(file), {overrides, mustEnd, folderOf(file)});
    } catch (const ScenarioError& error) {
        throw blame(error);
    }
}

BadInput ScenarioArgument::blame(const ScenarioError& error) const {
    const std::string place = error.line > 0 ? file + ", line " + std::to_string(error.line) : file;
    return BadInput(printable(place + ": " + error.what()));
}

}  // namespace poolscope::app
