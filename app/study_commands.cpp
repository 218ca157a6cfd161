#include <iostream>

#include <fmt/format.h>

#include "commands.h"
#include "poolscope/study/output.h"

namespace poolscope::app {
namespace {

/// Calls `study(scenario, axes, effort)`, and takes the bar away before its result is printed.
auto carryOut(const StudyArguments& arguments, auto&& study) {
    ProgressBar bar;
    const Effort effort = arguments.effort(bar);
    const std::vector<Axis> axes = arguments.axes();
    try {
        return study(arguments.scenario.load(false), axes, effort);
    } catch (const ScenarioError& error) {
        throw arguments.scenario.blame(error);
    }
}

}  // namespace

std::vector<Axis> StudyArguments::axes() const {
    std::vector<Axis> all;
    all.reserve(vary.size());
    for (const std::string& text : vary) all.push_back(parseAxis(text));
    return all;
}

Effort StudyArguments::effort(ProgressBar& bar) const {
    if (runs < 1 || runs > mostRuns) throw BadInput(fmt::format("--runs must be from 1 to {}", mostRuns));
    if (jobs.value_or(1) < 1) throw BadInput("--jobs must be at least 1");
    return {.runs = runs,
            .jobs = std::min(jobs.value_or(0), mostJobs),
            .progress = [&bar](double share) { bar.show(share); },
            .improved = [&bar](const Row& row) { bar.remark("so far: " + settingsOf(row)); }};
}

int compareCommand(const StudyArguments& arguments) {
    const Comparison comparison = carryOut(arguments, compare);
    if (arguments.csv) {
        writeCsv(std::cout, comparison);
        for (const Phrase& note : comparison.notes)
            std::cerr << "Note: " << printable(note.inEnglish()) << '\n';
    } else if (arguments.json) {
        writeJson(std::cout, comparison);
    } else {
        writeTable(std::cout, comparison);
    }
    return 0;
}

int tuneCommand(const StudyArguments& arguments) {
    parseAims(arguments.goals);  // A bad goal is refused before a long file is read.
    const Tuning tuning =
        carryOut(arguments, [&arguments](const Scenario& scenario, const auto& axes, const Effort& effort) {
            const Aims aims = arguments.aimsFor(scenario);
            return arguments.smallest || !axes.empty()
                       ? findSmallest(scenario, aims, axes, effort)
                       : findSafeChange(scenario, aims, arguments.keep, effort);
        });
    if (arguments.json) {
        writeJson(std::cout, tuning);
    } else {
        writeTable(std::cout, tuning);
    }
    return 0;
}

}  // namespace poolscope::app
