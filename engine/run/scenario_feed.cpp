#include "poolscope/run/scenario_feed.h"

#include <cmath>
#include <utility>

#include "poolscope/run/run.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope {

namespace {

using namespace std::chrono_literals;

template <class KindOfRuntime>
class ScenarioFeed : public Feed, protected Pacing, Steering {
public:
    ScenarioFeed(Scenario scenario, const auto& options)
        : runtime(options), m_scenario(std::move(scenario)) {}

    const Scenario& scenario() const final { return m_scenario; }
    Instant flush(Deadline deadline) final { return m_run->flush(deadline); }
    Limit limitReached() const final { return m_run->limitReached(); }
    Pacing* pacing() final { return this; }
    Steering* steering() final { return this; }

protected:
    void begin(EventSink sink, Delivery delivery) {
        m_run = std::make_unique<Run>(runtime, m_scenario, std::move(sink), delivery);
    }

    KindOfRuntime runtime;

private:
    Instant nextMoment() const final { return runtime.nextTimer(); }
    Instant post(Change change) final { return m_run->post(std::move(change)); }
    Instant post(TaskEntry task, int count) final { return m_run->post(std::move(task), count); }
    Scenario recorded() const final { return m_run->recorded(); }

    Scenario m_scenario;
    std::unique_ptr<Run> m_run;  // This is declared after the runtime, because it uses the runtime.
};

/// Real threads keep their own time, so a frame only has to tell them how far they may go.
class RealFeed final : public ScenarioFeed<ThreadRuntime> {
public:
    explicit RealFeed(Scenario scenario)
        : ScenarioFeed(std::move(scenario), ThreadRuntimeOptions{limit::realThreads, Instant{}}) {}

    Clock clock() const override { return Clock::Real; }
    void start(EventSink sink) override { begin(std::move(sink), Delivery::OnRequestOnly); }

private:
    bool play(Span elapsed, double speed, Instant horizon, Deadline /*deadline*/) override {
        if (std::exchange(m_speed, speed) != speed) runtime.setSpeed(speed);
        if (std::exchange(m_horizon, horizon) != horizon) runtime.flowTo(horizon);
        const Instant next = runtime.nextTimer();

        const ThreadRuntime::Sleep sleep = runtime.takeSleep();
        const double kept = std::exp(-toSeconds(elapsed) / secondsRemembered);
        m_planned = m_planned * kept + toSeconds(sleep.planned);
        m_overslept = m_overslept * kept + toSeconds(sleep.overslept);
        return next >= runtime.now() - fromSeconds(0.25 * speed) &&
               m_overslept <= tolerableOversleep * m_planned;
    }

    void pause() override {
        m_horizon = Instant{};
        runtime.flowTo(m_horizon);
    }

    bool jumpTo(Instant target, Deadline /*deadline*/) override {
        runtime.skipTo(target);
        return true;
    }

    static constexpr double tolerableOversleep = 0.05;  // Oversleeping makes the work that much longer.
    static constexpr double secondsRemembered = 2;

    double m_planned = 0;
    double m_overslept = 0;
    double m_speed = 1;
    Instant m_horizon{};
};

/// Fibers run on the thread that paces them. So they stop at its deadline, even within one crowded instant.
class VirtualFeed final : public ScenarioFeed<VirtualRuntime> {
public:
    VirtualFeed(Scenario scenario, int threads)
        : ScenarioFeed(std::move(scenario), VirtualRuntimeOptions{.threadLimit = threads}) {}

    Clock clock() const override { return Clock::Virtual; }

    void start(EventSink sink) override {
        const auto take = [this, onward = std::move(sink)](const Batch& batch) {
            onward(batch);
            if (m_deadline == noDeadline || Deadline::clock::now() <= m_deadline) return;
            m_wasCut = true;
            runtime.cutShort();
        };
        begin(take, Delivery::AlsoWhenFull);
    }

private:
    /// Stops between two instants if it can, well before the deadline would stop it within one.
    bool play(Span elapsed, double speed, Instant horizon, Deadline deadline) override {
        constexpr Span frameBudget = 12ms;
        const Instant target =
            std::min(after(runtime.now(), fromSeconds(toSeconds(elapsed) * speed)), horizon);
        const auto began = Deadline::clock::now();
        do {
            const auto before = Deadline::clock::now();
            const Span slice = std::clamp(target - runtime.now(), Span{}, m_slice);
            if (before - began > frameBudget || !jumpTo(runtime.now() + slice, deadline)) return false;
            m_slice = Deadline::clock::now() - before < frameBudget / 8 ? std::max(m_slice, slice * 2)
                                                                        : slice / 2 + 1us;
        } while (runtime.now() < target && !runtime.halted());
        return true;
    }

    void pause() override {}

    bool jumpTo(Instant target, Deadline deadline) override {
        m_deadline = deadline;
        m_wasCut = false;
        runtime.advanceTo(target);
        m_deadline = noDeadline;
        return !m_wasCut;
    }

    Span m_slice = 10us;
    Deadline m_deadline = noDeadline;
    bool m_wasCut = false;
};

}  // namespace

std::unique_ptr<Feed> makeScenarioFeed(Scenario scenario, Clock clock, int virtualThreads) {
    if (clock == Clock::Real) return std::make_unique<RealFeed>(std::move(scenario));
    return std::make_unique<VirtualFeed>(std::move(scenario), virtualThreads);
}

}  // namespace poolscope
