#include <algorithm>
#include <cmath>

#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {
namespace {

Scenario leaking(const FoundPool& given) {
    constexpr double secondsUntilDry = 15;
    const FoundPool pool = withConnections(given);
    const auto size = static_cast<double>(pool.value(Key::Size));
    Scenario scenario = underLoad(pool, std::max(size * 0.3, 0.5));
    LoadKeys& load = scenario.sources.front().load;
    load.task.leaks = std::min(std::ceil(size / (secondsUntilDry * load.rate.value_or(1)) * 100) / 100, 1.0);
    return scenario;
}

void judgeByReports(Suspect& found, const Survey& survey, const LogReport& leak) {
    int reported = 0;
    for (const LogReport& each : survey.incident.reports)
        reported += each.kind == LogReport::Kind::Leak ? each.times : 0;
    const LogReport* returned = survey.report(LogReport::Kind::Returned);
    const std::vector<std::string> facts{std::string(leak.product), shortMethod(leak.where)};
    const int stillOut = reported - (returned != nullptr ? returned->times : 0);
    // The report only says that a connection was out for long, which a slow query or a call explains too.
    if (stillOut <= 0) {
        found.standing = Standing::RuledOut;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "%1 reports a leak, but each of those connections came back later."),
            facts};
        return;
    }
    // The pool can take a slow task or two for a leak, and the log may end before those return.
    constexpr int leastForPattern = 3;
    const bool areInUse = survey.areMostConnections(survey.holders.count);
    found.fit = areInUse ? Fit::Good : Fit::Best;
    found.standing = areInUse || stillOut < leastForPattern ? Standing::Possible : Standing::Shown;
    found.because = {
        leak.where.empty()
            ? POOLSCOPE_WORDING("Phrase", "%1 reports a connection that was not given back in time.")
            : POOLSCOPE_WORDING(
                  "Phrase", "%1 reports a connection that was taken in %2, and was not given back in time."),
        facts};
    found.toTell = {POOLSCOPE_WORDING("Phrase",
                                      "Look further in the log for that connection's return. A slow task "
                                      "gives it back, and a leak never does.")};
}

void judgeByDump(Suspect& found, const Survey& survey) {
    const int busy = survey
                         .inAllPools([](const ThreadGroup& group) {
                             return group.activity.time.on != TimeOn::Connections;
                         })
                         .count;
    const int size = survey.connections.value_or(1);
    if (survey.holders.count > 0 && survey.areMostConnections(survey.holders.count)) {
        found.standing = survey.connections ? Standing::RuledOut : Standing::Possible;
        found.because = {POOLSCOPE_WORDING("Phrase", "In the dump, %1 threads are using their connections."),
                         {text(survey.holders.count)}};
        found.toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Add the pool's settings. If it has more connections than that, the rest have leaked.")};
        return;
    }
    // A thread can hold a connection with no sign of it in its stack, so every busy one counts.
    const bool nobodyCanHold = survey.incident.threads.isWhole && busy * 2 < size;
    found.standing = nobodyCanHold ? Standing::Shown : Standing::Possible;
    found.fit = busy < size ? Fit::Best : Fit::Bare;
    found.because = {
        POOLSCOPE_WORDING("Phrase",
                          "In the dump, %1 threads wait for a connection, while %2 are seen to use one."),
        {text(survey.waiters.count), text(survey.holders.count)}};
    found.toTell = {POOLSCOPE_WORDING(
        "Phrase", "Turn on the pool's leak detection, such as HikariCP's leakDetectionThreshold.")};
}

}  // namespace

Verdict connectionLeak(const Survey& survey) {
    Suspect found{
        .toTell =
            dumpWouldShow(POOLSCOPE_WORDING("Phrase", "with a leak, no thread is using the connections")),
        .cure = {survey.shortOf == Lends::Http
                     ? POOLSCOPE_WORDING("Phrase",
                                         "Close each response, or read it to its end, on every path. A "
                                         "larger pool only delays the failure.")
                     : POOLSCOPE_WORDING(
                           "Phrase",
                           "Close the connection on every path. A larger pool only delays the failure.")},
        .dumpedPool = survey.waiters.poolName(),
        .actOut = leaking};
    if (const LogReport* leak = survey.report(LogReport::Kind::Leak)) {
        judgeByReports(found, survey, *leak);
    } else if (!survey.lacksConnections() || survey.cannotConnect()) {
        return {};
    } else if (survey.waiters.count > 0 && (survey.showsHolders() || survey.holders.count == 0)) {
        judgeByDump(found, survey);
    } else if (survey.timeout != nullptr && survey.timeout->hadSpareAfterWait) {
        found.standing = Standing::RuledOut;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "Most connections had come back, and leaked ones never do.")};
    } else if (survey.timeout != nullptr && survey.timeout->waitingSeen == 0) {
        found.fit = Fit::Good;
        found.because = {POOLSCOPE_WORDING(
            "Phrase", "Every connection is lent, yet nobody else is waiting, so the load is light.")};
    } else {
        found.fit = Fit::Usual;
        found.because = {POOLSCOPE_WORDING("Phrase",
                                           "No connection came free in time, and a leak ends in just that. A "
                                           "restart then helps for a while.")};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
