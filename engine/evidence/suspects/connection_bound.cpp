#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {

Verdict connectionBound(const Survey& survey) {
    if (!survey.lacksConnections()) return {};
    Suspect found{
        .fit = Fit::Usual,
        .because = survey.waiters.count > 0
                       ? survey.waiters.saying(
                             POOLSCOPE_WORDING("Phrase", "%1 threads wait for a connection, in %2."))
                       : Phrase{POOLSCOPE_WORDING(
                             "Phrase", "No connection came free in time, and a heavy load does that too.")},
        .toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Record the service, or add a load test. A real shortage comes and goes with the load.")},
        .cure =
            {survey.shortOf == Lends::Http
                 ? POOLSCOPE_WORDING(
                       "Phrase", "Raise the limit for each route, since a larger total does not raise that.")
                 : POOLSCOPE_WORDING(
                       "Phrase",
                       "Add connections, if the database has room for them, or hold each for less time.")},
        .dumpedPool = survey.waiters.poolName(),
        .actOut = overrunningConnections};
    const Threads misusers = survey.inAllPools([](const ThreadGroup& group) {
        return group.activity.idlesInTransaction() || group.activity.awaitsSecondConnection();
    });
    const bool hasOtherCause = survey.timedOutFromTheStart() ||
                               survey.report(LogReport::Kind::Leak) != nullptr ||
                               (misusers.count > 0 && survey.areMostConnections(misusers.count));
    if (survey.cannotConnect()) {
        found.standing = Standing::RuledOut;
        found.because = {POOLSCOPE_WORDING("Phrase", "The pool was not even full.")};
    } else if (survey.timeout != nullptr && survey.timeout->hadSpareAfterWait) {
        found.fit = Fit::Good;
        found.because = {POOLSCOPE_WORDING(
            "Phrase",
            "Druid counts after the wait, and by then most connections were free, as after a burst.")};
        found.toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Take a thread dump while it fails. If threads wait for Druid's own lock, and not for a "
            "connection, try useUnfairLock. A long pause of the JVM gives the same message.")};
    } else if (survey.isMeasured && !hasOtherCause) {
        found.standing = Standing::Shown;
        found.fit = Fit::Bare;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "The connections ran out under a load that was measured.")};
    } else if (survey.holders.count > 0 && !hasOtherCause) {
        found.fit = Fit::Good;
    } else if (survey.timeout != nullptr && survey.timeout->waitingSeen > survey.connections.value_or(0) &&
               !hasOtherCause) {
        found.fit = Fit::Good;
        found.because = {
            POOLSCOPE_WORDING(
                "Phrase",
                "%1 threads were waiting for a connection at once, as they are under a heavy load."),
            {text(survey.timeout->waitingSeen.value_or(0))}};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
