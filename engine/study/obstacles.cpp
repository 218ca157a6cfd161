#include "poolscope/study/obstacles.h"

#include <algorithm>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/trial.h"
#include "poolscope/text/span_text.h"

namespace poolscope {
namespace {

bool leaks(const Scenario& scenario) {
    const auto isLeaky = [](const Load& visit) { return visit.traits.leaks > 0; };
    return std::ranges::any_of(visitsOf(initialSetup(scenario)), isLeaky) ||
           std::ranges::any_of(visitsOf(finalSetup(scenario)), isLeaky);
}

}  // namespace

std::optional<Warning> obstacleInRun(const Scenario& scenario, const Effort& effort) {
    const bool hasLeak = leaks(scenario);
    std::optional<TrialResult> run = runTrial(
        hasLeak ? tenTimesAsLong(scenario).value_or(scenario) : scenario, limit::virtualThreads, effort.stop);
    if (!run) throw StudyStopped();
    if (hasLeak && run->shortage) return std::move(run->shortage);
    return std::move(run->stall ? run->stall : run->fixedLimit);
}

Warning lackOfLoad(const Scenario& scenario) {
    std::string flags;
    for (std::string mark : madeUpLoadIn(scenario.guessed)) {
        const char* example = mark == guess::rate ? "=50" : "=80ms";
        flags += (flags.empty() ? "--set " : " --set ") + mark.insert(mark.find('.'), ".0") + example;
    }
    return {
        .code = "no-load",
        .text = {POOLSCOPE_WORDING("Phrase",
                                   "This load is made up, so any size would be too. Give the rate at which "
                                   "tasks arrive and how long their work takes, as in %1. A load test, "
                                   "metrics or a recording would give both."),
                 {printable(flags)}}};
}

std::optional<Warning> lackOfRate(const Scenario& scenario) {
    constexpr int brieflyOneIn = 10;
    const Recording* recording = recordingIn(scenario);
    if (recording == nullptr) return std::nullopt;
    Instant first = endless;
    Instant last{};
    std::size_t tasks = 0;
    for (const SourceEntry& source : scenario.sources) {
        if (source.isBackground) continue;
        if (!source.trace) return std::nullopt;
        first = std::min(first, source.start);
        last = std::max(last, source.start + source.trace->data->requests.back().at);
        tasks += source.trace->data->requests.size();
    }
    if (tasks == 0 || last - first > recording->length / brieflyOneIn) return std::nullopt;
    return Warning{
        .code = "no-load",
        .text = {POOLSCOPE_WORDING("Phrase",
                                   "All %1 tasks came within %2, as one batch, so there is no rate "
                                   "to size for. Compare a few sizes to see how soon each gets "
                                   "through them, or record several batches."),
                 {std::to_string(tasks), roughSpan(last - first)}}};
}

std::optional<Bottleneck> goalThatOnlyReplayMeets(const Tuning& tuning) {
    for (const Goal& goal : tuning.aims.goals) {
        const std::optional<double> real = tuning.figureBefore(goal.metric);
        const bool isUpperLimit = goal.metric != Metric::Goodput && goal.source.empty();
        if (!tuning.isAsRecorded || !isUpperLimit || !real || *real <= goal.limit) continue;
        return Bottleneck{
            "replay-misses",
            {POOLSCOPE_WORDING("Phrase",
                               "The service missed %1, with %2, but a replay on the same settings meets it. "
                               "The replay lacks the cause, such as a pause or tasks that were queued "
                               "before the recording began. Record again, for longer."),
             {formatGoal(goal), figureText(goal.metric, *real)}}};
    }
    return std::nullopt;
}

}  // namespace poolscope
