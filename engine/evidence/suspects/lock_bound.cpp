#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {
namespace {

Scenario behindLock(const std::string& name, const FoundPool& given) {
    const FoundPool pool = withSeveralWorkers(withoutConnections(given));
    Scenario scenario = underLoad(pool, overrunning(1, pool));
    scenario.sources.front().load.task.holds = addResource(scenario, ResourceKind::Lock, name);
    return scenario;
}

Phrase whoWaits(const Threads& blocked) {
    const ThreadGroup& group = *blocked.largest;
    Phrase said{.wording = POOLSCOPE_WORDING("Phrase", "%1 of the %2 workers of %3 are %4."),
                .arguments = {text(blocked.count), text(blocked.pool->counts.workers), blocked.pool->name},
                .inserts = {doingOf(group.activity.time)}};
    return withHolder(std::move(said), group);
}

}  // namespace

Verdict lockBound(const Survey& survey) {
    Suspect found{
        .because = {POOLSCOPE_WORDING("Phrase", "Workers that queue for one lock fill any pool.")},
        .toTell = dumpWouldShow(POOLSCOPE_WORDING("Phrase", "most workers would be BLOCKED in one method")),
        .cure = {POOLSCOPE_WORDING(
            "Phrase",
            "Hold the lock for less time, and never across a call. More workers would only wait too.")},
        .actOut = std::bind_front(behindLock, "lock")};
    const Threads anyLock = survey.inWorstPool(
        [](const ThreadGroup& group) { return group.activity.time.on == TimeOn::Lock && !group.isInCycle; });
    if (anyLock.count < 2) return survey.isFullForUnknownReason() ? Verdict(found) : Verdict();
    const ThreadGroup& first = *anyLock.largest;
    const Threads blocked = survey.inWorstPool([&first](const ThreadGroup& group) {
        return group.activity.time.on == TimeOn::Lock &&
               group.activity.time.name == first.activity.time.name && group.holder == first.holder;
    });
    constexpr int manyWorkers = 10;  // Fewer than this in an idle pool may have met by chance.
    if (blocked.count < 2 || !blocked.areAtLeast(0.25)) return {};
    const bool fillsPool = blocked.areAtLeast(0.5) &&
                           (blocked.count >= manyWorkers || blocked.count >= blocked.pool->counts.idle);
    found.standing = fillsPool && !blocked.pool->recovered ? Standing::Shown : Standing::Possible;
    found.fit = Fit::Good;
    found.because = whoWaits(blocked);
    found.toTell = {POOLSCOPE_WORDING(
        "Phrase", "Take a few more thread dumps under load: the line at that lock would be in each.")};
    found.dumpedPool = blocked.poolName();
    found.actOut = std::bind_front(behindLock, first.activity.time.name);
    return found;
}

}  // namespace poolscope::evidence::suspect
