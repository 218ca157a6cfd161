#include "poolscope/run/caller_group.h"
#include "poolscope/run/source.h"
#include "poolscope/runtime/scope_exit.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {
namespace {

/// A huge burst is handed over in parts, so that what the callers keep up with never has to be stored.
constexpr int arrivalsPerTurn = 4096;

class OpenSource final : public Source {
public:
    OpenSource(World& world, const SourcePlan& plan)
        : m_runtime(world.runtime),
          m_start(plan.entry.start),
          m_stop(plan.entry.stop),
          m_callersMayHang(plan.callersMayHang),
          m_callers(world, plan.id, Origin::Source, m_stop),
          m_mutex(m_runtime.threading()),
          m_load(plan.load),
          m_gaps(plan.seed, plan.id, Random::Purpose::Gaps),
          m_jobs(plan.seed, plan.id, world.calls, plan.load),
          m_left(plan.entry.count.value_or(std::numeric_limits<std::int64_t>::max())) {}

    void start() override {
        const Lock lock(m_mutex);
        m_started = true;
        m_callers.setCallers(m_load.callers);
        drawPendingGap(Instant{});
        m_runtime.spawn(Role::Arrivals, [this] { keepTime(); });
    }

    void change(const LoadKeys& keys, const Load& load) override {
        const Lock lock(m_mutex);
        m_load = load;
        m_jobs.planFor(load);
        if (!m_started) return;
        if (keys.callers) m_callers.setCallers(load.callers);
        if (keys.rate) drawPendingGap(m_runtime.now());
        if (keys.rate && m_thread != nullptr) m_runtime.unpark(*m_thread);
    }

    Instant nextUsefulArrival() override {
        const Lock lock(m_mutex);
        return m_callersMayHang && m_left > 0 && m_next < m_stop && m_callers.hasFreeCaller() ? m_next
                                                                                              : endless;
    }

private:
    Span gap() POOLSCOPE_REQUIRES(m_mutex) {
        if (m_load.pace == Pace::Every) return m_load.every;
        return m_load.rate > 0 ? fromSeconds(m_gaps.exponential() / m_load.rate) : endless;
    }

    Instant nextAfter(Instant last) POOLSCOPE_REQUIRES(m_mutex) {
        if (m_load.trace) {
            const std::vector<Request>& requests = m_load.trace->data->requests;
            return m_sent < requests.size() ? playedAt(*m_load.trace, m_start, requests[m_sent].at) : endless;
        }
        return m_load.pattern ? afterGap(*m_load.pattern, last, gap()) : after(last, gap());
    }

    void drawPendingGap(Instant now) POOLSCOPE_REQUIRES(m_mutex) {
        const bool firstAtStart = m_load.pace == Pace::Every && m_load.every != endless && now <= m_start;
        m_next = firstAtStart ? m_start : nextAfter(std::max(now, m_start));
    }

    void keepTime() {
        noteThread(&m_runtime.current());
        const ScopeExit leave([this] { noteThread(nullptr); });
        if (m_callersMayHang) {
            for (Instant next = arrive(); next != Runtime::lastTick; next = arrive())
                m_runtime.park(next, Timer::Background);
        } else {
            m_runtime.repeat([this] { return arrive(); });
        }
    }

    void noteThread(Thread* thread) {
        const Lock lock(m_mutex);
        m_thread = thread;
    }

    /// Hands the callers what is due, and returns when more will be.
    Instant arrive() {
        Instant due{};
        {
            const Lock lock(m_mutex);
            m_thread->role = Role::Arrivals;
            for (int arrived = 0;; ++arrived) {
                if (m_left <= 0) return Runtime::lastTick;
                due = m_next < m_stop ? m_next : endless;  // A new rate may yet bring it forward.
                if (due > m_runtime.now()) break;
                if (arrived == arrivalsPerTurn) {
                    m_thread->role = Role::Caller;  // This lets the callers go first, just this once.
                    break;
                }
                handOver(due);
            }
        }
        return due;
    }

    void handOver(Instant due) POOLSCOPE_REQUIRES(m_mutex) {
        --m_left;
        m_jobs.draw(m_load, m_sent++, m_arrival.job);
        m_arrival.due = due;
        m_next = nextAfter(due);
        if (m_next > m_runtime.now()) {
            m_callers.addLone(m_arrival);
        } else {
            m_callers.add(m_arrival);
        }
    }

    Runtime& m_runtime;
    Instant m_start;
    Instant m_stop;
    bool m_callersMayHang;
    CallerGroup m_callers;
    Mutex m_mutex;
    Load m_load POOLSCOPE_GUARDED_BY(m_mutex);
    Random m_gaps POOLSCOPE_GUARDED_BY(m_mutex);
    JobStream m_jobs POOLSCOPE_GUARDED_BY(m_mutex);
    Arrival m_arrival POOLSCOPE_GUARDED_BY(m_mutex);
    std::int64_t m_left POOLSCOPE_GUARDED_BY(m_mutex);
    std::size_t m_sent POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    Instant m_next POOLSCOPE_GUARDED_BY(m_mutex) = endless;
    Thread* m_thread POOLSCOPE_GUARDED_BY(m_mutex) = nullptr;
    bool m_started POOLSCOPE_GUARDED_BY(m_mutex) = false;
};

}  // namespace

std::unique_ptr<Source> makeOpenSource(World& world, const SourcePlan& plan) {
    return std::make_unique<OpenSource>(world, plan);
}

}  // namespace poolscope
