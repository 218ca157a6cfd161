// The part of ScenarioTask that makes calls.

#include <ranges>
#include <span>

#include <boost/container/small_vector.hpp>

#include "poolscope/run/scenario_task.h"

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
    // The latest first, or a worker that an interrupt frees might start one that is still queued.
    for (const FutureBase& future : std::views::reverse(futures))
        future.cancel(onTimeout == OnTimeout::Interrupt);
}

}  // namespace

Fate ScenarioTask::makeCalls(const Job& job) {
    std::uint64_t index = 0;
    for (const PlannedCall& call : *job.calls) {
        if (const Fate fate = makeCall(job, call, job.lot.part(index++)); fate != Fate::Completed)
            return fate;
    }
    return Fate::Completed;
}

Fate ScenarioTask::makeCall(Job caller, const PlannedCall& call, Lot lot) {
    Runtime& runtime = m_world.runtime;
    const ThreadId self = runtime.current().id;
    for (int retries = call.retries;; --retries, caller.again = true) {
        runtime.settle();
        m_world.journal.record(event::CallBegan{self, call.name, call.pool});
        const Fate fate = call.pool == noPool ? perform(calledJob(caller, call, lot.part(0)))
                                              : submitAndWait(caller, call, lot);
        const CallEnd end = endOfTry(fate, call, retries == 0);
        m_world.journal.record(event::CallEnded{self, end});
        if (end == CallEnd::Interrupted) return fate;
        runtime.settle();
        if (end != CallEnd::WillRetry) return end == CallEnd::Failed ? Fate::Failed : Fate::Completed;
    }
}

Fate ScenarioTask::submitAndWait(const Job& caller, const PlannedCall& call, Lot lot) {
    Runtime& runtime = m_world.runtime;
    boost::container::small_vector<FutureBase, 1> futures;
    for (int copy = 0; copy < call.count; ++copy) {
        TaskPtr task = m_world.submit({calledJob(caller, call, lot.part(copy)), runtime.now()},
                                      caller.again ? Origin::CallAgain : Origin::Call);
        if (!task) return Fate::Failed;
        if (call.traits.wait != noWait)
            futures.push_back(m_world.executor(call.pool).futureOf(std::move(task)));
    }

    const Instant deadline = after(runtime.now(), std::max(call.traits.wait, Span{}));
    for (const FutureBase& future : futures) {
        const WaitEnd end =
            future.wait(deadline == endless ? endless : std::max(deadline - runtime.now(), Span{}),
                        caller.interruptible ? Interrupts::Heeded : Interrupts::Ignored);
        if (end == WaitEnd::Interrupted) return Fate::Interrupted;
        if (end == WaitEnd::TimedOut) giveUpOn({futures.data(), futures.size()}, call.traits.onTimeout);
        if (end == WaitEnd::TimedOut || future.fate() != Fate::Completed) return Fate::Failed;
    }
    return Fate::Completed;
}

}  // namespace poolscope
