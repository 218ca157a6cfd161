#include "poolscope/ui/stage/admission_tests.h"

#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

namespace {

using Result = AdmissionTest::Result;

Result resultOf(bool passed) {
    return passed ? Result::Passed : Result::Failed;
}

QString countAgainst(int count, int limit) {
    return numberText(count) + '/' + (limit == unbounded ? "∞" : numberText(limit));
}

QString workersAgainst(int workers, const QString& name, int limit) {
    return (workers < limit ? Words::tr("Yes: workers %1, %2 %3") : Words::tr("No: workers %1, %2 %3"))
        .arg(countText(workers), name, sizeText(limit));
}

AdmissionTest coreTest(const event::Decided& decided, const PoolSettings& pool) {
    const int workers = decided.counts.workers;
    return {Words::tr("Fewer workers than core?"),
            workersAgainst(workers, Words::tr("core"), pool.core),
            {Words::tr("below core?"), "core?"},
            countAgainst(workers, pool.core),
            Words::tr("if workers < core:\n  start a worker with it"),
            resultOf(decided.step == Admission::StartCoreWorker)};
}

AdmissionTest queueTest(const event::Decided& decided, const PoolSettings& pool) {
    const PoolCounts& counts = decided.counts;
    const bool wakes = decided.step == Admission::WakeIdleWorker;
    AdmissionTest test{Words::tr("Room in the queue?"),
                       Words::tr("No: %1 of %2").arg(countText(counts.queued), sizeText(pool.queue)),
                       {Words::tr("room in queue?"), Words::tr("queue?")},
                       countAgainst(counts.queued, pool.queue),
                       Words::tr("else if the queue takes it:\n  a worker will fetch it"),
                       resultOf(wakes || decided.step == Admission::Enqueue)};
    if (pool.queue == 0) {
        test.answer = Words::tr("No: a hand-off needs an idle worker");
        test.briefly = {Words::tr("a worker idle?"), Words::tr("idle?")};
        test.figure = numberText(counts.idle);
    }
    if (decided.step == Admission::Enqueue)
        test.answer = Words::tr("Yes: %1 of %2").arg(countText(counts.queued), sizeText(pool.queue));
    if (wakes)
        test.answer =
            (pool.workerLag > Span{} ? Words::tr("Yes, and an idle worker is woken for it (%1 idle)")
                                     : Words::tr("Yes, and an idle worker takes it at once (%1 idle)"))
                .arg(counts.idle);
    return test;
}

AdmissionTest maxTest(const event::Decided& decided, const PoolSettings& pool) {
    const PoolCounts& counts = decided.counts;
    AdmissionTest test{Words::tr("Fewer workers than max?"),
                       workersAgainst(counts.workers, Words::tr("max"), pool.max),
                       {Words::tr("below max?"), "max?"},
                       countAgainst(counts.workers, pool.max),
                       Words::tr("else if workers < max:\n  start a worker with it"),
                       resultOf(decided.step == Admission::StartExtraWorker)};
    if (pool.growth == Growth::QueueFirst) return test;
    test.code = Words::tr("else if none is idle\n    and workers < max:\n  start a worker with it");
    if (decided.step != Admission::WakeIdleWorker) return test;
    return {Words::tr("Are all workers busy?"),
            Words::tr("No: %1 idle").arg(counts.idle),
            {Words::tr("all busy?")},
            countAgainst(counts.workers - counts.idle, counts.workers),
            test.code};
}

}  // namespace

std::vector<AdmissionTest> testsOf(const event::Decided& decided, const PoolSettings& pool) {
    if (decided.counts.state != PoolState::Running)
        return {{Words::tr("Is the pool running?"),
                 Words::tr("No: it has been shut down"),
                 {Words::tr("still running?")},
                 {},
                 Words::tr("if the pool is running:\n  try to admit it")}};

    std::vector<AdmissionTest> tests{coreTest(decided, pool), queueTest(decided, pool),
                                     maxTest(decided, pool)};
    if (pool.growth == Growth::ThreadsFirst) std::swap(tests[1], tests[2]);
    bool settled = false;
    for (AdmissionTest& test : tests) {
        if (settled) test.result = Result::NotReached;
        settled |= test.result == Result::Passed;
    }
    return tests;
}

}  // namespace poolscope::ui
