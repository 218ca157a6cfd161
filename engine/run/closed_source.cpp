#include <list>

#include "poolscope/run/roster.h"
#include "poolscope/run/source.h"
#include "poolscope/runtime/scope_exit.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {
namespace {

/// The clients of a trace go on for as long as the real ones did.
Instant stopOf(const SourcePlan& plan) {
    const std::optional<TraceKeys>& trace = plan.load.trace;
    if (!trace) return plan.entry.stop;
    return std::min(plan.entry.stop, playedAt(*trace, plan.entry.start, trace->data->length()));
}

class ClosedSource final : public Source {
public:
    ClosedSource(World& world, const SourcePlan& plan)
        : m_world(world),
          m_id(plan.id),
          m_start(plan.entry.start),
          m_stop(stopOf(plan)),
          m_mutex(world.runtime.threading()),
          m_load(plan.load),
          m_pauses(plan.seed, plan.id, Random::Purpose::Gaps),
          m_jobs(plan.seed, plan.id, world.calls, plan.load),
          m_left(plan.entry.count.value_or(std::numeric_limits<std::int64_t>::max())) {}

    void start() override {
        const Lock lock(m_mutex);
        m_started = true;
        staff();
    }

    void change(const LoadKeys& keys, const Load& load) override {
        const Lock lock(m_mutex);
        m_load = load;
        m_jobs.planFor(load);
        if (m_started && keys.callers) staff();
    }

private:
    void staff() POOLSCOPE_REQUIRES(m_mutex) {
        m_roster.want(m_load.trace ? m_load.tracedClients() : m_load.callers);
        wakeThinkers();
        while (const std::optional<int> number = m_roster.fillVacancy()) {
            const ThreadId thread = m_world.runtime.spawn(Role::Caller, [this, own = *number] { loop(own); });
            m_world.journal.record(event::CallerJoined{thread, m_id, *number});
        }
    }

    void wakeThinkers() POOLSCOPE_REQUIRES(m_mutex) {
        for (Thread* thinker : m_thinkers) m_world.runtime.unpark(*thinker);
    }

    /// Returns false if the caller is to leave instead of submitting.
    bool thinkUntil(Instant due, int number) POOLSCOPE_REQUIRES(m_mutex) {
        if (due >= m_stop || m_left == 0) return false;
        Runtime& runtime = m_world.runtime;
        const auto place = m_thinkers.insert(m_thinkers.end(), &runtime.current());
        const ScopeExit leave([&] {
            m_mutex.assertHeld();
            m_thinkers.erase(place);
        });
        m_world.journal.record(event::Thinking{runtime.current().id, due});
        while (m_left > 0 && !m_roster.dismisses(number)) {
            if (runtime.now() >= due) return true;
            runtime.parkUnlocked(m_mutex, due);
        }
        return false;
    }

    Job nextJob() POOLSCOPE_REQUIRES(m_mutex) {
        Job job;
        m_jobs.draw(m_load, m_load.trace ? m_sent++ % m_load.trace->data->requests.size() : 0, job);
        return job;
    }

    Span nextPause() POOLSCOPE_REQUIRES(m_mutex) {
        constexpr Span roundTrip = std::chrono::microseconds(100);  // Not even a refusal comes back sooner.
        return m_load.trace ? std::max(m_load.trace->pause, roundTrip)
                            : std::max(m_pauses.draw(m_load.think), Span(1));
    }

    void loop(int number) {
        Runtime& runtime = m_world.runtime;
        const Lock lock(m_mutex);
        Instant due = std::max(m_start, runtime.now());
        while (thinkUntil(due, number)) {
            if (--m_left == 0) wakeThinkers();
            const Arrival arrival{nextJob(), due};
            const Span pause = nextPause();
            m_world.journal.record(event::Arrived{m_id}, arrival.job.pool);
            const Unlock unlocked(m_mutex);
            m_world.send(arrival, Origin::Source, m_stop);
            runtime.settle();
            due = after(runtime.now(), pause);
        }
        m_world.journal.record(event::CallerLeft{runtime.current().id});
    }

    World& m_world;
    GroupId m_id;
    Instant m_start;
    Instant m_stop;
    Mutex m_mutex;
    Load m_load POOLSCOPE_GUARDED_BY(m_mutex);
    Random m_pauses POOLSCOPE_GUARDED_BY(m_mutex);
    JobStream m_jobs POOLSCOPE_GUARDED_BY(m_mutex);
    std::int64_t m_left POOLSCOPE_GUARDED_BY(m_mutex);
    std::size_t m_sent POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    Roster m_roster POOLSCOPE_GUARDED_BY(m_mutex);
    std::list<Thread*> m_thinkers POOLSCOPE_GUARDED_BY(m_mutex);
    bool m_started POOLSCOPE_GUARDED_BY(m_mutex) = false;
};

}  // namespace

std::unique_ptr<Source> makeClosedSource(World& world, const SourcePlan& plan) {
    return std::make_unique<ClosedSource>(world, plan);
}

}  // namespace poolscope
