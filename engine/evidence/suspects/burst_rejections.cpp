#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {

Verdict burstRejections(const Survey& survey) {
    const FoundPool* refusal = survey.refusal;
    if (refusal == nullptr || refusal->shutDown || (!refusal->activeSeen && !survey.isFullForUnknownReason()))
        return {};
    Suspect found{
        .because = {POOLSCOPE_WORDING("Phrase",
                                      "A loop that submits more tasks than the workers and the queue can "
                                      "hold is refused, however quick they are.")},
        .toTell = {POOLSCOPE_WORDING("Phrase",
                                     "See whether the rejections come in bunches, and whether the caller in "
                                     "the stack trace submits in a loop.")},
        .cure = {POOLSCOPE_WORDING(
            "Phrase",
            "Give the queue a slot for each task of a burst, or slow the caller with caller-runs.")},
        .actOut = [](const FoundPool& given) {
            constexpr int longestQueue = 100'000;
            FoundPool pool = given;
            if (pool.settings.queue > longestQueue) pool.settings.queue = longestQueue;
            const std::int64_t room = std::int64_t{workersOf(pool)} + pool.settings.queue;
            Scenario scenario = underBurst(pool, 2 * room + workersOf(pool));
            // The burst is worked off within seconds, so the pool is idle for most of the run.
            const Span work = std::min(fromSeconds(secondsOfWork),
                                       fromSeconds(10.0 * workersOf(pool) / static_cast<double>(room)));
            scenario.sources.back().load.task.work =
                Distribution::fixed(std::chrono::ceil<std::chrono::microseconds>(work));
            return scenario;
        }};
    if (refusal->activeSeen) {
        found.fit = refusal->settings.queue > refusal->settings.max ? Fit::Best : Fit::Good;
        found.because = {
            POOLSCOPE_WORDING(
                "Phrase",
                "Only %1 of the %2 workers were busy just after the refusal, so the tasks came all at once."),
            {text(*refusal->activeSeen), refusal->valueText(Key::Max)}};
    } else if (refusal->completedSeen && *refusal->completedSeen < refusal->settings.max) {
        found.fit = Fit::Good;
        found.because = {POOLSCOPE_WORDING("Phrase",
                                           "The pool was full before each worker had finished a task "
                                           "(completed tasks = %1), as it is after a burst."),
                         {text(*refusal->completedSeen)}};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
