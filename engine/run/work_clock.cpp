#include "poolscope/run/work_clock.h"

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

WorkClock::Work::Work(WorkClock& clock, const Job& job)
    : m_clock(clock), m_job(job), m_thread(clock.m_runtime.current()), m_rest(job.work) {
    const Lock lock(clock.m_mutex);
    clock.m_running.push_back(*this);
}

WorkClock::Work::~Work() {
    const Lock lock(m_clock.m_mutex);
    m_clock.m_running.erase(m_clock.m_running.iterator_to(*this));
}

bool WorkClock::Work::proceedUntilLeft(Span rest) {
    Runtime& runtime = m_clock.m_runtime;
    const Lock lock(m_clock.m_mutex);
    m_stage = m_rest - rest;
    m_rest = rest;
    m_inStage = true;
    const ScopeExit leave([this] { m_inStage = false; });
    schedule(m_job.connections > 0 ? std::max(runtime.now(), m_clock.m_stalledUntil[m_job.set])
                                   : runtime.now());
    while (!m_released) {
        if (m_job.interruptible && m_thread.takeInterrupt()) return false;
        const Instant ends = after(m_resumes, m_stage);
        const WaitEnd end = runtime.parkUnlocked(m_clock.m_mutex, ends);
        // An interrupt from this very instant came first.
        const bool interrupted = m_job.interruptible && m_thread.interrupted.load(std::memory_order_relaxed);
        if (end == WaitEnd::TimedOut && after(m_resumes, m_stage) <= ends && !interrupted) break;
    }
    return true;
}

void WorkClock::Work::schedule(Instant resumes) {
    m_resumes = resumes;
    m_clock.m_journal.record(event::Working{m_thread.id, m_job.work, m_stage + m_rest, resumes});
}

void WorkClock::stall(SetId set, Span span) {
    const Lock lock(m_mutex);
    moveStallEnd(set, std::max(m_stalledUntil[set], after(m_runtime.now(), span)));
}

void WorkClock::release(std::optional<GroupId> source) {
    const Lock lock(m_mutex);
    for (std::size_t set = 0; set < m_stalledUntil.size(); ++set) {
        if (m_stalledUntil[set] > m_runtime.now()) moveStallEnd(static_cast<SetId>(set), m_runtime.now());
    }
    for (Work& work : m_running) {
        if (source && *source != work.m_job.group) continue;
        work.m_released = true;
        if (work.m_inStage) m_runtime.unpark(work.m_thread);
    }
}

void WorkClock::moveStallEnd(SetId set, Instant until) {
    const Instant now = m_runtime.now();
    m_stalledUntil[set] = until;
    m_journal.record(event::Stalled{until}, 0, set);
    for (Work& work : m_running) {
        if (!work.m_inStage || work.m_job.connections == 0 || work.m_job.set != set ||
            after(work.m_resumes, work.m_stage) < now)
            continue;
        work.m_stage -= std::max(now - work.m_resumes, Span{});
        work.schedule(until);
        m_runtime.unpark(work.m_thread);
    }
}

}  // namespace poolscope
