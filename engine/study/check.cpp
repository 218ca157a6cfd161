#include "poolscope/study/check.h"

#include <algorithm>
#include <cmath>
#include <future>

#include <fmt/format.h>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/analysis/thresholds.h"
#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/system.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/goal.h"

namespace poolscope {

namespace {

/// Tells whether a pool has so few tasks that one of them is more than the tolerance, or is the whole p95.
bool isTooSmallToJudge(const Account& pool, const Account& whole) {
    constexpr std::int64_t fewTasks = 40;
    constexpr std::int64_t minorOneIn = 20;  // A pool with a larger part of all the tasks is always judged.
    return pool.submitted < fewTasks && pool.submitted * minorOneIn < whole.submitted;
}

/// Puts each measured pool beside its replay. A load test sees only the pool that it sends to, from outside.
void pairUp(Check& check, const Scenario& scenario, const Side& measured, const Side& replayed) {
    check.recorded = measured.requests;
    check.replayed = replayed.requests;
    const auto namedIn = [](const Side& side, const std::string& name) {
        return std::ranges::find(side.pools, name, &std::pair<std::string, Account>::first);
    };
    const auto isMissingFrom = [&](const Side& side) {
        return [&](const auto& pool) { return namedIn(side, pool.first) == side.pools.end(); };
    };
    // If each side has just one name that the other lacks, that pool has been renamed.
    const bool oneIsRenamed = std::ranges::count_if(measured.pools, isMissingFrom(replayed)) == 1 &&
                              std::ranges::count_if(replayed.pools, isMissingFrom(measured)) == 1;
    for (const auto& [name, account] : replayed.pools) {
        check.pools.push_back(account);
        auto real = namedIn(measured, name);
        if (real == measured.pools.end() && oneIsRenamed)
            real = std::ranges::find_if(measured.pools, isMissingFrom(replayed));
        check.recordedPools.push_back(
            real != measured.pools.end() ? std::optional(Check::MeasuredPool{real->second}) : std::nullopt);
    }
    const auto tested = std::ranges::find_if(scenario.sources, hasOutcomes);
    if (check.isOfRecording() || tested == scenario.sources.end()) return;
    const NodeId entry = findPool(check.setup, tested->pool).value_or(0);
    check.pools[entry] = check.replayed;
    check.recordedPools[entry] = {check.recorded};
}

/// Returns the miss that decides the verdict: that of the whole, unless only a pool's is too wide.
Miss pronounce(Check& check, bool isPrediction) {
    Miss worst(check.recorded, check.replayed, isPrediction);
    std::optional<NodeId> offAt;
    for (NodeId id = 0; id < std::ssize(check.pools); ++id) {
        std::optional<Check::MeasuredPool>& pool = check.recordedPools[id];
        if (!pool) continue;
        const Miss miss(pool->account, check.pools[id], isPrediction);
        pool->agrees = miss.isTolerable;
        if (isTooSmallToJudge(pool->account, check.recorded)) continue;
        if (check.isOfRecording()) check.throughputMiss = std::max(check.throughputMiss, miss.throughput);
        if (miss.isTolerable || !worst.isTolerable) continue;
        worst = miss;
        offAt = id;
    }
    check.agrees = worst.isTolerable;
    const Phrase subject =
        offAt ? Phrase{POOLSCOPE_WORDING("Phrase", "the recording at %1"), {check.setup.nodes.name(*offAt)}}
        : check.isOfRecording() ? Phrase{POOLSCOPE_WORDING("Phrase", "the recording")}
                                : Phrase{POOLSCOPE_WORDING("Phrase", "the load test")};
    check.verdict = {
        .wording = check.agrees ? POOLSCOPE_WORDING("Phrase",
                                                    "The replay agrees with %5: its loss is off by %1 "
                                                    "points, its p95 by %2 %, and its throughput by %3 %.")
                                : POOLSCOPE_WORDING(
                                      "Phrase",
                                      "The replay does not agree with %5: its loss is off by %1 points, its "
                                      "p95 by %2 %, its throughput by %3 %, and its unfinished tasks by %4 "
                                      "points. The limits are 3 points, 20 %, 10 % and 10 points."),
        .arguments = worst.asText(),
        .inserts = {subject}};
    return worst;
}

void addNotes(Check& check, const Recording& real) {
    constexpr double slightLoss = 0.001;
    constexpr double timesAsMuch = 3;
    check.notes = gapsIn(real);
    const double lost = check.recorded.lostShare();
    if (!check.agrees || lost <= slightLoss || lost <= timesAsMuch * check.replayed.lostShare()) return;
    check.notes.insert(
        check.notes.begin(),
        {POOLSCOPE_WORDING("Phrase",
                           "That is within the limits, but the service lost %1 where the replay loses "
                           "%2. If so little matters, give the queue that refused more room."),
         {figureText(Metric::Lost, lost), figureText(Metric::Lost, check.replayed.lostShare())}});
}

void requireCheckable(const Scenario& scenario, const Trace* laterTest) {
    if (laterTest != nullptr && (laterTest->recording == nullptr) != (recordingIn(scenario) == nullptr))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "a recording can be checked only against a recording, and a load test against a load test")});
    if (!canCheck(scenario) ||
        (laterTest != nullptr && laterTest->recording == nullptr && !laterTest->hasReplies))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "there is nothing to check against. It takes a trace that has each request's status: JMeter's or "
            "k6's results, an access log, or a CSV file with a column status")});
}

}  // namespace

std::optional<double> Account::figure(Metric metric) const {
    if (isResponse(metric) && completed == 0) return std::nullopt;
    switch (metric) {
        case Metric::Lost: return lostShare();
        case Metric::Throughput:
        case Metric::Goodput: return perSecond(completed);
        case Metric::P50: return toMilliseconds(p50);
        case Metric::P95: return toMilliseconds(p95);
        case Metric::P99: return toMilliseconds(p99);
        case Metric::CallerRan: return shareOf(callerRan);
        case Metric::TimedOut: return shareOf(timedOut);
    }
    return std::nullopt;
}

Miss::Miss(const Account& recorded, const Account& replayed, bool isPrediction)
    : loss(std::abs(replayed.lostShare() - recorded.lostShare())),
      unfinished(std::abs(replayed.shareOf(replayed.unfinished) - recorded.shareOf(recorded.unfinished))) {
    // Load tests log whole milliseconds, and a real thread takes a part of one to wake.
    constexpr double finestMilliseconds = 1;
    // A task or two that end just before the last moment on one side may end just after it on the other.
    constexpr double tasksAtTheEdge = 2;

    const double realP95 = toMilliseconds(recorded.p95);
    const double p95Apart = std::abs(toMilliseconds(replayed.p95) - realP95);
    p95 = p95Apart / std::max(realP95, finestMilliseconds);
    const auto tasks = static_cast<double>(std::max<std::int64_t>(recorded.submitted, 1));
    const auto completed = static_cast<double>(recorded.completed);
    const double tasksApart =
        std::abs(replayed.perSecond(replayed.completed) * toSeconds(recorded.length) - completed);
    const double byChance = deviationsByChance * std::sqrt(completed);
    throughput = tasksApart > tasksAtTheEdge ? std::min(tasksApart / std::max(completed, 1.0), 1.0) : 0;

    const bool p95Fits = p95 <= Check::p95Tolerance || p95Apart <= finestMilliseconds;
    const bool throughputFits =
        throughput <= Check::throughputTolerance || (isPrediction && tasksApart <= byChance);
    const bool unfinishedFits = unfinished <= std::max(Check::unfinishedTolerance, tasksAtTheEdge / tasks);
    isTolerable = loss <= Check::lossTolerance && p95Fits && throughputFits && unfinishedFits;

    // Among few tasks a p95 is little more than the slowest handful, so it may stray as far as the other p99.
    const double lost = recorded.lostShare();
    const bool lossMayStray =
        loss <= std::max(Check::lossTolerance,
                         deviationsByChance * std::sqrt((lost * (1 - lost) + 1 / tasks) / tasks));
    const bool p95MayStray = p95Fits || std::max(recorded.p95, replayed.p95) <=
                                            std::min(recorded.p99, replayed.p99) * (1 + Check::p95Tolerance);
    couldBeChance = recorded.submitted < manyTasks && lossMayStray && p95MayStray && unfinishedFits &&
                    (throughputFits || tasksApart <= byChance);
}

std::vector<std::string> Miss::asText() const {
    std::vector<std::string> texts;
    for (const double share : {loss, p95, throughput, unfinished})
        texts.push_back(fmt::format("{:.1f}", share * 100));
    return texts;
}

std::optional<Warning> obstacleToSizing(const Scenario& scenario, const std::optional<Check>& check) {
    constexpr double widestMiss = 0.25;
    const Setup setup = initialSetup(scenario);
    if (check && check->stall && hasRecordedWork(setup, check->stall->nodeName)) return check->stall;
    if (std::optional<Warning> gap = gapInEvidence(scenario)) return gap;
    if (!check || check->throughputMiss <= widestMiss) return std::nullopt;
    return Warning{
        "replay-misses",
        POOLSCOPE_WORDING("Phrase", "The replay misses what happened"),
        {POOLSCOPE_WORDING(
            "Phrase",
            "Replayed on its own settings, this recording misses a pool's real throughput by over a quarter. "
            "The replay lacks something that mattered to the service, so any size found by replaying would "
            "be made up. A thread dump taken under load may show what that is.")}};
}

std::optional<Phrase> doubtFrom(const std::optional<Check>& check) {
    constexpr double slightMiss = 0.02;
    if (!check || (check->agrees && check->throughputMiss <= slightMiss)) return std::nullopt;
    if (!check->droppedEvents)
        return Phrase{POOLSCOPE_WORDING("Phrase",
                                        "Replaying this scenario does not reproduce what the load test "
                                        "measured, so do not trust this answer until it does.")};
    if (check->throughputMiss <= slightMiss)
        return Phrase{POOLSCOPE_WORDING("Phrase",
                                        "A replay on the recorded settings does not reproduce what was "
                                        "recorded, so treat this answer as a rough guide.")};
    return Phrase{
        POOLSCOPE_WORDING(
            "Phrase",
            "Replayed on its own settings, this recording misses a pool's real throughput by %1 %, so "
            "treat this answer as a rough guide."),
        {fmt::format("{:.0f}", check->throughputMiss * 100)}};
}

bool canCheck(const Scenario& scenario) {
    return recordingIn(scenario) != nullptr || std::ranges::any_of(scenario.sources, hasOutcomes);
}

Scenario baseOfEvidence(const Scenario& scenario) {
    const Recording* recording = recordingIn(scenario);
    if (recording == nullptr) return scenario;
    const Scenario recorded = scenarioOf(*recording);
    return recorded.guessed == scenario.guessed ? recorded : scenario;
}

Check check(const Scenario& scenario, const std::stop_token& stop, const Trace* laterTest) {
    requireCheckable(scenario, laterTest);
    const bool isPrediction = laterTest != nullptr;
    const Recording* own = recordingIn(scenario);
    const Recording* real = isPrediction ? laterTest->recording : own;
    std::vector<const Trace*> loadTests;
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace && hasOutcomes(source)) loadTests.push_back(source.trace->data.get());
    }
    if (isPrediction) loadTests = {laterTest};

    // Reading a long recording takes about as long as its replay, so each gets a core.
    std::future<Side> measuring = std::async(std::launch::async, [&] {
        return real != nullptr ? measuredIn(*real, stop) : measuredIn(loadTests);
    });
    const Side replayed = own != nullptr ? replayOfRecording(scenario, *own, !isPrediction, stop)
                                         : replayOfLoadTest(scenario, stop);
    const Side measured = measuring.get();

    Check result{.setup = initialSetup(scenario), .gap = gapInEvidence(scenario), .stall = measured.stall};
    if (real != nullptr) result.droppedEvents = real->topology.dropped;
    if (result.stall && real == own && !hasRecordedWork(result.setup, result.stall->nodeName))
        result.stall.reset();
    if (isPrediction && real != nullptr && own != nullptr) {
        if (!result.gap) result.gap = waitThatSlowed(own->observations, real->observations);
        // The change may have uncovered a limit that only the later recording shows.
        if (!result.gap) result.gap = gapInEvidence(scenarioOf(*real));
    }
    pairUp(result, scenario, measured, replayed);
    const Miss miss = pronounce(result, isPrediction);
    if (!result.agrees)
        real != nullptr ? explainRecording(result, scenario, miss, isPrediction)
                        : explainLoadTest(result, isPrediction);
    if (real != nullptr) addNotes(result, *real);
    return result;
}

}  // namespace poolscope
