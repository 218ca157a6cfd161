#include <iostream>

#include "commands.h"
#include "poolscope/report/report.h"
#include "poolscope/study/remedy_check.h"
#include "poolscope/text/span_text.h"

namespace poolscope::app {
namespace {

ReportOptions optionsFrom(const RunArguments& arguments) {
    const std::optional<Clock> clock = named<Clock>(arguments.clock);
    if (!clock) throw BadInput("--clock must be virtual or real");
    ReportOptions options{*clock, arguments.speed.value_or(1), arguments.tasks};
    if (arguments.speed && *clock != Clock::Real) throw BadInput("--speed needs --clock real");
    const bool speedInRange = options.speed >= 1e-3 && options.speed <= 1e6;
    if (!speedInRange) throw BadInput("--speed must be from 0.001 to 1000000");
    if (arguments.sample) {
        options.sampleEvery = parseSpan(*arguments.sample).value_or(Span{});
        if (options.sampleEvery == Span{} || options.sampleEvery > limit::span) {
            throw BadInput("--sample must be a span above zero with its unit, such as 200ms");
        }
    }
    return options;
}

}  // namespace

int runCommand(const RunArguments& arguments) {
    const ReportOptions options = optionsFrom(arguments);
    const Scenario scenario = arguments.scenario.load(true);
    if (scenario.duration != endless &&
        scenario.duration / options.sampleEvery >= static_cast<std::int64_t>(mostSamples)) {
        throw BadInput("--sample would give more than " + std::to_string(mostSamples) + " samples");
    }
    Report report = runScenario(scenario, options);
    dropUnhelpfulRemedies(scenario, report.warnings);
    if (arguments.json) {
        writeJson(std::cout, report);
    } else {
        writeTable(std::cout, report);
    }
    return 0;
}

}  // namespace poolscope::app
