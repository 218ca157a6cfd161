#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {

Verdict overloaded(const Survey& survey) {
    const bool refused = survey.refusal != nullptr && !survey.refusal->shutDown;
    const Trace* test = survey.incident.loadTest ? survey.incident.loadTest->data.get() : nullptr;
    const bool lostSome = test != nullptr && test->replies.refused + test->replies.timedOut > 0;
    if ((!refused && !lostSome && survey.fullPool == nullptr) || survey.lacksConnections()) return {};
    Suspect found{
        .fit = survey.isMeasured ? Fit::Best : Fit::Usual,
        .because = {POOLSCOPE_WORDING(
            "Phrase", "Every worker was busy, which is also so when more work arrives than they can do.")},
        .toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Record the service, or add a load test. Only a measured load can show this, and give a size.")},
        .cure = {POOLSCOPE_WORDING("Phrase",
                                   "Add workers, or lower the load. A longer queue only adds waiting.")},
        .dumpedPool = survey.fullPool != nullptr ? survey.fullPool->name : "",
        .actOut = [](const FoundPool& pool) {
            FoundPool alone = withoutConnections(pool);
            alone.dump.reset();
            return withGuessedLoad(alone);
        }};
    if (survey.isMeasured) {
        found.because = {POOLSCOPE_WORDING("Phrase", "The pool was full under a load that was measured.")};
        found.toTell = dumpWouldShow(
            POOLSCOPE_WORDING("Phrase", "the workers would be at work, and not all waiting for one thing"));
        // The load shows that the pool was full, and the dump that its workers were not merely queueing.
        const DumpedPool* full = survey.fullPool;
        const bool areAtWork =
            full != nullptr && (full->counts.awaitingLock + full->counts.awaitingResult) * 4 < full->busy() &&
            survey.inAllPools([](const ThreadGroup& group) { return group.unmoved > 0; }).count == 0;
        if (areAtWork && (refused || lostSome)) found.standing = Standing::Shown;
    } else if (refused && survey.refusal->activeSeen &&
               *survey.refusal->activeSeen * 2 < survey.refusal->settings.max) {
        found.standing = Standing::RuledOut;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "Most of the workers were idle, so more of them are no cure.")};
    } else if (refused && survey.refusal->activeSeen) {
        found.fit = Fit::Bare;
        found.because = {POOLSCOPE_WORDING(
            "Phrase",
            "Some workers were idle, but the count is read just after the refusal, and can fall short.")};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
