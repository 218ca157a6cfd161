#include "poolscope/study/check.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/diagnosis.h"
#include "poolscope/files/traces.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/measure.h"
#include "poolscope/text/span_text.h"

namespace poolscope {

namespace {

bool hasOutcomes(const SourceEntry& source) {
    return source.trace && source.trace->data->hasReplies;
}

Account recordedIn(const std::vector<const Trace*>& traces) {
    Account account;
    Histogram responses;
    for (const Trace* trace : traces) {
        account.submitted += std::ssize(trace->requests);
        account.completed += trace->replies.served;
        account.rejected += trace->replies.refused;
        account.timedOut += trace->replies.timedOut;
        account.length = std::max(account.length, trace->length());
        for (const Request& request : trace->requests) {
            if (request.reply() == Reply::Served) responses.add(request.took);
        }
    }
    setPercentiles(account, responses);
    return account;
}

/// The test as it was run. Its rows include any retries already.
Scenario asTested(Scenario scenario) {
    Instant end{};
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) continue;
        source.trace->speed = 1;
        source.count.reset();
        source.stop = endless;
        source.load.retries.reset();
        end = std::max(end, after(source.start, source.trace->data->length()));
    }
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) source.stop = std::min(source.stop, std::max(end, source.start));
    }
    scenario.duration = endless;
    return scenario;
}

std::vector<Account> accountsOf(const SystemStatistics& system, Span length) {
    std::vector<Account> accounts;
    for (const Statistics& pool : system.pools()) {
        const Tally& tally = pool.tally();
        setPercentiles(accounts.emplace_back(Account{tally.submitted, tally.goodput(),
                                                     tally.total(Fate::Rejected), tally.timedOut, length}),
                       pool.responses());
    }
    return accounts;
}

void replay(Check& check, const Scenario& scenario, const std::stop_token& stop) {
    Chronicle chronicle(scenario, {.sources = true});
    playInto(chronicle.sink(), scenario, stop);

    Account& account = check.replayed;
    Histogram responses;
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        const SourceEntry& source = scenario.sources[index];
        if (!source.trace || !hasOutcomes(source)) continue;
        const SourceFigures& figures = chronicle.sources()[index];
        account.submitted += figures.tally.offered;
        account.completed += figures.tally.goodput();
        // In a system, a request fails when a pool behind the first refuses it.
        account.rejected += figures.tally.total(Fate::Rejected) +
                            (source.calls.empty() ? 0 : figures.tally.total(Fate::Failed));
        account.timedOut += figures.tally.timedOut;
        // A request that the client has given up on is lost, whether or not it ever ends.
        account.unfinished += figures.tally.offered - figures.tally.goodput() - figures.tally.lost;
        account.length = std::max(account.length, source.trace->data->length());
        responses.add(figures.timelyResponses);
        check.entry = check.setup.sources[index].pool;
    }
    setPercentiles(account, responses);
    if (const SystemStatistics* system = chronicle.system())
        check.pools = accountsOf(*system, account.length);
}

void pronounce(Check& check, bool isPrediction) {
    const Miss miss(check.recorded, check.replayed, isPrediction);
    check.agrees = miss.isTolerable;
    check.verdict = {
        check.agrees
            ? POOLSCOPE_WORDING("Phrase",
                                "The replay agrees with the load test: its loss is off by %1 "
                                "points, its p95 by %2 %, and its throughput by %3 %.")
            : POOLSCOPE_WORDING("Phrase",
                                "The replay does not agree with the load test: its loss is off by %1 points, "
                                "its p95 by %2 %, its throughput by %3 %, and its unfinished requests by %4 "
                                "points. The limits are 3 points, 20 %, 10 % and 10 points."),
        miss.asText()};
}

void explainSource(Check& check, const Load& source) {
    if (!source.trace) return;
    std::vector<Phrase>& why = check.explanations;
    const Trace& trace = *source.trace->data;
    const std::optional<int> servedBy = source.trace->reading.servedBy;
    int atOnce = unbounded;
    for (const Load& visit : visitsOf(check.setup)) {
        if (visit.route.source != source.route.source) continue;
        atOnce = std::min(atOnce, usableWorkers(poolAt(check.setup, visit.pool).settings));
        if (visit.traits.connections > 0)
            atOnce = std::min(atOnce, connectionsAt(check.setup, visit.traits.connectionSet).settings.size);
    }

    if (!source.workIsTraced) {
        why.push_back({POOLSCOPE_WORDING(
            "Phrase", "The source's own work replaces the trace's, and may not be what the service did.")});
    } else if (!servedBy) {
        why.push_back({POOLSCOPE_WORDING(
            "Phrase", "The trace has no served_by, so any wait in the old pool counts as work.")});
    } else if (*servedBy != atOnce) {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "The trace was served by %1 at once, and this scenario serves %2. "
                                         "These may not be the settings that were tested."),
                       {std::to_string(*servedBy), std::to_string(atOnce)}});
    } else if (trace.wasUnfair()) {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "Many requests overtook others, so the service was not first come "
                                         "first served, or served more than %1 at once."),
                       {std::to_string(*servedBy)}});
    }
    if (trace.replies.timedOut > 0 && source.traits.wait == noWait) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase", "Requests timed out after about %1, and the source has no wait."),
             {roughSpan(trace.replies.patience)}});
    } else if (trace.replies.timedOut * 100 > std::ssize(trace.requests)) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The requests that timed out may have been more work than the others, and the "
                               "test does not show whether the service went on with them.")});
    }
    if (trace.replies.instantError != 0) {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "Replies with the status %1 count as served, and may be refusals. "
                                         "The trace's refused_as says so."),
                       {std::to_string(trace.replies.instantError)}});
    }
}

void explain(Check& check, bool isPrediction) {
    std::vector<Phrase>& why = check.explanations;
    if (check.agrees) return;

    const Account& real = check.recorded;
    const Account& replayed = check.replayed;
    if (isPrediction) {
        const double sent = real.perSecond(real.submitted);
        const double assumed = replayed.perSecond(replayed.submitted);
        if (std::abs(sent - assumed) > 0.05 * assumed)
            why.push_back(
                {POOLSCOPE_WORDING("Phrase", "The later test sent %1, and the prediction was for %2."),
                 {figureText(Metric::Throughput, sent), figureText(Metric::Throughput, assumed)}});
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "The work may have changed with the new settings, or another limit "
                                         "binds now. Import the later test with a thread dump to see.")});
        return;
    }
    for (const Load& source : check.setup.sources) explainSource(check, source);
    if (!why.empty()) return;
    why.push_back({replayed.p95 < real.p95
                       ? POOLSCOPE_WORDING("Phrase",
                                           "Real requests took longer, so the queue may be longer than the "
                                           "scenario's, or they also waited in front of the pool.")
                       : POOLSCOPE_WORDING("Phrase",
                                           "Real requests were quicker, so the queue may be shorter than the "
                                           "scenario's, or something in front of the pool refused them.")});
}

}  // namespace

void setPercentiles(Account& account, const Histogram& responses) {
    account.p50 = responses.percentile(50);
    account.p95 = responses.percentile(95);
    account.p99 = responses.percentile(99);
}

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
    constexpr double deviationsByChance = 3;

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
    if (check && check->stall && hasRecordedWork(setup, check->stall->pool)) return check->stall;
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
                                        "This scenario does not give back what the load test measured, so do "
                                        "not trust this answer until it does.")};
    if (check->throughputMiss <= slightMiss)
        return Phrase{
            POOLSCOPE_WORDING("Phrase",
                              "A replay does not give back what was recorded, so treat this answer as "
                              "a rough guide.")};
    return Phrase{
        POOLSCOPE_WORDING(
            "Phrase",
            "Replayed on its own settings, this recording misses a pool's real throughput by %1 %, so "
            "treat this answer as a rough guide."),
        {fmt::format("{:.0f}", check->throughputMiss * 100)}};
}

void playInto(const EventSink& sink, const Scenario& scenario, const std::stop_token& stop) {
    VirtualRuntime runtime({.threadLimit = limit::virtualThreads});
    const auto take = [&](const Batch& batch) {
        sink(batch);
        if (stop.stop_requested()) runtime.halt();
    };
    Run run(runtime, scenario, take, Delivery::AlsoWhenFull);
    run.playToEnd();
    const Instant ended = run.flush();
    if (stop.stop_requested()) throw StudyStopped();
    if (run.limitReached() != Limit::None)
        throw InputError(limitWarning(run.limitReached(), Clock::Virtual, ended).text);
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
    if (laterTest != nullptr && (laterTest->recording == nullptr) != (recordingIn(scenario) == nullptr))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "a recording can be checked only against a recording, and a load test against a load test")});
    if (recordingIn(scenario) != nullptr)
        return checkRecording(scenario, stop, laterTest != nullptr ? laterTest->recording : nullptr);
    if (!canCheck(scenario) || (laterTest != nullptr && !laterTest->hasReplies))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "there is nothing to check against. It takes a trace that has each request's status: JMeter's or "
            "k6's results, an access log, or a CSV file with a column status")});

    std::vector<const Trace*> traces;
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace && hasOutcomes(source)) traces.push_back(source.trace->data.get());
    }
    Check result{.setup = initialSetup(scenario),
                 .recorded = recordedIn(laterTest != nullptr ? std::vector{laterTest} : traces),

                 .gap = gapInEvidence(scenario)};
    replay(result, asTested(scenario), stop);
    pronounce(result, laterTest != nullptr);
    explain(result, laterTest != nullptr);
    return result;
}

}  // namespace poolscope
