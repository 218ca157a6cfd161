// The part of Narrator that follows the connections.
#include "poolscope/recording/event_reconstructor.h"

namespace poolscope {

void EventReconstructor::changeConnections(const Record& record) {
    const int set = placeOf(m_topology.placeOfSet, record.numbers[0]);
    if (set < 0 || m_sets[set].slots == 0) return;  // the cast has what it began with
    const ObjectPoolSettings now = connectionSettingsIn(record);
    if (std::exchange(m_sets[set].settings, now) != now) m_listener.connectionsChanged(set, now);
}

/// A thread of no recorded pool is shown as a worker of one without limits, for as long as it borrows.
void EventReconstructor::standInAsWorker(Thread& thread) {
    const int pool = m_topology.borrowers;
    offer(thread, {.pool = pool}, "borrowers");
    const TaskPtr task = thread.levels.back().task;
    decide(*task, m_idleStandIns.empty() ? Admission::StartExtraWorker : Admission::WakeIdleWorker,
           countsOf(pool));
    if (m_idleStandIns.empty()) {
        ++m_pools[pool].workers;
        m_listener.hear(pool, event::WorkerStarted{m_idleStandIns.emplace_back(m_nextThread++)});
    }
    task->state = State::Handed;
    endOffer(thread, false);
    const ThreadId standIn = m_idleStandIns.back();
    m_idleStandIns.pop_back();
    beginRun(thread, task, Runner::Worker, standIn);
}

void EventReconstructor::endStandIn(Thread& thread) {
    const Level& run = thread.levels.back();
    if (run.runs && run.task->pool == m_topology.borrowers && run.loans.empty() && !run.borrowing &&
        !thread.wait)
        endRun(thread);
}

void EventReconstructor::beginBorrow(Thread& thread, int set) {
    if (set < 0 || (!thread.levels.empty() && !thread.levels.back().runs)) return;
    if (runOf(thread) == nullptr && m_topology.borrowers >= 0) standInAsWorker(thread);
    Level* run = runOf(thread);
    if (run == nullptr) return;
    Set& own = m_sets[set];
    Borrowing borrowing{.set = set, .since = m_now, .waits = own.lent() + own.askers++ >= own.settings.size};
    if (run->task->source >= 0)
        borrowing.call =
            m_outline.callFor(run->task->source, innermostCall(*run), true, set, m_topology.sets[set].name);
    if (borrowing.call) noteTry(*run, factsOf(*run, *borrowing.call));
    if (borrowing.waits) {
        stopWork(*run);

        m_listener.hearOfConnections(set, event::BorrowerWaits{run->shownAs});
    }
    run->borrowing = borrowing;
}

void EventReconstructor::endBorrow(Thread& thread, std::uint32_t connection) {
    if (thread.levels.empty() || !thread.levels.back().borrowing) return;
    if (connection != 0) giveBack(connection);  // if that hash is taken, its return was lost
    Level& run = thread.levels.back();
    const Borrowing borrowing = std::exchange(run.borrowing, std::nullopt).value_or(Borrowing{});
    Set& set = m_sets[borrowing.set];
    CallFacts* facts = borrowing.call ? &factsOf(run, *borrowing.call) : nullptr;
    --set.askers;
    // One seemed to be free, but another thread was quicker.
    if (!borrowing.waits && set.lastFull > borrowing.since)
        run.workSince = after(run.workSince, set.lastFull - borrowing.since);
    stopWork(run);
    if (facts != nullptr) ++facts->asked;
    if (connection == 0) {
        run.task->isWhole = false;
        if (facts != nullptr && borrowing.call)
            run.ops.push_back({RecordedOp::Kind::Borrow, *borrowing.call, run.borrowed++});
        m_listener.hearOfConnections(borrowing.set, event::BorrowFailed{run.shownAs});
        if (facts != nullptr) {
            m_listener.callBegan(run.shownAs, *facts);
            endCall(run, *facts, CallOutcome::Failed);
        }
    } else {
        const int slot =
            set.freeSlots.empty() ? set.slots++ : set.freeSlots.extract(set.freeSlots.begin()).value();
        m_loans[connection] = {borrowing.set, slot, thread.number, facts};
        run.loans.push_back({connection, borrowing.call, run.borrowed});
        run.failuresInRow = 0;
        if (borrowing.call) run.ops.push_back({RecordedOp::Kind::Borrow, *borrowing.call, run.borrowed++});
        m_listener.hearOfConnections(borrowing.set, event::Lent{slot, run.shownAs});
    }
    resumeWork(run, m_now);
    endStandIn(thread);
}

/// Any thread may close a connection.
void EventReconstructor::giveBack(std::uint32_t connection) {
    const auto found = m_loans.find(connection);
    if (found == m_loans.end()) return;
    const Loan loan = found->second;
    m_loans.erase(found);
    Set& set = m_sets[loan.set];
    if (set.lent() >= set.settings.size) set.lastFull = m_now;
    set.freeSlots.insert(loan.slot);
    m_listener.hearOfConnections(loan.set, event::Returned{loan.slot});
    if (loan.isLeaked) {
        if (loan.facts == nullptr) return;
        --loan.facts->leaked;
        ++loan.facts->returnedLate;
        return;
    }
    Thread& holder = threadOf(loan.holder);
    for (Level& run : holder.levels) {
        const auto held = std::ranges::find(run.loans, connection, &HeldLoan::connection);
        if (held == run.loans.end()) continue;
        const bool works = run.workSince != endless;
        stopWork(run);
        if (const HeldLoan own = *held; own.call)
            run.ops.push_back({RecordedOp::Kind::Return, *own.call, own.number});
        run.loans.erase(held);
        if (works) resumeWork(run, m_now);
    }
    endStandIn(holder);
}

void EventReconstructor::leakLoans(Level& run) {
    for (const HeldLoan& held : std::exchange(run.loans, {})) {
        Loan& loan = m_loans[held.connection];
        loan.isLeaked = true;
        if (loan.facts != nullptr) ++loan.facts->leaked;
        m_listener.hearOfConnections(loan.set, event::Leaked{loan.slot});
    }
}

}  // namespace poolscope
