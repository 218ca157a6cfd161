#include "poolscope/analysis/report.h"

#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/notes.h"

namespace poolscope {
namespace {

std::unique_ptr<PacedRuntime> runtimeFor(const ReportOptions& options) {
    if (options.clock == Clock::Virtual) {
        return std::make_unique<VirtualRuntime>(VirtualRuntimeOptions{.threadLimit = limit::virtualThreads});
    }
    auto runtime = std::make_unique<ThreadRuntime>(ThreadRuntimeOptions{limit::realThreads, Instant{}});
    runtime->setSpeed(options.speed);
    return runtime;
}

}  // namespace

Report runScenario(const Scenario& scenario, const ReportOptions& options) {
    Statistics statistics(scenario, options.sampleEvery);
    TaskLog log(options.tasks ? scenario.tasks.size() : 0);
    const auto fold = [&](std::span<const RunEvent> events) {
        statistics.add(events);
        if (!options.tasks) return;
        for (const RunEvent& event : events) log.add(event);
    };

    Report report{.name = scenario.name, .clock = options.clock, .notes = notesOn(scenario)};
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace) report.traces.push_back(*source.trace);
    }
    {
        const std::unique_ptr<PacedRuntime> runtime = runtimeFor(options);
        Run run(*runtime, scenario, fold, Delivery::AlsoWhenFull);
        run.playToEnd();
        report.ended = run.flush();
        if (run.limitReached() != Limit::None) {
            report.warnings.push_back(limitWarning(run.limitReached(), runtime->threading(), report.ended));
        }
    }
    statistics.finish(report.ended);
    report.tally = statistics.tally();
    std::ranges::move(statistics.warnings(), std::back_inserter(report.warnings));
    if (statistics.responses().count() > 0) {
        report.wait = statistics.waits().summary();
        report.response = statistics.responses().summary();
    }
    if (options.tasks) report.tasks = log.take();
    if (options.sampleEvery != endless) {
        report.samples = statistics.takeSamples();
        if (report.samples->size() == mostSamples) report.warnings.push_back(sampleLimitWarning(mostSamples));
    }
    return report;
}

}  // namespace poolscope
