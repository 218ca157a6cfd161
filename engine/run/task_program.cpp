#include "poolscope/run/task_program.h"

#include <vector>

namespace poolscope {
namespace {

/// Shorter work between two recorded operations is not worth a switch of threads. It is added to the
/// next piece of work.
constexpr Span shortestWork = std::chrono::microseconds(50);

/// Returns the resource whose stall holds up this job's work.
NodeId workedOn(const Job& job) {
    if (job.service != noNode) return job.service;
    return job.connections > 0 ? job.set : job.holds;
}

bool hasOwnStages(const Job& job) {
    return job.work > Span{} || job.cpu > Span{};
}

class Compiler {
public:
    explicit Compiler(TaskProgram& program) : m_program(program) {}

    void addTask(const Job& job) {
        if (job.lead > Span{}) add(op::Work{job.lead, job.lead, {}, noNode, job.interruptible});
        addJob(job);
        if (job.failsAtEnd) add(op::Fail{});
    }

private:
    /// A recorded task has borrowed a connection, which is a step of its scenario.
    struct OpenLoan {
        // It is empty once the connection is back, or if the scenario lacks the step.
        std::optional<Job> step;
        int hold = 0;
        int tryAt = 0;
    };

    /// This is what `addScript` keeps track of.
    struct ScriptState {
        const Job& job;
        Span owed{};
        std::vector<std::optional<int>> submissions;
        std::vector<OpenLoan> loans;
        std::vector<int> endTask;  // A fallback at any of these tries skips the rest of the script.
        std::uint64_t seeds = 0;
    };

    int next() const { return static_cast<int>(m_program.ops.size()); }
    void add(const auto& operation) { m_program.ops.emplace_back(operation); }
    op::Try& tryAt(int index) { return std::get<op::Try>(m_program.ops[index]); }

    int addSite(const CallSite& site) {
        m_program.sites.push_back(site);
        return static_cast<int>(m_program.sites.size()) - 1;
    }

    int addTry(int site, op::Try::Part part, const auto& addBody) {
        const int index = next();
        add(op::Try{site, part});
        addBody();
        tryAt(index).end = tryAt(index).afterFallback = next();
        return index;
    }

    void addSubmitAndAwait(int site) {
        add(op::Submit{site});
        add(op::Await{site});
    }

    /// The job is the task's own, or that of one of its steps.
    void addJob(const Job& job) {
        addStages(job, m_holds++, job.scripts == nullptr || hasOwnStages(job));
        if (job.children > 0) addSubmitAndAwait(addSite({.interruptible = job.interruptible}));
        if (job.scripts != nullptr) addScript(job);
        if (job.calls != nullptr) addCalls(job);
    }

    /// A job that needs several connections takes one before each stage of its work.
    void addStages(const Job& job, int hold, bool works) {
        if (job.inMonitor) add(op::EnterMonitor{hold});
        if (job.holds != noNode) add(op::Acquire{job.holds, hold, job.leaks, true});
        const int stages = std::max(job.connections, 1);
        for (int stage = 1; stage <= stages; ++stage) {
            if (job.connections > 0) add(op::Acquire{job.set, hold, job.leaks, true});
            const bool computes = stage == 1 && job.cpu > Span{};
            if (computes) add(op::Compute{job.cpu, job.interruptible});
            if (!works || (computes && job.work == Span{})) continue;
            const Span each = stages == 1 ? job.work : job.work / stages;
            const Span rest = stage == stages ? Span{} : each * (stages - stage);
            addWork(job, stage == 1 ? job.work - rest : each, job.work, rest, workedOn(job));
        }
        if (job.fails) add(op::Fail{});
    }

    void addWork(const Job& job, Span length, Span whole, Span rest, NodeId resource) {
        const int turn = m_holds++;
        if (job.service != noNode) add(op::Acquire{job.service, turn, false, job.interruptible});
        add(op::Work{length, whole, rest, resource, job.interruptible, job.managed});
        if (job.service != noNode) add(op::Release{turn});
    }

    // This and `addScript` are not inlined, so that a task without calls needs little stack.
    [[gnu::noinline, gnu::flatten]] void addCalls(const Job& job) {
        std::uint64_t index = 0;
        forEachParallelGroup(*job.calls, [&](std::span<const PlannedCall> group) {
            boost::container::small_vector<int, 4> submitted;
            for (const PlannedCall& call : group) {
                if (call.traced) continue;  // The script makes this one.
                const DrawSeed seed = job.seed.part(index++);
                const int site = addSite({&call, seed, job.interruptible, {}, job.managed});
                if (call.pool == noNode) {
                    addTry(site, op::Try::Part::Whole, [&] { addJob(calledJob(job, call, seed.part(0))); });
                } else if (group.size() == 1 || call.traits.wait == noWait) {
                    addTry(site, op::Try::Part::Whole, [&] { addSubmitAndAwait(site); });
                } else {
                    addTry(site, op::Try::Part::Submission, [&] { add(op::Submit{site}); });
                    submitted.push_back(site);
                }
            }
            for (const int site : submitted)
                addTry(site, op::Try::Part::Wait, [&] { addSubmitAndAwait(site); });
        });
    }

    [[gnu::noinline]] void addScript(const Job& job) {
        ScriptState state{job};
        const Scripts& scripts = *job.scripts->scripts;
        for (auto each = scripts.ops.begin() + job.script.value; each->kind != RecordedOp::Kind::End; ++each)
            addRecorded(*each, state);
        addOwedWork(state);
        for (OpenLoan& loan : state.loans) addReturn(loan);
        for (const int index : state.endTask) tryAt(index).afterFallback = next();
    }

    void addRecorded(const RecordedOp& recorded, ScriptState& state) {
        using Kind = RecordedOp::Kind;
        const ScriptPlan& plan = *state.job.scripts;
        const PlannedCall* call = plan.calls[recorded.call];
        const bool isWork = recorded.kind == Kind::Work || recorded.kind == Kind::Hang;
        if ((!isWork && state.owed > shortestWork) || recorded.kind == Kind::Fail) addOwedWork(state);
        switch (recorded.kind) {
            case Kind::Work:
                // Any call that is not a step is the one that this task is.
                if (plan.scripts->calls[recorded.call].isLoan ? call != nullptr && call->workIsTraced
                                                              : state.job.workIsTraced)
                    state.owed = after(state.owed, std::chrono::microseconds(recorded.value));
                break;
            case Kind::Hang: state.owed = state.job.workIsTraced ? endless : state.owed; break;
            case Kind::Submit: addSubmission(call, plan.scripts->called[recorded.value], state); break;
            case Kind::Await: addWait(state.submissions[recorded.value], state); break;
            case Kind::Borrow: addBorrowing(call, state); break;
            case Kind::Return: addReturn(state.loans[recorded.value]); break;
            default: add(op::Fail{});
        }
    }

    void addOwedWork(ScriptState& state) {
        if (state.owed == Span{}) return;
        const Job* within = &state.job;
        for (const OpenLoan& loan : state.loans) within = loan.step ? &*loan.step : within;
        const Job worker{.service = within->service,
                         .interruptible = state.job.interruptible,
                         .managed = state.job.managed};
        addWork(worker, state.owed, state.owed, {}, workedOn(*within));
        state.owed = {};
    }

    int addRecordedTry(int site, op::Try::Part part, ScriptState& state, const auto& addBody) {
        const int index = addTry(site, part, addBody);
        const CallId call = m_program.sites[site].call->traced.value_or(0);
        if (state.job.scripts->scripts->calls[call].failureEndsTask) state.endTask.push_back(index);
        return index;
    }

    void addSubmission(const PlannedCall* call, Script script, ScriptState& state) {
        const DrawSeed seed = state.job.seed.part(~state.seeds++);
        std::optional<int>& site = state.submissions.emplace_back();
        if (call == nullptr) return;
        site = addSite({call, seed, state.job.interruptible, script, state.job.managed});
        addRecordedTry(*site, op::Try::Part::Submission, state,
                       [this, own = *site] { add(op::Submit{own}); });
        // A wait that the recorded tasks did not have comes at once.
        if (!state.job.scripts->scripts->calls[call->traced.value_or(0)].isAwaited) addWait(site, state);
    }

    void addWait(std::optional<int> site, ScriptState& state) {
        if (site)
            addRecordedTry(*site, op::Try::Part::Wait, state,
                           [this, own = *site] { addSubmitAndAwait(own); });
    }

    /// The step's own keys, such as its work if it has any, come first. Then the script goes on within it.
    void addBorrowing(const PlannedCall* step, ScriptState& state) {
        OpenLoan& loan = state.loans.emplace_back();
        if (step == nullptr) return;
        Job& job = loan.step.emplace(calledJob(state.job, *step, state.job.seed.part(~state.seeds++)));
        if (step->workIsTraced) job.work = {};
        loan.hold = m_holds++;
        loan.tryAt = addRecordedTry(addSite({step}), op::Try::Part::Borrowing, state,
                                    [&] { addStages(job, loan.hold, hasOwnStages(job)); });
    }

    void addReturn(OpenLoan& loan) {
        if (!loan.step) return;
        if (loan.step->calls != nullptr) addCalls(*loan.step);
        add(op::Release{loan.hold});
        tryAt(loan.tryAt).afterFallback = next();
        loan.step.reset();
    }

    TaskProgram& m_program;
    int m_holds = 0;
};

}  // namespace

void compile(const Job& job, TaskProgram& program) {
    Compiler(program).addTask(job);
}

}  // namespace poolscope
