#include "poolscope/report/report.h"

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/source_figures.h"
#include "poolscope/run/run.h"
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

std::optional<LatencySummary> summaryOf(const Histogram& spans) {
    return spans.count() > 0 ? std::optional(spans.summary()) : std::nullopt;
}

}  // namespace

Report runScenario(const Scenario& scenario, const ReportOptions& options) {
    const bool oneSourceIsAll = scenario.sources.size() == 1 && scenario.tasks.empty();
    Chronicle chronicle(scenario, {.statistics = true,
                                   .sampleEvery = options.sampleEvery,
                                   .tasks = options.tasks,
                                   .sources = !oneSourceIsAll && !scenario.sources.empty()});
    Statistics& statistics = chronicle.statistics();

    Report report{.name = scenario.name, .clock = options.clock, .notes = notesOn(scenario)};
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace) report.traces.push_back(*source.trace);
    }
    bool cutShort = false;
    {
        const std::unique_ptr<PacedRuntime> runtime = runtimeFor(options);
        Run run(*runtime, scenario, chronicle.sink(), Delivery::AlsoWhenFull);
        run.playToEnd();
        report.ended = run.flush();
        cutShort = run.limitReached() != Limit::None;
        if (cutShort) {
            report.warnings.push_back(limitWarning(run.limitReached(), options.clock, report.ended));
        }
    }
    chronicle.advanceTo(report.ended);
    report.tally = statistics.tally();
    std::ranges::move(statistics.warnings(cutShort), std::back_inserter(report.warnings));
    report.wait = summaryOf(statistics.waits());
    report.response = summaryOf(statistics.responses());
    for (const SourceFigures& source : chronicle.sources()) {
        report.sources.push_back(oneSourceIsAll
                                     ? SourceReport{source.name, report.tally, report.wait, report.response}
                                     : SourceReport{source.name, source.tally, summaryOf(source.waits),
                                                    summaryOf(source.responses)});
    }
    if (options.tasks) report.tasks = chronicle.tasks().take();
    if (options.sampleEvery != endless) {
        report.samples = statistics.takeSamples();
        if (report.samples->size() == mostSamples) report.warnings.push_back(sampleLimitWarning(mostSamples));
    }

    return report;
}

}  // namespace poolscope
