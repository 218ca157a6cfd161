#pragma once

#include <boost/container/small_vector.hpp>

#include "poolscope/recording/reconstruction/connection_ledger.h"
#include "poolscope/recording/reconstruction/pool_tracker.h"

namespace poolscope::reconstruction {

/// The model is all that is reconstructed so far, apart from the threads.
struct Model : Context {
    PoolTracker pools{*this};
    ConnectionLedger connections{*this};
    CallerIds callers{*this};
    std::vector<ThreadId> idleProxies;  // These workers are free to stand for the next thread that borrows.
};

/// Follows one task from its start to its end, and lists its operations: work, calls, waits and loans.
class TaskRun {
public:
    struct SubmittedCall {
        TaskPtr task;
        bool isAwaited = false;
    };
    struct HeldConnection {
        std::uint32_t connection = 0;
        std::optional<CallId> call;
        std::uint32_t borrowNumber = 0;
    };
    struct PendingBorrow {
        int set = 0;
        std::optional<CallId> call;
        Instant since{};
        bool waits = false;
    };

    TaskRun(Model& model, TaskPtr toRun, Runner runner, ThreadId thread)
        : task(std::move(toRun)), shownAs(thread), m_model(model) {
        task->state = State::Running;
        task->runner = runner;
        task->thread = thread;
        task->started = model.now;
        task->beside = model.pools[task->pool].busy;
        if (isOnWorker()) ++model.pools[task->pool].busy;
        model.emit(task->pool, event::Started{task->id, thread, runner});
        resumeWork(model.now);
    }

    TaskPtr task;
    ThreadId shownAs;
    bool isLoop = false;
    Instant workSince = endless;
    std::vector<SubmittedCall> calls;
    std::vector<HeldConnection> held;
    std::optional<PendingBorrow> borrowing;

    bool isOnWorker() const { return task->runner == Runner::Worker; }
    bool isProxy() const { return task->pool == m_model.topology.borrowers; }
    CallFacts& factsOf(CallId call) const { return m_model.outline.sources[task->source].calls[call]; }

    /// Returns the task's call to this pool or set. Nothing is returned if the outline has no place for it.
    std::optional<CallId> callTo(int target, bool isLoan) const {
        if (task->source < 0) return std::nullopt;
        const auto& name = isLoan ? m_model.topology.sets[target].name : m_model.topology.pools[target].name;
        return m_model.outline.callFor(task->source, innermostCall(), isLoan, target, name);
    }

    /// What a task does while it holds a connection counts as part of that loan.
    CallId innermostCall() const {
        CallId call = task->call;
        for (const HeldConnection& each : held) call = each.call.value_or(call);
        return call;
    }

    void add(Op kind, CallId call, std::uint32_t value) { m_ops.push_back({kind, call, value}); }

    /// Returns the number of this borrow within the task.
    std::uint32_t addBorrow(std::optional<CallId> call) {
        if (call) add(Op::Borrow, *call, m_borrows);
        return call ? m_borrows++ : m_borrows;
    }

    void addAwait(const TaskPtr& callee, Span timeout) {
        insertAwait(*std::ranges::find(calls, callee, &SubmittedCall::task), timeout, m_ops.size());
    }

    /// The wait counts as work until the task's end shows which calls it was for.
    void addIndirectWait(Instant since, Span timeout) {
        m_indirectWaits.push_back({m_ops.size(), calls.size(), since, m_model.now, timeout});
        addWork(since);
    }

    void stopWork() {
        if (workSince == endless) return;
        addWork(std::exchange(workSince, endless));
        m_model.listener.stopsWork(shownAs);
    }

    void resumeWork(Instant since) {
        workSince = std::min({workSince, since, m_model.now});
        m_model.listener.beginsWork(shownAs);
    }

    /// What a task tries next shows how it takes a failure.
    void noteTry(CallFacts& call) {
        constexpr int mostRetries = 10;  // A task that tries more often is polling.
        if (m_lastFailed == nullptr || m_hasGoneOn) return;
        if (m_lastFailed != &call) {
            m_hasGoneOn = true;
            ++m_lastFailed->wentOn;
        } else if (m_failuresInRow > 0) {
            call.triedAgain += m_failuresInRow == 1 ? 1 : 0;
            call.mostRetries = std::clamp(m_failuresInRow, call.mostRetries, mostRetries);
        }
    }

    void noteSuccess() { m_failuresInRow = 0; }

    void endCall(CallFacts& call, CallOutcome outcome, Instant workResumes) {
        if (outcome == CallOutcome::Succeeded) noteSuccess();
        if (outcome == CallOutcome::Failed) {
            m_failuresInRow = std::exchange(m_lastFailed, &call) == &call ? m_failuresInRow + 1 : 1;
            m_hasGoneOn = false;
            if (m_failuresInRow == 1) ++call.failed;
            if (m_failuresInRow <= call.retries()) outcome = CallOutcome::WillRetry;
        }
        m_model.listener.callEnded(shownAs, call, outcome);
        resumeWork(workResumes);
    }

    void end() {
        constexpr Span promptly = 20ms;  // A task that runs on for longer has ignored its interrupt.
        stopWork();
        for (const HeldConnection& each : held) m_model.connections.leak(each.connection);
        const bool ignored = task->interruptedAt <= m_model.now - promptly;
        if (task->facts != nullptr && ignored) ++task->facts->ignoredInterrupt;
        if (task->threw && m_lastFailed != nullptr && !m_hasGoneOn) ++m_lastFailed->failedToo;
        PoolTracker::Pool& pool = m_model.pools[task->pool];
        if (isOnWorker()) --pool.busy;
        pool.done.addEnded(m_model.now - task->started);
        const Fate own = task->threw ? Fate::Failed : Fate::Completed;
        m_model.pools.close(*task, task->interruptedAt != endless && !ignored ? Fate::Interrupted : own);
        report();
        if (isProxy()) m_model.idleProxies.push_back(shownAs);
        if (isProxy()) m_model.emit(task->pool, event::WorkerIdle{shownAs, endless});
    }

    /// Gives the operations to the listener, and adds those of a whole task to the outline.
    void report() {
        resolveIndirectWaits();
        if (task->fate == Fate::Failed && task->isWhole) add(Op::Fail, task->call, 0);
        m_model.listener.ran(*task, {m_ops.data(), m_ops.size()});
        if (task->facts == nullptr || !task->isWhole) return;
        ++task->facts->done;
        for (const RecordedOp& op : m_ops) {
            CallFacts& facts = op.call == task->call ? *task->facts : factsOf(op.call);
            if (op.kind == Op::Work) facts.workSeconds += op.value * 1e-6;
            if (op.kind == Op::Submit || op.kind == Op::Borrow) ++facts.made;
            if (op.kind == Op::Borrow) ++facts.done;
        }
    }

private:
    /// It was a wait on a latch, or on a future made from others, and so may have been for any of the calls.
    struct IndirectWait {
        std::size_t op = 0;
        std::size_t callsMade = 0;
        Instant since{};
        Instant until{};
        Span timeout = endless;
    };

    static std::uint32_t microsecondsIn(Span span) {
        const std::int64_t count = std::chrono::round<std::chrono::microseconds>(span).count();
        return static_cast<std::uint32_t>(std::clamp<std::int64_t>(count, 0, UINT32_MAX));
    }

    void addWork(Instant since) { add(Op::Work, innermostCall(), microsecondsIn(m_model.now - since)); }

    void insertAwait(SubmittedCall& call, Span timeout, std::size_t op) {
        call.isAwaited = true;
        call.task->facts->addWait(timeout);
        const auto number = static_cast<std::uint32_t>(&call - calls.data());
        m_ops.insert(m_ops.nth(op), {Op::Await, call.task->call, number});
    }

    /// Such a wait was for the calls that had ended by its end. If none of them ended just then, it was for
    /// something else, and stays work.
    void resolveIndirectWaits() {
        constexpr Span lapse = 10ms;  // A task wakes its caller up to this long before it ends.
        std::size_t inserted = 0;
        for (const IndirectWait& wait : m_indirectWaits) {
            std::vector<SubmittedCall*> done;
            Instant last = wait.since;
            for (SubmittedCall& call : std::span(calls).first(wait.callsMade)) {
                const Instant ended = call.task->state == State::Running ? m_model.now : call.task->ended;
                if (call.isAwaited || (ended > wait.until + lapse && !call.task->timedOut)) continue;
                done.push_back(&call);
                last = std::max(last, std::min(ended, wait.until));
            }
            if (done.empty() || wait.until - last > 2 * lapse) continue;
            m_ops[wait.op + inserted].value = microsecondsIn(wait.until - last);
            for (SubmittedCall* call : done) insertAwait(*call, wait.timeout, wait.op + inserted++);
        }
    }

    Model& m_model;
    boost::container::small_vector<RecordedOp, 2> m_ops;
    std::vector<IndirectWait> m_indirectWaits;
    std::uint32_t m_borrows = 0;
    CallFacts* m_lastFailed = nullptr;
    int m_failuresInRow = 0;
    bool m_hasGoneOn = false;
};

}  // namespace poolscope::reconstruction
