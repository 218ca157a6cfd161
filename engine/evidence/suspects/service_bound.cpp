#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {
namespace {

Scenario behindService(bool throughConnections, const FoundPool& given) {
    const FoundPool pool =
        withSeveralWorkers(throughConnections ? withConnections(given) : withoutConnections(given));
    const int size = std::max((throughConnections ? pool.mostConnections() : workersOf(pool)) / 4, 1);
    Scenario scenario = underLoad(pool, overrunning(size, pool));
    const char* name = throughConnections && pool.lends == Lends::Database ? "database" : "partner";
    scenario.sources.front().load.task.service = addResource(scenario, ResourceKind::Service, name, size);
    return scenario;
}

}  // namespace

/// A dump cannot look inside the other service, so this is never shown.
Verdict serviceBound(const Survey& survey) {
    if (survey.cannotConnect()) return {};
    const bool isShort = survey.lacksConnections();
    const bool ofDatabase = isShort && survey.shortOf == Lends::Database;
    Suspect found{
        .because = {ofDatabase ? POOLSCOPE_WORDING(
                                     "Phrase",
                                     "A slow query, or a locked row, keeps the connections lent for longer.")
                               : POOLSCOPE_WORDING(
                                     "Phrase",
                                     "A service that has become slow keeps its callers waiting for longer.")},
        .toTell = dumpWouldShow(
            POOLSCOPE_WORDING("Phrase", "most of the busy threads would be waiting for its answer")),
        .cure = {POOLSCOPE_WORDING("Phrase",
                                   "Speed up that call, or raise that service's own limit. Sending it more "
                                   "at once helps only if it has room.")},
        .actOut = std::bind_front(behindService, isShort)};
    const Threads calling = survey.inAllPools([ofDatabase](const ThreadGroup& group) {
        return ofDatabase ? group.activity.isInDatabase : group.activity.time.on == TimeOn::Service;
    });
    const bool areMost =
        calling.count > 0 && (isShort ? survey.areMostConnections(calling.count)
                                      : calling.pool == survey.fullPool && calling.areAtLeast(0.5));
    if (!areMost) {
        const bool isUnseen = isShort ? survey.waiters.count == 0 : survey.isFullForUnknownReason();
        if (isUnseen) return found;
        if (!isShort) return {};
        found.standing = survey.incident.threads.isWhole ? Standing::RuledOut : Standing::Possible;
        found.because = {POOLSCOPE_WORDING(
            "Phrase", "In the dump, few of the threads or none are waiting for its answer.")};
        return found;
    }
    found.fit = calling.largest->threads * 2 > calling.count && isShort ? Fit::Best : Fit::Good;
    found.because = {
        .wording =
            calling.largest->activity.isInDatabase
                ? POOLSCOPE_WORDING("Phrase", "%1 threads are in the database, %2 of them in %3.")
                : POOLSCOPE_WORDING("Phrase", "%1 threads wait for another service, %2 of them in %3."),
        .arguments = {text(calling.count), text(calling.largest->threads)},
        .inserts = {calling.where()}};
    found.toTell = {
        calling.largest->activity.isInDatabase
            ? POOLSCOPE_WORDING("Phrase",
                                "Ask the database what those statements wait for, as with pg_stat_activity "
                                "or SHOW PROCESSLIST.")
            : POOLSCOPE_WORDING("Phrase",
                                "Compare that service's response time now with its time when it is quiet.")};
    found.dumpedPool = isShort && survey.waiters.count > 0 ? survey.waiters.poolName() : calling.poolName();
    return found;
}

}  // namespace poolscope::evidence::suspect
