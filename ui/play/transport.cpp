#include "poolscope/ui/play/transport.h"

#include <cmath>
#include <utility>

#include "poolscope/runtime/scope_exit.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

/// Real threads keep their own time, so a frame only has to renew their leave to go on.
class RealTransport final : public Transport {
public:
    PacedRuntime& runtime() override { return m_runtime; }
    Delivery delivery() const override { return Delivery::OnRequestOnly; }
    void begin() override { jumpTo(Instant{}); }

    bool play(Span elapsed, double speed, Instant horizon) override {
        if (std::exchange(m_speed, speed) != speed) m_runtime.setSpeed(speed);
        if (std::exchange(m_horizon, horizon) != horizon) m_runtime.flowTo(horizon);
        const Instant next = m_runtime.nextTimer();
        const ThreadRuntime::Sleep sleep = m_runtime.takeSleep();
        const double kept = std::exp(-toSeconds(elapsed) / secondsRemembered);
        m_planned = m_planned * kept + toSeconds(sleep.planned);
        m_overslept = m_overslept * kept + toSeconds(sleep.overslept);
        return next >= m_runtime.now() - fromSeconds(0.25 * speed) &&
               m_overslept <= tolerableOversleep * m_planned;
    }

    void pause() override {
        m_horizon = Instant{};
        m_runtime.flowTo(m_horizon);
    }

    void jumpTo(Instant target) override { m_runtime.skipTo(target); }

private:
    static constexpr double tolerableOversleep = 0.05;  // it makes the work that much longer
    static constexpr double secondsRemembered = 2;

    ThreadRuntime m_runtime{{limit::realThreads, Instant{}}};
    double m_planned = 0;
    double m_overslept = 0;
    double m_speed = 1;
    Instant m_horizon{};
};

/// Fibers run on the window's own thread, so each frame gives them a budget and lets the clock lag if need
/// be.
class VirtualTransport final : public Transport {
public:
    PacedRuntime& runtime() override { return m_runtime; }
    Delivery delivery() const override { return Delivery::AlsoWhenFull; }
    void begin() override { play({}, 1, endless); }

    bool play(Span elapsed, double speed, Instant horizon) override {
        const Instant target =
            std::min(after(m_runtime.now(), fromSeconds(toSeconds(elapsed) * speed)), horizon);
        const auto began = Steady::now();
        m_cutShortAt = began + longestFrame;
        const ScopeExit noLimit([this] { m_cutShortAt = Steady::time_point::max(); });
        do {
            const auto before = Steady::now();
            if (before - began > frameBudget) return false;
            const Span slice = std::clamp(target - m_runtime.now(), Span{}, m_slice);
            m_runtime.advanceTo(m_runtime.now() + slice);
            m_slice =
                Steady::now() - before < frameBudget / 8 ? std::max(m_slice, slice * 2) : slice / 2 + 1us;
        } while (m_runtime.now() < target && !m_runtime.halted());
        return Steady::now() <= m_cutShortAt;
    }

    void pause() override {}
    void noteProgress() override {
        if (Steady::now() > m_cutShortAt) m_runtime.cutShort();
    }
    void jumpTo(Instant target) override { m_runtime.advanceTo(target); }

private:
    using Steady = std::chrono::steady_clock;
    static constexpr Span longestFrame = 100ms;
    static constexpr Span frameBudget = 12ms;

    VirtualRuntime m_runtime{{.threadLimit = limit::virtualThreads}};
    Span m_slice = 10us;
    Steady::time_point m_cutShortAt = Steady::time_point::max();
};

}  // namespace

std::unique_ptr<Transport> makeTransport(Clock clock) {
    if (clock == Clock::Real) return std::make_unique<RealTransport>();
    return std::make_unique<VirtualTransport>();
}

}  // namespace poolscope::ui
