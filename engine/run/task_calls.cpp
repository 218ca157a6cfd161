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
        if (call.traced) continue;  // the script has made it
        if (const Fate fate = makeCall(job, call, job.seed.part(index++)); fate != Fate::Completed)
            return fate;
    }
    return Fate::Completed;
}

Fate ScenarioTask::makeCall(Job caller, const PlannedCall& call, DrawSeed seed) {
    Runtime& runtime = m_world.runtime;
    const ThreadId self = runtime.current().id;
    for (int retries = call.retries;; --retries, caller.again = true) {
        runtime.settle();
        m_world.journal.record(event::CallBegan{self, call.name, call.pool});
        const Fate fate = call.pool == noPool ? perform(calledJob(caller, call, seed.part(0)))
                                              : submitAndWait(caller, call, seed);
        const CallEnd end = endTry(call, fate, retries == 0);
        if (end == CallEnd::Interrupted) return fate;
        if (end != CallEnd::WillRetry) return end == CallEnd::Failed ? Fate::Failed : Fate::Completed;
    }
}

CallEnd ScenarioTask::endTry(const PlannedCall& call, Fate fate, bool isLast) {
    const CallEnd end = endOfTry(fate, call, isLast);
    m_world.journal.record(event::CallEnded{m_world.runtime.current().id, end});
    if (end != CallEnd::Interrupted) m_world.runtime.settle();
    return end;
}

Fate ScenarioTask::submitAndWait(const Job& caller, const PlannedCall& call, DrawSeed seed) {
    Futures futures;
    for (int copy = 0; copy < call.count; ++copy) {
        if (!submit(calledJob(caller, call, seed.part(copy)), call, futures))
            return fateOfRefusedCall(caller);
    }
    return await(caller, call, futures);
}

/// A policy that was holding the caller gives up at an interrupt, and leaves that for the caller to find.
Fate ScenarioTask::fateOfRefusedCall(const Job& caller) {
    return caller.interruptible && m_world.runtime.current().takeInterrupt() ? Fate::Interrupted
                                                                             : Fate::Failed;
}

/// False if it was rejected.
bool ScenarioTask::submit(const Job& job, const PlannedCall& call, Futures& futures) {
    TaskPtr task = m_world.submit({job, m_world.runtime.now()}, job.again ? Origin::CallAgain : Origin::Call);
    if (!task) return false;
    if (call.traits.wait != noWait) futures.push_back(m_world.executor(call.pool).futureOf(std::move(task)));
    return true;
}

Fate ScenarioTask::await(const Job& caller, const PlannedCall& call, const Futures& futures) {
    Runtime& runtime = m_world.runtime;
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
