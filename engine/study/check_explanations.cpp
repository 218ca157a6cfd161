#include <algorithm>
#include <cmath>

#include "poolscope/analysis/warnings/table.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/goal.h"
#include "poolscope/text/span_text.h"

namespace poolscope {

// This file says what may lie behind a replay that misses.

namespace {

void explainSource(Check& check, const Load& source) {
    if (!source.trace) return;
    std::vector<Phrase>& why = check.explanations;
    const Trace& trace = *source.trace->data;
    const std::optional<int> servedBy = source.trace->reading.servedBy;
    int atOnce = unbounded;
    for (const Load& visit : visitsOf(check.setup)) {
        if (visit.route.source != source.route.source) continue;
        atOnce = std::min(atOnce, usableWorkers(check.setup.nodes.pool(visit.pool).settings));
        forEachUse(visit.traits, [&](NodeId resource, int /*count*/) {
            atOnce = std::min(atOnce, check.setup.nodes.resource(resource).settings.size);
        });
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
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "Real requests timed out after about %1, but the scenario's callers "
                                         "have no timeout. Set wait on the source to give them one."),
                       {roughSpan(trace.replies.patience)}});
    } else if (trace.replies.timedOut * 100 > std::ssize(trace.requests)) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The requests that timed out may have been more work than the others, and the "
                               "test does not show whether the service went on with them.")});
    }
    if (trace.replies.instantError != 0) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Replies with the status %1 count as served, but they may be refusals. If "
                               "they are, set refused_as on the trace to that status."),
             {std::to_string(trace.replies.instantError)}});
    }
}

/// A prediction is for one rate, so a later test at another may miss it by that alone.
void explainOtherRate(Check& check) {
    constexpr double rateTolerance = 0.05;  // Rates that are closer than this count as the same load.
    const double sent = check.recorded.perSecond(check.recorded.submitted);
    const double assumed = check.replayed.perSecond(check.replayed.submitted);
    if (std::abs(sent - assumed) <= rateTolerance * assumed) return;
    check.explanations.push_back(
        {POOLSCOPE_WORDING("Phrase", "The later test sent %1, and the prediction was for %2."),
         {figureText(Metric::Throughput, sent), figureText(Metric::Throughput, assumed)}});
}

std::optional<Warning> slowedOn(TimeOn on, const Observations& earlier, const Observations& later) {
    constexpr double clearlyMore = 1.25;
    constexpr double mostly = 0.5;
    const auto largestWait = [on](const ObservedPool& pool) {
        return std::ranges::find_if(pool.time, [on](const TimeShare& time) {
            return time.on == on && (on == TimeOn::Sleep ? time.share > mostly : isWorthDrawing(time));
        });
    };
    for (const ObservedPool& pool : later.pools) {
        // A restart may change a port, and with it the names of a server's pool and of a service.
        auto before = std::ranges::find(earlier.pools, pool.name, &ObservedPool::name);
        if (before == earlier.pools.end() && &pool == &later.pools.front()) before = earlier.pools.begin();
        if (before == earlier.pools.end()) continue;
        const auto now = largestWait(pool);
        const auto then = largestWait(*before);
        if (now == pool.time.end() || then == before->time.end() ||
            now->workers < clearlyMore * then->workers || now->perTask < then->perTask * clearlyMore)
            continue;
        const double size = now->workers * toSeconds(then->perTask) / toSeconds(now->perTask);
        const auto whole = [](double count) { return std::to_string(std::max(std::lround(count), 1L)); };
        if (on == TimeOn::Sleep)
            return Warning{.code = "hidden-limit",
                           .title = rule::ruleFor("hidden-limit").title,
                           .text = {.wording = POOLSCOPE_WORDING(
                                        "Phrase",
                                        "With %1 workers at once in place of %2, a task spent %3 "
                                        "in place of %4 on %5. So they seem to poll, or to keep "
                                        "to a rate, and more workers would only sleep longer."),
                                    .arguments = {whole(now->workers), whole(then->workers),
                                                  roughSpan(now->perTask), roughSpan(then->perTask)},
                                    .inserts = {subjectAndPlaceOf(*now)}}};
        return Warning{
            .code = rowOf(ResourceKind::Service).findingCode,
            .title = rowOf(ResourceKind::Service).words.shortageTitle,
            .text = {.wording = POOLSCOPE_WORDING("Phrase",
                                                  "With %1 requests at once in place of %2, %6 took %3 in "
                                                  "place of %4. So it serves at most about %5 at once, "
                                                  "and no size in this JVM would help."),
                     .arguments = {whole(now->workers), whole(then->workers), roughSpan(now->perTask),
                                   roughSpan(then->perTask), whole(size)},
                     .inserts = {subjectOf(*now)}}};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Warning> waitThatSlowed(const Observations& earlier, const Observations& later) {
    std::optional<Warning> service = slowedOn(TimeOn::Service, earlier, later);
    return service ? service : slowedOn(TimeOn::Sleep, earlier, later);
}

void explainLoadTest(Check& check, bool isPrediction) {
    std::vector<Phrase>& why = check.explanations;

    const Account& real = check.recorded;
    const Account& replayed = check.replayed;
    if (isPrediction) {
        explainOtherRate(check);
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

void explainRecording(Check& check, const Scenario& scenario, const Miss& miss, bool isPrediction) {
    std::vector<Phrase>& why = check.explanations;
    if (isPrediction) {
        explainOtherRate(check);
        if (!check.gap)
            why.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "The work may have changed with the new settings, or another "
                                   "limit binds now. Run the later recording to see its findings.")});
    } else if (!isAsRecorded(scenario)) {
        why.push_back({POOLSCOPE_WORDING("Phrase", "These are not the settings that were recorded.")});
    } else if (miss.throughput > Check::throughputTolerance &&
               check.replayed.completed > check.recorded.completed && !miss.couldBeChance) {
        why.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The real workers were held up by something that the recording does not show, "
                               "such as a lock or connections that were lent before it began. A thread dump "
                               "taken under load may show what.")});
    } else if (std::ranges::any_of(check.setup.sources, &Load::tracedClients)) {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "With fewer workers than clients, a real server keeps serving some "
                                         "connections while others wait. A replay serves them in turn.")});
    } else if (miss.couldBeChance && check.recorded.submitted < manyTasks) {
        why.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The recording has only %1 requests, so chance plays a large part. Record for longer."),
             {std::to_string(check.recorded.submitted)}});
    } else {
        why.push_back({POOLSCOPE_WORDING("Phrase",
                                         "A replay has no pauses for garbage collection, no wait for a core, "
                                         "and no time to open a connection. It serves those who wait for one "
                                         "in their order, which HikariCP does not always do.")});
    }
}

}  // namespace poolscope
