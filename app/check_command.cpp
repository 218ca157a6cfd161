#include <iostream>

#include "commands.h"
#include "poolscope/files/traces.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/study/output.h"

namespace poolscope::app {

namespace {

/// Reads a later load test in the same way as the scenario's own trace, since the same tools made both.
std::shared_ptr<const Trace> laterTest(const std::string& file, const Scenario& scenario) {
    TraceKeys keys{.file = file};
    for (const SourceEntry& source : scenario.sources) {
        if (!source.trace) continue;
        keys.server = source.trace->server;
        keys.reading.refusedAs = source.trace->reading.refusedAs;
    }
    try {
        if (!isRecording(file)) return readTrace(keys);
        const std::shared_ptr<const Recording> recording = openRecording(file);
        return {recording, &recording->traces.front()};
    } catch (const ScenarioError& error) {
        throw BadInput(printable(error.what()));
    }
}

}  // namespace

int checkCommand(const CheckArguments& arguments) {
    const Scenario scenario = arguments.scenario.load(false);
    const std::shared_ptr<const Trace> later =
        arguments.against ? laterTest(*arguments.against, scenario) : nullptr;
    const Check result = check(scenario, {}, later.get());
    if (arguments.json) {
        writeJson(std::cout, result);
    } else {
        writeTable(std::cout, result);
    }
    return arguments.strict && !result.agrees ? 1 : 0;
}

}  // namespace poolscope::app
