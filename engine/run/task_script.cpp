// The part of ScenarioTask that acts out the script of a recorded task.
#include "poolscope/run/scenario_task.h"

namespace poolscope {

class ScenarioTask::Actor {
public:
    Actor(ScenarioTask& task, const Job& job)
        : m_task(task),
          m_world(task.m_world),
          m_job(job),
          m_plan(*job.scripts),
          m_self(m_world.runtime.current().id) {}

    Fate act() {
        for (auto op = m_plan.scripts->ops.begin() + m_job.script.value;
             op->kind != RecordedOp::Kind::End && !m_fate; ++op)
            carryOut(*op);
        if (!m_fate) work();
        for (Loan& loan : m_loans) giveBack(loan);
        return m_fate.value_or(Fate::Completed);
    }

private:
    struct Submission {
        const PlannedCall* call = nullptr;  // null once there is nothing to wait for
        Script script;
        DrawSeed seed;
        Futures futures;
        int retried = 0;
    };
    struct Loan {
        const PlannedCall* step = nullptr;
        Job job;
        Leases leases;
    };

    void carryOut(const RecordedOp& op) {
        const PlannedCall* call = m_failedLoan ? nullptr : m_plan.calls[op.call];
        if (op.kind == RecordedOp::Kind::Hang && m_job.workIsTraced) m_work = endless;
        if (op.kind == RecordedOp::Kind::Hang) return;
        if (op.kind == RecordedOp::Kind::Work) {
            // Any call that is not a step is the one that this task is.
            const bool isStep = m_plan.scripts->calls[op.call].isLoan;
            if (isStep ? call != nullptr && call->workIsTraced : m_job.workIsTraced)
                m_work += std::chrono::microseconds(op.value);
            return;
        }
        // A moment between two deeds is not worth a switch of threads. It is made up for later.
        if (m_work > std::chrono::microseconds(50)) work();
        if (m_fate) return;
        switch (op.kind) {
            case RecordedOp::Kind::Submit:
                submit(m_submissions.emplace_back(
                    Submission{call, m_plan.scripts->called[op.value], nextSeed()}));
                break;
            case RecordedOp::Kind::Await: await(m_submissions[op.value]); break;
            case RecordedOp::Kind::Borrow: borrow(m_loans.emplace_back(Loan{call})); break;
            case RecordedOp::Kind::Return:
                if (m_failedLoan == op.value) m_failedLoan.reset();
                giveBack(m_loans[op.value]);
                break;
            default: work(); m_fate = m_fate.value_or(Fate::Failed);
        }
    }

    DrawSeed nextSeed() { return m_job.seed.part(~m_seeds++); }

    void work() {
        if (m_work == Span{}) return;
        Job job{.work = std::exchange(m_work, {}),
                .group = m_job.group,
                .connections = m_job.connections,
                .set = m_job.set,
                .interruptible = m_job.interruptible};
        for (const Loan& loan : m_loans) {
            if (loan.leases.empty()) continue;
            job.connections = 1;
            job.set = loan.job.set;
        }
        if (!WorkClock::Work(m_world.workClock, job).proceedUntilLeft(Span{})) m_fate = Fate::Interrupted;
    }

    void beginTry(const PlannedCall& call) {
        m_world.runtime.settle();
        m_world.journal.record(event::CallBegan{m_self, call.name, call.pool});
    }

    /// True if the call is to be tried again.
    bool endTry(const PlannedCall& call, Fate fate, int& retried) {
        const CallEnd end = m_task.endTry(call, fate, retried >= call.retries);
        if (end == CallEnd::Failed || end == CallEnd::Interrupted) m_fate = fate;
        if (end == CallEnd::FellBack && m_plan.scripts->calls[call.traced.value_or(0)].failureEndsTask)
            m_fate = Fate::Completed;
        retried += end == CallEnd::WillRetry ? 1 : 0;
        return end == CallEnd::WillRetry;
    }

    bool submitCopies(Submission& made) {
        const PlannedCall& call = *made.call;
        made.futures.clear();
        for (int copy = 0; copy < call.count; ++copy) {
            Job job = calledJob(m_job, call, made.seed.part(copy));
            job.again |= made.retried > 0;
            giveScript(job, m_plan, call.traced.value_or(0), made.script, call.workIsTraced);
            if (!m_task.submit(job, call, made.futures)) return false;
        }
        return true;
    }

    void submit(Submission& made) {
        if (made.call == nullptr) return;
        const PlannedCall& call = *made.call;
        for (beginTry(call); !submitCopies(made); beginTry(call)) {
            if (endTry(call, m_task.fateOfRefusedCall(m_job), made.retried)) continue;
            made.call = nullptr;
            return;
        }
        m_world.journal.record(event::CallEnded{m_self, CallEnd::Submitted});
        // A wait that the recorded tasks did not have comes at once.
        if (!m_plan.scripts->calls[call.traced.value_or(0)].isAwaited) await(made);
    }

    void await(Submission& made) {
        if (made.call == nullptr || made.futures.empty()) return;
        const PlannedCall& call = *made.call;
        beginTry(call);
        Fate fate = m_task.await(m_job, call, made.futures);
        while (endTry(call, fate, made.retried)) {
            beginTry(call);
            fate = submitCopies(made) ? m_task.await(m_job, call, made.futures)
                                      : m_task.fateOfRefusedCall(m_job);
        }
        made.call = nullptr;
    }

    /// The step's own keys, such as its work if it has any, come first. Then the script goes on within it.
    Fate beginStep(Loan& loan) {
        loan.leases.clear();
        if (loan.job.work > Span{} || loan.job.cpu > Span{} || loan.job.connections != 1 || loan.job.fails)
            return m_task.runStages(loan.job, loan.leases);
        return m_task.borrow(loan.job.set, loan.leases);
    }

    void borrow(Loan& loan) {
        if (loan.step == nullptr) return;
        const PlannedCall& step = *loan.step;
        loan.job = calledJob(m_job, step, nextSeed());
        if (step.workIsTraced) loan.job.work = {};
        int retried = 0;
        for (Fate fate = beginStep(loan); fate != Fate::Completed; fate = beginStep(loan)) {
            beginTry(step);
            if (endTry(step, fate, retried)) continue;
            loan = {};
            m_failedLoan = m_loans.size() - 1;
            return;
        }
    }

    void giveBack(Loan& loan) {
        if (loan.step == nullptr) return;
        if (!m_fate && loan.job.calls != nullptr) {
            if (const Fate fate = m_task.makeCalls(loan.job); fate != Fate::Completed) m_fate = fate;
        }
        for (auto& lease : loan.leases) {
            if (loan.job.leaks) lease.leak();
        }
        loan.step = nullptr;
        loan.leases.clear();
    }

    ScenarioTask& m_task;
    World& m_world;
    const Job& m_job;
    const ScriptPlan& m_plan;
    ThreadId m_self;
    std::vector<Submission> m_submissions;
    std::vector<Loan> m_loans;
    std::optional<std::size_t> m_failedLoan;  // whose deeds are passed over
    std::optional<Fate> m_fate;
    Span m_work{};  // that is still to be done
    std::uint64_t m_seeds = 0;
};

Fate ScenarioTask::act(const Job& job) {
    return Actor(*this, job).act();
}

}  // namespace poolscope
