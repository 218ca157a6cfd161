#include "poolscope/pool/ledger.h"

#include <algorithm>

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

void Ledger::readClock() const {
    m_reading = m_runtime.now();
    m_readInHold = m_mutex.holdNumber();
}

void Ledger::open(Task& task) {
    if (task.m_submitted) throw std::invalid_argument("a task can be submitted only once");
    task.m_submitted = true;
    if (task.m_options.id == noTask) task.m_options.id = m_nextId++;
    if (!isHeard()) return;
    if (task.m_options.due == endless) task.m_options.due = now();
    report(event::Submitted{task.id(), m_runtime.current().id});
}

Fate Ledger::runWork(Task& task, std::exception_ptr& error) {
    try {
        return task.run();
    } catch (const Abandoned&) {
        throw;
    } catch (const Interrupted&) {
        error = std::current_exception();
        return Fate::Interrupted;
    } catch (...) {
        error = std::current_exception();
        return Fate::Failed;
    }
}

void Ledger::run(Task& task, Runner runner, Thread& self, TaskPtr spent) {
    m_mutex.assertHeld();
    if (task.m_fate != Fate::Unfinished) {
        const Unlock unlocked(m_mutex);
        spent.reset();
        return;
    }
    task.m_thread = &self;
    task.m_runner = runner;
    const ScopeExit forgetThread([&task] { task.m_thread = nullptr; });
    if (isHeard()) task.m_started = now();
    report(event::Started{task.id(), self.id, runner});
    Fate fate{};
    std::exception_ptr error;
    {
        const Unlock unlocked(m_mutex);
        spent.reset();
        fate = runWork(task, error);
        task.dropWork();
    }
    task.m_error = std::move(error);
    seal(task, fate);
}

bool Ledger::seal(Task& task, Fate fate) {
    if (task.m_fate != Fate::Unfinished) return false;
    task.m_fate = fate;
    const ThreadId thread = task.m_thread != nullptr ? task.m_thread->id : 0;
    report(event::Ended{task.id(), task.m_options.due, task.m_started, thread, fate, task.m_runner,
                        task.m_timedOut});
    if (!isSilent(fate)) answer(task);
    return true;
}

void Ledger::drop(Task& task, Fate fate) {
    m_mutex.assertHeld();
    if (!seal(task, fate)) return;
    const Unlock unlocked(m_mutex);
    task.dropWork();
}

void Ledger::park(Task& task) {
    task.m_fate = Fate::Compensated;
    report(event::Parked{task.id()});
}

void Ledger::unpark(Task& task) {
    task.m_fate = Fate::Unfinished;
    report(event::Unparked{task.id()});
}

bool Ledger::cancel(Task& task, bool interrupt) {
    if (task.m_answered) return false;
    task.m_cancelled = true;
    report(event::CancelAsked{task.id(), task.m_thread != nullptr ? task.m_thread->id : 0, interrupt,
                              task.m_queued});
    answer(task);
    if (task.m_thread == nullptr) {
        drop(task, Fate::Cancelled);
    } else if (interrupt) {
        m_runtime.interrupt(*task.m_thread);
    }
    return true;
}

WaitEnd Ledger::await(Task& task, Instant deadline, Interrupts interrupts) {
    m_mutex.assertHeld();
    if (task.m_answered) return WaitEnd::Woken;
    Thread& self = m_runtime.current();
    task.m_waiters.push_back(&self);
    const ScopeExit leave([&] { std::erase(task.m_waiters, &self); });
    report(event::HeldUp{task.id(), deadline, self.id, Hold::Awaiting, isSilent(task.m_fate)});
    const WaitEnd end = m_runtime.waitFor(task.m_answered, m_mutex, deadline, interrupts);
    if (end == WaitEnd::TimedOut) task.m_timedOut = true;
    report(event::Resumed{task.id(), self.id, Hold::Awaiting, end, isSilent(task.m_fate)});
    return end;
}

void Ledger::answer(Task& task) {
    task.m_answered = true;
    for (Thread* waiter : task.m_waiters) m_runtime.unpark(*waiter);
}

}  // namespace poolscope
