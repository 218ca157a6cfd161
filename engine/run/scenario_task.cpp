#include "poolscope/run/scenario_task.h"

#include <ranges>

#include "poolscope/events/visit.h"
#include "poolscope/pool/fork_join_pool.h"
#include "poolscope/run/task_program.h"
#include "poolscope/run/world.h"

namespace poolscope {
namespace {

CallEnd endOfTry(Fate fate, const PlannedCall& call, bool isLast) {
    if (fate == Fate::Completed) return CallEnd::Succeeded;
    if (fate == Fate::Interrupted) return CallEnd::Interrupted;
    if (!isLast) return CallEnd::WillRetry;
    return call.onFailure == OnFailure::CarryOn ? CallEnd::FellBack : CallEnd::Failed;
}

void giveUpOn(std::span<const FutureBase> futures, OnTimeout onTimeout) {
    for (const FutureBase& future : futures) future.timeOut();
    if (onTimeout == OnTimeout::GiveUp) return;
    // The latest goes first, or a worker that an interrupt frees might start one that is still queued.
    for (const FutureBase& future : std::views::reverse(futures))
        future.cancel(onTimeout == OnTimeout::Interrupt);
}

/// Runs one task's program on the current thread. From each operation, `Completed` means that it may go on.
class Interpreter {
public:
    Interpreter(World& world, const Job& job, const TaskProgram& program)
        : m_world(world), m_job(job), m_program(program), m_isRetry(job.again) {
        if (!m_program.sites.empty()) m_calls.resize(m_program.sites.size());
    }

    Fate runTask() {
        const auto length = static_cast<int>(m_program.ops.size());
        Fate fate = Fate::Completed;
        while (!m_tries.empty() || (fate == Fate::Completed && m_next < length)) {
            if (!m_tries.empty() && (fate != Fate::Completed || m_next == m_tries.back().attempt->end)) {
                fate = endTry(fate);
            } else {
                visitInline([&](const auto& operation) { fate = perform(operation); },
                            m_program.ops[m_next++]);
            }
        }
        m_work.reset();
        releaseFrom(0);
        return fate;
    }

private:
    struct Held {
        op::Acquire by;
        int slot;
    };

    struct CallState {
        boost::container::small_vector<FutureBase, 1> futures;
        int retried = 0;
        bool isPending = false;  // Its tasks have been submitted, and are still to be waited for.
    };

    struct OpenTry {
        const op::Try* attempt;
        int body;
        std::size_t heldBefore;
        bool wasRetry;
    };

    [[gnu::noinline]] Fate perform(const op::Compute& compute) {
        work();
        return m_world.processor.compute(compute.length, compute.interruptible) ? Fate::Completed
                                                                                : Fate::Interrupted;
    }

    Fate perform(const op::Work& stage) {
        const auto proceed = [&] { return work().proceed(stage) ? Fate::Completed : Fate::Interrupted; };
        const Fate fate = stage.managed && stage.length > Span{} ? mayBeRefused(true, proceed) : proceed();
        if (stage.rest == Span{}) m_work.reset();
        return fate;
    }

    /// A managed wait fails its task if a fork-join pool needs a spare thread for it, and is at its cap.
    Fate mayBeRefused(bool isManaged, const auto& wait) {
        try {
            if (!isManaged) return wait();
            const ManagedBlock block(m_world.runtime);
            return wait();
        } catch (const RejectedError&) {
            return Fate::Failed;
        }
    }

    Fate perform(const op::EnterMonitor& enter) {
        ++m_world.runtime.current().monitors;
        m_held.push_back({{noNode, enter.hold, false, false}, 0});
        return Fate::Completed;
    }

    /// A `release` action ends the work of each task that has begun it, also while that task waits or
    /// computes.
    WorkClock::Work& work() { return m_work ? *m_work : m_work.emplace(m_world.workClock, m_job.group); }

    [[gnu::noinline]] Fate perform(const op::Acquire& acquire) {
        work();
        Resource& resource = m_world.resource(acquire.resource);
        if (resource.isHeldByThisThread()) return Fate::Completed;
        const Lender::Loan loan = resource.acquire(acquire.interruptible);
        if (loan.end != BorrowEnd::Lent)
            return loan.end == BorrowEnd::Interrupted ? Fate::Interrupted : Fate::Failed;
        m_held.push_back({acquire, loan.slot});
        return Fate::Completed;
    }

    Fate perform(const op::Release& release) {
        for (auto held = m_held.begin(); held != m_held.end();) {
            if (held->by.hold == release.hold) giveBack(*held);
            held = held->by.hold == release.hold ? m_held.erase(held) : held + 1;
        }
        return Fate::Completed;
    }

    void releaseFrom(std::size_t first) {
        for (std::size_t index = first; index < m_held.size(); ++index) giveBack(m_held[index]);
        m_held.erase(m_held.begin() + static_cast<std::ptrdiff_t>(first), m_held.end());
    }

    void giveBack(const Held& held) {
        if (held.by.resource == noNode) {
            --m_world.runtime.current().monitors;
        } else {
            m_world.resource(held.by.resource).release(held.slot, held.by.leaks);
        }
    }

    static Fate perform(const op::Fail& /*fail*/) { return Fate::Failed; }

    [[gnu::noinline, gnu::flatten]] Fate perform(const op::Submit& submit) {
        const CallSite& site = m_program.sites[submit.site];
        CallState& state = m_calls[submit.site];
        if (state.isPending) return Fate::Completed;
        state.futures.clear();
        const Origin ofCall = m_isRetry ? Origin::CallAgain : Origin::Call;
        for (int copy = 0; copy < (site.call != nullptr ? site.call->count : m_job.children); ++copy) {
            const Job job = site.call != nullptr ? jobAt(site, copy) : childJob(m_job);
            TaskPtr task =
                m_world.submit({job, m_world.runtime.now()}, site.call != nullptr ? ofCall : Origin::Child);
            // A policy that was holding this thread gives up at an interrupt, and leaves that for it to find.
            if (!task) return takesInterrupt(site) ? Fate::Interrupted : Fate::Failed;
            if (waitAt(site) != noWait)
                state.futures.push_back(m_world.executor(job.pool).futureOf(std::move(task)));
        }
        state.isPending = !state.futures.empty();
        return Fate::Completed;
    }

    Job jobAt(const CallSite& site, int copy) const {
        const PlannedCall& call = *site.call;
        Job job = calledJob(m_job, call, site.seed.part(copy));
        job.again = m_isRetry;
        if (site.script)
            giveScript(job, *m_job.scripts, call.traced.value_or(0), *site.script, call.workIsTraced);
        return job;
    }

    static Span waitAt(const CallSite& site) {
        return site.call != nullptr ? site.call->traits.wait : endless;
    }
    bool takesInterrupt(const CallSite& site) {
        return site.interruptible && m_world.runtime.current().takeInterrupt();
    }

    /// The future of a fork-join pool manages its own wait, once there is nothing left to help with.
    Fate perform(const op::Await& await) {
        const CallSite& site = m_program.sites[await.site];
        const std::span futures(m_calls[await.site].futures.data(), m_calls[await.site].futures.size());
        const bool isManaged = site.managed && !stealsWork(m_world.kindOf(site.call->pool)) &&
                               !std::ranges::all_of(futures, &FutureBase::isDone);
        return mayBeRefused(isManaged, [&] { return awaitAll(site, futures); });
    }

    Fate awaitAll(const CallSite& site, std::span<const FutureBase> futures) {
        Runtime& runtime = m_world.runtime;
        const Instant deadline = after(runtime.now(), std::max(waitAt(site), Span{}));
        for (const FutureBase& future : futures) {
            const WaitEnd end =
                future.wait(deadline == endless ? endless : std::max(deadline - runtime.now(), Span{}),
                            site.interruptible ? Interrupts::Heeded : Interrupts::Ignored);
            // The interrupt that ended a child may have come for its parent too.
            if (end == WaitEnd::Interrupted || (site.call == nullptr && takesInterrupt(site)))
                return Fate::Interrupted;
            if (end == WaitEnd::TimedOut) giveUpOn(futures, site.call->traits.onTimeout);
            if (end == WaitEnd::TimedOut || future.fate() != Fate::Completed) return Fate::Failed;
        }
        return Fate::Completed;
    }

    Fate perform(const op::Try& attempt) {
        CallState& state = m_calls[attempt.site];
        if (attempt.part != op::Try::Part::Wait) state.retried = 0;
        if (attempt.part == op::Try::Part::Wait && !state.isPending) {
            m_next = attempt.end;
        } else {
            beginTry(m_tries.emplace_back(OpenTry{&attempt, m_next, m_held.size(), m_isRetry}));
        }
        return Fate::Completed;
    }

    void beginTry(const OpenTry& open) {
        m_next = open.body;
        m_isRetry = open.wasRetry || m_calls[open.attempt->site].retried > 0;
        m_work.reset();
        if (open.attempt->part != op::Try::Part::Borrowing)
            announceTry(*m_program.sites[open.attempt->site].call);
    }

    /// The innermost try has come to its end with this fate. This begins the next try, or leaves the call.
    Fate endTry(Fate fate) {
        const OpenTry open = m_tries.back();
        m_work.reset();
        const bool hasBorrowed = open.attempt->part == op::Try::Part::Borrowing && fate == Fate::Completed;
        const CallEnd end = hasBorrowed ? CallEnd::Succeeded : reportEnd(open, fate);
        if (end == CallEnd::WillRetry) {
            ++m_calls[open.attempt->site].retried;
            beginTry(open);
            return Fate::Completed;
        }
        m_tries.pop_back();
        m_isRetry = open.wasRetry;
        m_next = open.attempt->end;
        if (end == CallEnd::FellBack) skipTo(open.attempt->afterFallback);
        return end == CallEnd::Failed || end == CallEnd::Interrupted ? fate : Fate::Completed;
    }

    CallEnd reportEnd(const OpenTry& open, Fate fate) {
        const PlannedCall& call = *m_program.sites[open.attempt->site].call;
        CallState& state = m_calls[open.attempt->site];
        releaseFrom(open.heldBefore);
        if (open.attempt->part == op::Try::Part::Borrowing) announceTry(call);
        const bool goesOn = open.attempt->part == op::Try::Part::Submission && fate == Fate::Completed;
        state.isPending &= goesOn;
        const CallEnd end = goesOn ? CallEnd::Submitted : endOfTry(fate, call, state.retried >= call.retries);
        m_world.journal.record(event::CallEnded{m_world.runtime.current().id, end});
        if (!goesOn && end != CallEnd::Interrupted) m_world.runtime.settle();
        return end;
    }

    void announceTry(const PlannedCall& call) {
        m_world.runtime.settle();
        m_world.journal.record(event::CallBegan{m_world.runtime.current().id, call.name, call.pool});
    }

    /// What the skipped part would have released still goes back, as it does from a `finally` block.
    void skipTo(int target) {
        for (; m_next < target; ++m_next) {
            if (const auto* release = std::get_if<op::Release>(&m_program.ops[m_next])) perform(*release);
        }
    }

    World& m_world;
    const Job& m_job;
    const TaskProgram& m_program;
    int m_next = 0;
    bool m_isRetry;  // This task is part of a retry, or the call that it is in is one.
    std::optional<WorkClock::Work> m_work;
    boost::container::small_vector<OpenTry, 2> m_tries;  // The innermost is last.
    boost::container::small_vector<Held, 2> m_held;
    boost::container::small_vector<CallState, 2> m_calls;  // There is one for each site of the program.
};

// Inlining the interpreter makes three pools in series about a tenth faster. Its larger operations stay out,
// since their variables would take a page of each waiting virtual thread's stack.
[[gnu::flatten, gnu::noinline]] Fate interpret(World& world, const Job& job, const TaskProgram& program) {
    return Interpreter(world, job, program).runTask();
}

}  // namespace

[[gnu::flatten]] Fate ScenarioTask::run() {
    TaskProgram program;
    compile(m_job, program);
    // Most programs are one plain wait, which needs none of the interpreter's state. That saves 6 % of a run.
    const auto* only = program.ops.size() == 1 ? std::get_if<op::Work>(&program.ops.front()) : nullptr;
    if (only == nullptr || only->managed) return interpret(m_world, m_job, program);
    return WorkClock::Work(m_world.workClock, m_job.group).proceed(*only) ? Fate::Completed
                                                                          : Fate::Interrupted;
}

}  // namespace poolscope
