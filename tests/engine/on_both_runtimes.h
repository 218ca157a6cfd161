#pragma once

#include <gmock/gmock.h>

#include "poolscope/pool/executor.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::test {

using namespace std::chrono_literals;

/// Holds threads until it is opened, so that no test depends on how long anything takes.
class Gate {
public:
    explicit Gate(Runtime& runtime) : m_runtime(runtime), m_mutex(runtime.threading()) {}

    /// Throws `Interrupted`, if it heeds interrupts.
    void pass(Interrupts interrupts = Interrupts::Ignored) {
        const Lock lock(m_mutex);
        m_waiters.push_back(&m_runtime.current());
        const WaitEnd end = m_runtime.waitFor(m_open, m_mutex, endless, interrupts);
        std::erase(m_waiters, &m_runtime.current());
        if (end == WaitEnd::Interrupted) throw Interrupted();
    }

    void open() {
        const Lock lock(m_mutex);
        m_open = true;
        for (Thread* waiter : m_waiters) m_runtime.unpark(*waiter);
    }

private:
    Runtime& m_runtime;
    Mutex m_mutex;
    std::vector<Thread*> m_waiters;
    bool m_open = false;
};

/// Opens a gate on the first event of one kind.
template <class Event>
class Awaited final : public PoolListener {
public:
    explicit Awaited(Runtime& runtime) : m_gate(runtime) {}

    void onEvent(Instant /*at*/, const PoolEvent& event) override {
        if (std::holds_alternative<Event>(event)) m_gate.open();
    }
    void wait() { m_gate.pass(); }

private:
    Gate m_gate;
};

class OnBothRuntimes : public testing::TestWithParam<Threading> {
    std::unique_ptr<Runtime> m_runtime = GetParam() == Threading::Parallel
                                             ? std::unique_ptr<Runtime>(new ThreadRuntime)
                                             : std::make_unique<VirtualRuntime>();

protected:
    /// Submits a task that stays on its thread until `release` opens, and returns once it has started.
    Future<void> occupy(Executor& pool, Interrupts interrupts = Interrupts::Ignored) {
        const auto started = std::make_shared<Gate>(runtime);
        Future<void> future = pool.submit([this, started, interrupts] {
            started->open();
            release.pass(interrupts);
        });
        started->pass();
        return future;
    }

    Runtime& runtime = *m_runtime;
    Gate release{runtime};
};

}  // namespace poolscope::test

#define TEST_ON_BOTH_RUNTIMES(Suite)                                             \
    INSTANTIATE_TEST_SUITE_P(                                                    \
        On, Suite, testing::Values(Threading::Cooperative, Threading::Parallel), \
        [](const auto& each) { return each.param == Threading::Parallel ? "Threads" : "Fibers"; })
