#include "poolscope/report/report.h"

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/diagnosis.h"
#include "poolscope/files/notes.h"
#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/observations.h"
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

SourceReport reportOn(const TaskFigures& figures) {
    const LatencyLog::Spans completed = figures.latencies.ofCompleted();
    return {figures.name, figures.tally, summaryOf(completed.waits), summaryOf(completed.responses)};
}

void addTasks(Report& report, std::deque<TaskRecord> tasks) {
    std::vector<std::vector<Instant>> starts(report.jobs.size());
    for (const TaskRecord& task : tasks) {
        if (task.job >= 0 && task.started != endless) starts[task.job].push_back(task.started);
    }
    for (std::size_t job = 0; job < starts.size(); ++job) report.jobs[job].starts = std::move(starts[job]);
    report.tasks = std::move(tasks);
}

void addFigures(Report& report, Statistics& run, bool sampled) {
    const Setup& setup = run.graph().setup();
    for (NodeId id = 0; id < run.graph().pools(); ++id) {
        const ObservedPool* observed = report.isRecorded ? observedPoolOf(setup, id) : nullptr;
        report.pools.push_back(
            {reportOn(run.ofPool(id)), sampled ? std::optional(run.takeSamples(id)) : std::nullopt,
             setup.shownName(id), observed != nullptr ? std::optional(observed->time) : std::nullopt,
             setup.nodes.pool(id).kind()});
    }
    for (std::size_t index = 0; index < setup.jobs.size(); ++index) {
        const JobRecord& record = run.pool(setup.jobs[index].pool).monitor().jobs().records()[index];
        report.jobs.push_back({setup.jobs[index].name, record.runs, record.lateRuns, record.state()});
    }
    if (const auto& samples = report.samples(); samples && samples->size() == mostSamples)
        report.warnings.push_back(sampleLimitWarning(mostSamples));
    for (std::size_t source = 0; source < setup.sources.size(); ++source)
        report.sources.push_back(reportOn(run.ofSource(source)));

    const SourceReport whole = reportOn(run.ofRequests());
    report.tally = whole.tally;
    report.tally.largest = report.pools.front().figures.tally.largest;  // The JSON's `pool` is the first one.
    report.wait = whole.wait;
    report.response = whole.response;
}

}  // namespace

Report runScenario(const Scenario& scenario, const ReportOptions& options) {
    Chronicle chronicle(scenario,
                        {.statistics = true, .sampleEvery = options.sampleEvery, .tasks = options.tasks});

    Report report{.name = scenario.name,
                  .clock = options.clock,
                  .isRecorded = options.clock == Clock::Virtual && isAsRecorded(scenario),
                  .isSystem = isSystem(scenario)};
    report.notes = report.isRecorded ? notesOnWhatHappened(scenario) : notesOn(scenario);
    if (!report.isRecorded && recordingIn(scenario) != nullptr && gapInEvidence(scenario))
        report.notes.insert(
            report.notes.begin(),
            {POOLSCOPE_WORDING(
                "Phrase", "Do not rely on these figures: the service has a limit that the replay lacks.")});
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
    std::ranges::move(chronicle.warnings(cutShort), std::back_inserter(report.warnings));
    addFigures(report, chronicle.statistics(), options.sampleEvery != endless);
    if (options.tasks) addTasks(report, chronicle.tasks().take());
    return report;
}

}  // namespace poolscope
