#pragma once

#include "poolscope/recording/reconstruction/submission_tracker.h"

namespace poolscope::reconstruction {

/// Follows threads as they borrow and return connections. A thread of no recorded pool is shown as a proxy
/// worker of a pool without limits, for as long as it borrows.
class BorrowTracker {
public:
    BorrowTracker(Model& model, ThreadTable<JvmThread>& threads, SubmissionTracker& submissions)
        : m_model(model), m_threads(threads), m_submissions(submissions) {}

    void beginBorrow(JvmThread& thread, std::uint32_t number) {
        const int place = m_model.placeIn(m_model.topology.placeOfSet, number, true);
        if (place < 0 || thread.isSubmitting()) return;
        if (thread.currentRun() == nullptr && m_model.topology.borrowers >= 0) beginProxyTask(thread);
        TaskRun* run = thread.currentRun();
        if (run == nullptr) return;
        ConnectionLedger::ConnectionSet& set = m_model.connections[place];
        const bool waits = set.lent() + set.askers++ >= set.settings.size;
        const std::optional<CallId> call = run->callTo(place, true);
        if (call) run->noteTry(run->factsOf(*call));
        run->borrowing = {place, call, m_model.now, waits};
        if (!waits) return;
        run->stopWork();
        m_model.listener.hearOfConnections(place, event::BorrowerWaits{run->shownAs});
    }

    /// The connection is 0 if the thread got none.
    void endBorrow(JvmThread& thread, std::uint32_t connection) {
        TaskRun* run = thread.running();
        if (run == nullptr || !run->borrowing) return;
        const TaskRun::PendingBorrow borrow = *run->borrowing;
        if (connection != 0) giveBack(connection);  // If it is still lent, the record of its return was lost.
        run->borrowing.reset();
        ConnectionLedger::ConnectionSet& set = m_model.connections[borrow.set];
        --set.askers;
        // If one seemed to be free but another thread was quicker, the wait for the next is no work.
        if (!borrow.waits) run->workSince = after(run->workSince, std::max(set.lastFull - borrow.since, 0ns));
        run->stopWork();
        CallFacts* facts = borrow.call ? &run->factsOf(*borrow.call) : nullptr;
        if (facts != nullptr) ++facts->asked;
        const std::uint32_t borrowNumber = run->addBorrow(borrow.call);
        if (connection != 0) {
            run->held.push_back({connection, borrow.call, borrowNumber});
            run->noteSuccess();
            m_model.connections.lend(borrow.set, connection, thread.number, run->shownAs, facts);
        } else {
            run->task->isWhole = false;
            m_model.listener.hearOfConnections(borrow.set, event::BorrowFailed{run->shownAs});
            if (facts != nullptr) m_model.listener.callBegan(run->shownAs, *facts);
            if (facts != nullptr) run->endCall(*facts, CallOutcome::Failed, m_model.now);
        }
        if (run->workSince == endless) run->resumeWork(m_model.now);
        endProxyTaskIfDone(thread);
    }

    /// Any thread may close a connection.
    void giveBack(std::uint32_t connection) {
        const std::optional<std::uint32_t> holder = m_model.connections.takeBack(connection);
        if (!holder) return;
        JvmThread& thread = m_threads[*holder];
        for (TaskRun& run : thread.runs) {
            const auto held = std::ranges::find(run.held, connection, &TaskRun::HeldConnection::connection);
            if (held == run.held.end()) continue;
            const bool works = run.workSince != endless;
            run.stopWork();
            if (const auto call = held->call) run.add(Op::Return, *call, held->borrowNumber);
            run.held.erase(held);
            if (works) run.resumeWork(m_model.now);
        }
        endProxyTaskIfDone(thread);
    }

private:
    void beginProxyTask(JvmThread& thread) {
        std::vector<ThreadId>& idle = m_model.idleProxies;
        const TaskPtr task(new RealTask(m_model.topology.borrowers));
        m_submissions.push(thread, task, "borrowers");
        m_model.pools.decide(*task, idle.empty() ? Admission::StartExtraWorker : Admission::WakeIdleWorker);
        if (idle.empty()) {
            ++m_model.pools[task->pool].workers;
            m_model.emit(task->pool, event::WorkerStarted{idle.emplace_back(m_model.nextThread++)});
        }
        task->state = State::Handed;
        m_submissions.pop(thread, false);
        thread.runs.emplace_back(m_model, task, Runner::Worker, idle.back());
        idle.pop_back();
    }

    static void endProxyTaskIfDone(JvmThread& thread) {
        const TaskRun* run = thread.running();
        if (run == nullptr || !run->isProxy()) return;
        if (run->held.empty() && !run->borrowing && !thread.wait) thread.endRun();
    }

    Model& m_model;
    ThreadTable<JvmThread>& m_threads;
    SubmissionTracker& m_submissions;
};

}  // namespace poolscope::reconstruction
