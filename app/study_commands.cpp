#include <iostream>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "commands.h"
#include "poolscope/study/output.h"

namespace poolscope::app {
namespace {

/// On standard error, if that is a terminal. It leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (m_percent >= 0) std::cerr << '\r' << std::string(width + 8, ' ') << '\r';
    }

    void show(double share) {
        const auto percent = static_cast<int>(share * 100);
        if (!m_onTerminal || std::exchange(m_percent, percent) == percent) return;
        std::cerr << fmt::format("\r[{:<{}}] {:>3} %", std::string(percent * width / 100, '#'), width,
                                 percent);
    }

private:
    static constexpr int width = 40;

    bool m_onTerminal = isatty(STDERR_FILENO) != 0;
    int m_percent = -1;
};

/// Calls `study(scenario, axes, effort)`, and takes the bar away before its result is printed.
auto carryOut(const StudyArguments& arguments, auto&& study) {
    if (arguments.runs < 1 || arguments.runs > mostRuns)
        throw BadInput(fmt::format("--runs must be from 1 to {}", mostRuns));
    if (arguments.jobs.value_or(1) < 1) throw BadInput("--jobs must be at least 1");
    std::vector<Axis> axes;
    axes.reserve(arguments.vary.size());
    for (const std::string& text : arguments.vary) axes.push_back(parseAxis(text));
    const Scenario scenario = arguments.scenario.load(false);
    ProgressBar bar;
    const Effort effort{.runs = arguments.runs,
                        .jobs = std::min(arguments.jobs.value_or(0), mostJobs),
                        .progress = [&bar](double share) { bar.show(share); }};
    try {
        return study(scenario, axes, effort);
    } catch (const ScenarioError& error) {
        throw arguments.scenario.blame(error);
    }
}

}  // namespace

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
    Goals goals;
    for (const std::string& text : arguments.goals) goals.push_back(parseGoal(text));
    const Tuning tuning =
        carryOut(arguments, [&goals](const Scenario& scenario, const auto& axes, const Effort& effort) {
            return tune(scenario, goals, axes, effort);
        });
    if (arguments.json) {
        writeJson(std::cout, tuning);
    } else {
        writeTable(std::cout, tuning);
    }
    return 0;
}

}  // namespace poolscope::app
