#include "poolscope/run/caller_group.h"

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {
namespace {

/// Up to this many callers get their threads at once, so that a small group visibly takes turns.
constexpr int hiredAtOnce = 16;

}  // namespace

CallerGroup::CallerGroup(World& world, GroupId id, Origin origin, Instant stop)
    : m_world(world), m_id(id), m_origin(origin), m_stop(stop), m_mutex(world.runtime.threading()) {}

void CallerGroup::setCallers(int callers) {
    const Lock lock(m_mutex);
    m_roster.want(callers);
    while (!m_idle.empty()) callOne();  // This lets the callers that are no longer wanted leave.
    const auto needed = std::max<std::ptrdiff_t>(hiredAtOnce - m_threads, std::ssize(m_backlog));
    for (std::ptrdiff_t count = 0; count < std::min<std::ptrdiff_t>(needed, callers); ++count) hire();
}

void CallerGroup::add(const Arrival& arrival) {
    const Lock lock(m_mutex);
    m_backlog.push_back(arrival);
    if (!arrival.job.isEarlier) m_world.journal.record(event::Arrived{m_id}, arrival.job.pool);
    if (!m_idle.empty()) {
        callOne();
    } else if (m_starting < std::ssize(m_backlog)) {
        hire();
    }
}

void CallerGroup::addLone(const Arrival& arrival) {
    const auto send = [&] {
        m_mutex.assertHeld();
        m_world.journal.record(event::Arrived{m_id}, arrival.job.pool);
        if (m_idle.size() > 1) m_idle.splice(m_idle.end(), m_idle, m_idle.begin());
        m_world.sendWithoutWaiting(arrival, m_origin);
    };
    {
        const Lock lock(m_mutex);
        if (!m_idle.empty() && m_backlog.empty() && !m_world.mayHold(arrival.job) &&
            m_world.runtime.tryAs(*m_idle.front().thread, send))
            return;
    }
    add(arrival);
}

bool CallerGroup::hasFreeCaller() const {
    const Lock lock(m_mutex);
    return !m_idle.empty() || m_starting > 0 || m_threads < m_roster.wanted();
}

void CallerGroup::hire() {
    const std::optional<int> number = m_roster.fillVacancy();
    if (!number) return;
    const ThreadId thread = m_world.runtime.spawn(Role::Caller, [this, own = *number] { serve(own); });
    m_world.journal.record(event::CallerJoined{thread, m_id, *number});
    ++m_threads;
    ++m_starting;
}

void CallerGroup::callOne() {
    Caller& caller = m_idle.front();
    m_idle.pop_front();
    caller.called = true;
    m_world.runtime.unpark(*caller.thread);
}

void CallerGroup::serve(int number) {
    Caller self;
    self.thread = &m_world.runtime.current();
    const Lock lock(m_mutex);
    --m_starting;
    const ScopeExit leave([&] {
        m_mutex.assertHeld();
        if (!self.called) m_idle.erase(m_idle.iterator_to(self));
    });
    while (!m_roster.dismisses(number)) {
        if (m_backlog.empty()) {
            self.called = false;
            m_idle.push_back(self);
            m_world.runtime.waitFor(self.called, m_mutex, endless, Interrupts::Ignored);
            continue;
        }
        const Arrival next = m_backlog.front();
        m_backlog.pop_front();
        {
            const Unlock unlocked(m_mutex);
            m_world.send(next, m_origin, m_stop);
        }
        if (m_backlog.empty()) continue;
        const Unlock unlocked(m_mutex);
        m_world.runtime.settle();
    }
    --m_threads;
    m_world.journal.record(event::CallerLeft{self.thread->id});
}

}  // namespace poolscope
