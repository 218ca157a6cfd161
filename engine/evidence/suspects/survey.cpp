#include "poolscope/evidence/suspects/survey.h"

#include <algorithm>

#include "poolscope/evidence/tested_load.h"

namespace poolscope::evidence::suspect {
namespace {

void addThreadsOf(const DumpedPool& pool, const Survey::Test& test, Threads& threads) {
    for (const ThreadGroup& group : pool.groups) {
        if (!test(group)) continue;
        threads.count += group.threads;
        threads.unmoved += group.unmoved;
        threads.barelyMoved += group.barelyMoved;
        if (threads.largest != nullptr && threads.largest->threads >= group.threads) continue;
        threads.pool = &pool;
        threads.largest = &group;
    }
}

}  // namespace

Phrase Threads::where() const {
    return methodOrUnknown(largest != nullptr ? largest->activity.time.where : "");
}

Survey::Survey(const Incident& evidence) : incident(evidence) {
    for (const FoundPool& message : incident.messages) {
        if (message.connections && timeout == nullptr) timeout = &message;
        // A pool often refuses once more as the service stops, long after the incident.
        if (!message.connections && (refusal == nullptr || (refusal->shutDown && !message.shutDown)))
            refusal = &message;
    }
    waiters =
        inAllPools([](const ThreadGroup& group) { return group.activity.time.on == TimeOn::Connections; });
    if (waiters.count > 0 && !waiters.pool->counts.shortOfConnections()) waiters = {};
    shortOf = waiters.count > 0    ? waiters.largest->activity.awaits
              : timeout != nullptr ? timeout->lends
                                   : Lends::Database;
    holders = inAllPools([](const ThreadGroup& group) { return group.activity.mayHoldConnection(); });
    for (const FoundPool& pool : incident.pools) {
        if (lender == nullptr && pool.connections && pool.lends == shortOf) lender = &pool;
        isMeasured |= pool.load.rate && pool.load.work;
    }
    if (lender != nullptr && !lender->isMadeUp(Key::Size))
        connections = static_cast<int>(lender->value(Key::Size));
    isMeasured |= incident.loadTest || incident.hasRecording;
    for (const DumpedPool& pool : incident.threads.pools) {
        const bool isFull = pool.counts.idle == 0 && (pool.busy() > 1 || refusal != nullptr) &&
                            pool.origin != PoolOrigin::VirtualThreads;
        if (isFull && (fullPool == nullptr || pool.busy() > fullPool->busy())) fullPool = &pool;
    }
}

Threads Survey::inAllPools(const Test& test) const {
    Threads threads;
    for (const DumpedPool& pool : incident.threads.pools) addThreadsOf(pool, test, threads);
    addThreadsOf(incident.threads.others, test, threads);
    return threads;
}

Threads Survey::inWorstPool(const Test& test) const {
    Threads worst;
    for (const DumpedPool& pool : incident.threads.pools) {
        Threads own;
        addThreadsOf(pool, test, own);
        if (own.count > worst.count) worst = own;
    }
    return worst;
}

const LogReport* Survey::report(LogReport::Kind kind) const {
    const auto found = std::ranges::find(incident.reports, kind, &LogReport::kind);
    return found != incident.reports.end() ? &*found : nullptr;
}

bool Survey::areMostConnections(int count) const {
    return count * 2 > connections.value_or(holders.count);
}

bool Survey::isFullForUnknownReason() const {
    return refusal != nullptr && !refusal->shutDown && !refusal->activeSeen && fullPool == nullptr &&
           !lacksConnections();
}

bool Survey::cannotConnect() const {
    return (timeout != nullptr && timeout->cannotConnect) || (lender != nullptr && lender->cannotConnect);
}

bool Survey::timedOutFromTheStart() const {
    if (!incident.loadTest || !connections || lender == nullptr) return false;
    const Trace& trace = *incident.loadTest->data;
    const Span wait(lender->value(Key::MaxWait));
    if (!statusOfTimeouts(trace, wait) || std::ssize(trace.requests) < *connections) return false;
    const auto first = std::span(trace.requests).first(*connections);
    return std::ranges::all_of(first, [wait](const Request& request) { return request.took >= wait; }) &&
           std::ranges::any_of(trace.requests, [](const Request& request) { return request.status < 400; });
}

Phrase methodOrUnknown(const std::string& method) {
    if (method.empty()) return {POOLSCOPE_WORDING("Phrase", "a method that is not shown")};
    return {"%1", {shortMethod(method)}};
}

Phrase withHolder(Phrase said, const ThreadGroup& group) {
    if (group.holder.empty()) return said;
    return {.wording = POOLSCOPE_WORDING("Phrase", "%2 Its holder, %1, is %3."),
            .arguments = {group.holder},
            .inserts = {std::move(said), doingOf(group.holderIsOn)}};
}

Phrase dumpWouldShow(const char* sign) {
    return {.wording = POOLSCOPE_WORDING("Phrase", "Take a thread dump while it fails: %1."),
            .inserts = {{sign}}};
}

}  // namespace poolscope::evidence::suspect
