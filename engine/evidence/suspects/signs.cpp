#include "poolscope/evidence/suspects/signs.h"

#include <algorithm>
#include <ranges>

#include "poolscope/evidence/suspects/survey.h"
#include "poolscope/evidence/tested_load.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

Phrase saidByMessage(const FoundPool& pool) {
    const auto count = [](auto seen) { return std::to_string(seen.value_or(0)); };
    if (pool.connections) {
        const std::vector facts{pool.kind, count(pool.lentSeen), count(pool.waitingSeen)};
        if (pool.cannotConnect)
            return {
                POOLSCOPE_WORDING("Phrase", "%1 gave no connection in time, though it had room for more."),
                facts};
        if (!pool.lentSeen) return {POOLSCOPE_WORDING("Phrase", "%1 gave no connection in time."), facts};
        return {pool.waitingSeen
                    ? POOLSCOPE_WORDING(
                          "Phrase",
                          "%1 gave no connection in time: %2 were lent, and %3 other threads were waiting.")
                    : POOLSCOPE_WORDING("Phrase", "%1 gave no connection in time: %2 were lent."),
                facts};
    }
    const std::vector facts{pool.title(), pool.activeSeen ? count(pool.activeSeen) : pool.valueText(Key::Max),
                            pool.valueText(Key::Max), pool.valueText(Key::Queue)};
    if (pool.shutDown)
        return {POOLSCOPE_WORDING("Phrase", "%1 refused a task after it had been shut down."), facts};
    if (pool.isMadeUp(Key::Max)) return {POOLSCOPE_WORDING("Phrase", "%1 refused a task."), facts};
    return {pool.isMadeUp(Key::Queue)
                ? POOLSCOPE_WORDING("Phrase", "%1 refused a task, with %2 of %3 workers busy.")
                : POOLSCOPE_WORDING("Phrase",
                                    "%1 refused a task, with %2 of %3 workers busy and %4 tasks queued."),
            facts};
}

Phrase saidByReport(const LogReport& report) {
    constexpr std::array wordings{
        POOLSCOPE_WORDING("Phrase", "%1 warned of a leaked connection, taken in %3. Times: %2."),
        POOLSCOPE_WORDING("Phrase", "%1 got back a connection that it had taken for leaked. Times: %2."),
        POOLSCOPE_WORDING("Phrase", "The %1 traced a pinned virtual thread, in %3. Times: %2.")};
    return {.wording = wordings.at(static_cast<std::size_t>(report.kind)),
            .arguments = {std::string(report.product), std::to_string(report.times)},
            .inserts = {suspect::methodOrUnknown(report.where)}};
}

Phrase saidByGroup(const ThreadGroup& group, const DumpedPool& pool) {
    Phrase said{
        .wording = group.activity.transactions > 0 && !group.activity.awaitsDatabase()
                       ? POOLSCOPE_WORDING("Phrase", "%3, %1 of %2 workers: %4, inside a transaction.")
                       : POOLSCOPE_WORDING("Phrase", "%3, %1 of %2 workers: %4."),
        .arguments = {std::to_string(group.threads), std::to_string(pool.counts.workers), pool.name},
        .inserts = {doingOf(group.activity.time)}};
    if (group.unmoved > 0)
        said = {
            .wording = POOLSCOPE_WORDING("Phrase", "%2 Of those, %1 had not moved since an earlier dump."),
            .arguments = {std::to_string(group.unmoved)},
            .inserts = {said}};
    return suspect::withHolder(std::move(said), group);
}

void addSignsOfDump(std::vector<Sign>& signs, const Incident& incident) {
    constexpr std::size_t mostGroups = 3;
    const DumpedThreads& dump = incident.threads;
    if (dump.deadlockLine > 0)
        signs.push_back({{POOLSCOPE_WORDING("Phrase", "The JVM found a deadlock.")},
                         dump.deadlockFile,
                         dump.deadlockLine});
    const std::vector<const DumpedPool*> busy = busyPoolsIn(incident);
    for (const DumpedPool* pool : busy) {
        for (const ThreadGroup& group : std::views::take(pool->groups, mostGroups))
            signs.push_back({saidByGroup(group, *pool), pool->file, group.line});
    }
    if (busy.empty() && !dump.pools.empty())
        signs.push_back(
            {{POOLSCOPE_WORDING(
                 "Phrase", "No pool in the thread dump is busy. Take one while the service is failing.")},
             dump.pools.front().file});
}

Sign signOfLoadTest(const Incident& incident, const TraceKeys& test) {
    const Trace& trace = *test.data;
    const FoundPool& pool = incident.pools.front();
    const std::optional<int> status =
        pool.connections ? statusOfTimeouts(trace, pool.connections->maxWait) : std::nullopt;
    if (status) {
        const auto count = std::ranges::count(trace.requests, *status, &Request::status);
        return {{POOLSCOPE_WORDING("Phrase",
                                   "%1 of %2 requests failed with the status %3, after as long as the "
                                   "connection pool lets them wait."),
                 {std::to_string(count), std::to_string(trace.requests.size()), std::to_string(*status)}},
                excerpt(fileNameOf(test.file))};
    }
    const std::vector facts{std::to_string(trace.requests.size()), roughSpan(trace.length()),
                            roughSpan(trace.replies.meanTook),
                            std::to_string(trace.replies.refused + trace.replies.timedOut)};
    return {
        {trace.lacksWork ? POOLSCOPE_WORDING("Phrase", "The load test has %1 requests in %2.")
         : trace.replies.served == std::ssize(trace.requests)
             ? POOLSCOPE_WORDING("Phrase", "The load test has %1 requests in %2, which took %3 on average.")
             : POOLSCOPE_WORDING(
                   "Phrase",
                   "The load test has %1 requests in %2. %4 were lost, and the others took %3 on average."),
         facts},
        excerpt(fileNameOf(test.file))};
}

}  // namespace

std::vector<const DumpedPool*> busyPoolsIn(const Incident& incident) {
    constexpr std::size_t mostPoolsShown = 4;
    std::vector<const DumpedPool*> busy;
    for (const DumpedPool& pool : incident.threads.pools) {
        if (!pool.groups.empty()) busy.push_back(&pool);
    }
    std::ranges::stable_sort(busy, std::greater(), &DumpedPool::busy);
    // A real service always has a timer or a consumer on its one task.
    if (!busy.empty() && busy.front()->busy() > 1)
        std::erase_if(busy, [](const DumpedPool* pool) { return pool->busy() == 1; });
    busy.resize(std::min(busy.size(), mostPoolsShown));
    return busy;
}

std::vector<Sign> signsIn(const Incident& incident) {
    constexpr std::size_t mostOfOneKind = 4;
    std::vector<Sign> signs;
    for (const FoundPool& message : std::views::take(incident.messages, mostOfOneKind))
        signs.push_back({saidByMessage(message), message.file, message.line});
    for (const LogReport& report : std::views::take(incident.reports, mostOfOneKind))
        signs.push_back({saidByReport(report), report.file, report.line});
    addSignsOfDump(signs, incident);
    if (incident.loadTest) signs.push_back(signOfLoadTest(incident, *incident.loadTest));
    return signs;
}

}  // namespace poolscope::evidence
