#include "poolscope/run/scenario_task.h"

namespace poolscope {

Fate ScenarioTask::run() {
    if (m_job.onlyWorks()) return onlyWork();
    if (m_job.lead > Span{}) {
        const Job first{.work = m_job.lead, .group = m_job.group, .interruptible = m_job.interruptible};
        if (!WorkClock::Work(m_world.workClock, first).proceedUntilLeft(Span{})) return Fate::Interrupted;
    }
    return perform(m_job);
}

/// The commonest job, by the shortest way.
[[gnu::flatten]] Fate ScenarioTask::onlyWork() {
    WorkClock::Work work(m_world.workClock, m_job);
    return work.proceedUntilLeft(Span{}) ? Fate::Completed : Fate::Interrupted;
}

/// The job is the task's own, or that of one of its steps.
Fate ScenarioTask::perform(const Job& job) {
    Leases leases;
    const bool onlyActs = job.scripts != nullptr && job.work == Span{} && job.cpu == Span{} &&
                          job.connections == 0 && job.children == 0 && !job.fails;
    Fate fate = onlyActs ? Fate::Completed : runStages(job, leases);
    if (fate == Fate::Completed && job.scripts != nullptr) fate = act(job);
    if (fate == Fate::Completed && job.calls != nullptr) fate = makeCalls(job);
    if (job.leaks) {
        for (auto& lease : leases) lease.leak();
    }
    return fate;
}

Fate ScenarioTask::runStages(const Job& job, Leases& leases) {
    WorkClock::Work work(m_world.workClock, job);
    const int stages = std::max(job.connections, 1);
    for (int stage = 1; stage <= stages; ++stage) {
        if (job.connections > 0) {
            if (const Fate fate = borrow(job.set, leases); fate != Fate::Completed) return fate;
        }
        const bool computes = stage == 1 && job.cpu > Span{};
        if (computes && !m_world.processor.compute(job.cpu, job.interruptible)) return Fate::Interrupted;
        if (computes && job.work == Span{}) continue;
        const Span rest = stage == stages ? Span{} : job.work / stages * (stages - stage);
        if (!work.proceedUntilLeft(rest)) return Fate::Interrupted;
    }
    if (job.fails) return Fate::Failed;
    return job.children > 0 ? runChildren() : Fate::Completed;
}

Fate ScenarioTask::borrow(SetId set, Leases& leases) {
    try {
        leases.push_back(m_world.connections(set).borrow());
        return Fate::Completed;
    } catch (const ExhaustedError&) {
        return Fate::Failed;
    } catch (const Interrupted&) {
        return Fate::Interrupted;
    }
}

Fate ScenarioTask::runChildren() {
    const Job job{
        .work = m_job.work, .group = m_job.group, .pool = m_job.pool, .interruptible = m_job.interruptible};
    std::vector<FutureBase> children;
    for (int child = 0; child < m_job.children; ++child) {
        TaskPtr task = m_world.submit({job, m_world.runtime.now()}, Origin::Child);
        if (!task) return fateOfRefusedCall(m_job);
        children.push_back(m_world.executor(job.pool).futureOf(std::move(task)));
    }
    for (const FutureBase& child : children) {
        const WaitEnd end =
            child.wait(endless, m_job.interruptible ? Interrupts::Heeded : Interrupts::Ignored);
        // The interrupt that ended a child may have come for its parent too.
        if (end == WaitEnd::Interrupted || (m_job.interruptible && m_world.runtime.current().takeInterrupt()))
            return Fate::Interrupted;
        if (child.fate() != Fate::Completed) return Fate::Failed;
    }
    return Fate::Completed;
}

}  // namespace poolscope
