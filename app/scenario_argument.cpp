#include "scenario_argument.h"

#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/problem.h"
#include "poolscope/scenario/reader.h"

namespace poolscope::app {

Scenario ScenarioArgument::load(bool mustEnd) const {
    try {
        return readScenario(scenarioText(file), {overrides, mustEnd});
    } catch (const ScenarioError& error) {
        const std::string place = error.line > 0 ? file + ", line " + std::to_string(error.line) : file;
        throw BadInput(place + ": " + error.what());
    }
}

}  // namespace poolscope::app
