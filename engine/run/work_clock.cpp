#include "poolscope/run/work_clock.h"

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

WorkClock::Work::Work(WorkClock& clock, GroupId group)
    : m_clock(clock), m_group(group), m_thread(clock.m_runtime.current()) {
    const Lock lock(clock.m_mutex);
    clock.m_running.push_back(*this);
}

WorkClock::Work::~Work() {
    const Lock lock(m_clock.m_mutex);
    m_clock.m_running.erase(m_clock.m_running.iterator_to(*this));
}

bool WorkClock::Work::proceed(const op::Work& stage) {
    Runtime& runtime = m_clock.m_runtime;
    const Lock lock(m_clock.m_mutex);
    m_stage = &stage;
    m_left = stage.length;
    const ScopeExit leave([this] { m_stage = nullptr; });
    schedule(stage.resource != noNode ? std::max(runtime.now(), m_clock.m_stalledUntil[stage.resource])
                                      : runtime.now());
    while (!m_released) {
        if (stage.interruptible && m_thread.takeInterrupt()) return false;
        const Instant ends = after(m_resumes, m_left);
        const WaitEnd end = runtime.parkUnlocked(m_clock.m_mutex, ends);
        // An interrupt from this very instant came first.
        const bool interrupted = stage.interruptible && m_thread.interrupted.load(std::memory_order_relaxed);
        if (end == WaitEnd::TimedOut && after(m_resumes, m_left) <= ends && !interrupted) break;
    }
    return true;
}

void WorkClock::Work::schedule(Instant resumes) {
    m_resumes = resumes;
    m_clock.m_journal.record(event::Working{m_thread.id, m_stage->whole, m_left + m_stage->rest, resumes});
}

void WorkClock::stall(NodeId resource, Span span) {
    const Lock lock(m_mutex);
    moveStallEnd(resource, std::max(m_stalledUntil[resource], after(m_runtime.now(), span)));
}

void WorkClock::release(std::optional<GroupId> source) {
    const Lock lock(m_mutex);
    for (NodeId resource = 0; resource < std::ssize(m_stalledUntil); ++resource) {
        if (m_stalledUntil[resource] > m_runtime.now()) moveStallEnd(resource, m_runtime.now());
    }
    for (Work& work : m_running) {
        if (source && *source != work.m_group) continue;
        work.m_released = true;
        if (work.m_stage != nullptr) m_runtime.unpark(work.m_thread);
    }
}

void WorkClock::moveStallEnd(NodeId resource, Instant until) {
    const Instant now = m_runtime.now();
    m_stalledUntil[resource] = until;
    m_journal.record(event::Stalled{until}, 0, resource);
    for (Work& work : m_running) {
        if (work.m_stage == nullptr || work.m_stage->resource != resource ||
            after(work.m_resumes, work.m_left) < now)
            continue;
        work.m_left -= std::max(now - work.m_resumes, Span{});
        work.schedule(until);
        m_runtime.unpark(work.m_thread);
    }
}

}  // namespace poolscope
