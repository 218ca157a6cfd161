#include "poolscope/report/report.h"

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/source_figures.h"
#include "poolscope/files/notes.h"
#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/system.h"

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

SourceReport reportOn(const SourceFigures& figures) {
    return {figures.name, figures.tally, summaryOf(figures.waits), summaryOf(figures.responses)};
}

void addPools(Report& report, Chronicle& chronicle, const Setup& setup, bool sampled) {
    for (PoolId id = 0; id < poolCount(setup); ++id) {
        Statistics& pool = chronicle.statistics(id);
        report.pools.push_back(
            {{poolAt(setup, id).name, pool.tally(), summaryOf(pool.waits()), summaryOf(pool.responses())},
             sampled ? std::optional(pool.takeSamples()) : std::nullopt});
    }
    if (const auto& samples = report.samples(); samples && samples->size() == mostSamples)
        report.warnings.push_back(sampleLimitWarning(mostSamples));
}

void addWarnings(Report& report, std::vector<Warning> warnings, const Setup& setup) {
    for (Warning& warning : warnings) {
        if (warning.pool.empty())
            warning.pool = warning.code == "connection-bound" ? setup.connectionsName : setup.poolName;
        report.warnings.push_back(std::move(warning));
    }
}

}  // namespace

Report runScenario(const Scenario& scenario, const ReportOptions& options) {
    const bool oneSourceIsAll = scenario.sources.size() == 1 && scenario.tasks.empty();
    Chronicle chronicle(scenario, {.statistics = true,
                                   .sampleEvery = options.sampleEvery,
                                   .tasks = options.tasks,
                                   .sources = !oneSourceIsAll && !scenario.sources.empty()});

    Report report{.name = scenario.name,
                  .clock = options.clock,
                  .isRecorded = options.clock == Clock::Virtual && isAsRecorded(scenario),
                  .isSystem = isSystem(scenario)};
    report.notes = report.isRecorded ? notesOnWhatHappened(scenario) : notesOn(scenario);
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace) report.traces.push_back(*source.trace);
    }
    bool cutShort = false;
    if (report.isRecorded) {
        report.ended = tellWhatHappened(scenario, chronicle.sink());
    } else {
        const std::unique_ptr<PacedRuntime> runtime = runtimeFor(options);
        Run run(*runtime, scenario, chronicle.sink(),
                options.clock == Clock::Virtual ? Delivery::OnAnotherCore : Delivery::AlsoWhenFull);
        run.playToEnd();
        report.ended = run.flush();
        cutShort = run.limitReached() != Limit::None;
        if (cutShort) {
            report.warnings.push_back(limitWarning(run.limitReached(), options.clock, report.ended));
        }
    }
    chronicle.advanceTo(report.ended);
    const Setup setup = finalSetup(scenario);
    addWarnings(report, chronicle.warnings(cutShort), setup);
    addPools(report, chronicle, setup, options.sampleEvery != endless);
    const SourceReport whole =
        report.isSystem ? reportOn(chronicle.system()->requests()) : report.pools.front().figures;
    report.tally = whole.tally;
    report.tally.largest = report.pools.front().figures.tally.largest;
    report.wait = whole.wait;
    report.response = whole.response;
    for (const SourceFigures& source : chronicle.sources()) {
        report.sources.push_back(oneSourceIsAll
                                     ? SourceReport{source.name, whole.tally, whole.wait, whole.response}
                                     : reportOn(source));
    }
    if (options.tasks) report.tasks = chronicle.tasks().take();
    return report;
}

}  // namespace poolscope
