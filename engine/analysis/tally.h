#pragma once

#include <algorithm>
#include <array>

#include "poolscope/analysis/outcome.h"
#include "poolscope/events/event_facts.h"
#include "poolscope/events/visit.h"
#include "poolscope/scenario/names.h"

namespace poolscope {

/// Every count that events add up to. The report, the charts and the stage all read this one fold.
/// Invariant: `submitted` is the sum of the fates, and also of `served()`, `lost` and `unfinished()`. A task
/// from before a recording is in none of them.
struct Tally {
    // These count from the beginning of the run.
    std::int64_t offered = 0;  // This counts all tasks that fell due, retries and children too.
    std::int64_t submitted = 0;
    std::int64_t callerRan = 0;
    std::int64_t extraRan = 0;
    std::int64_t timedOut = 0;
    std::int64_t completedLate = 0;  // These completed after their callers had timed out.
    std::int64_t lost = 0;           // This is the sum of every outcome but `Served`.
    std::int64_t deferrals = 0;
    std::int64_t fellBack = 0;  // These completed by a fallback, whether or not their callers still waited.
    std::int64_t workersStarted = 0;
    std::int64_t heldByPolicy = 0;  // A submitter was blocked or backed off this many times.
    std::array<std::int64_t, namesOf<Fate>.size()> fates{};
    std::array<std::int64_t, namesOf<Outcome>.size()> outcomes{};
    int largest = 0;
    int mostOwnThreads = 0;

    // These are the counts at present.
    std::int64_t backlog = 0;
    int workers = 0;
    int writtenOff = 0;
    int queued = 0;
    int ownThreads = 0;  // Each of these, virtual or not, is the thread of one task.
    PoolState state = PoolState::Running;

    std::int64_t total(Fate fate) const { return fates[static_cast<std::size_t>(fate)]; }
    std::int64_t total(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    std::int64_t served() const { return total(Outcome::Served); }
    std::int64_t unfinished() const { return submitted - served() - lost; }

    /// Counts the workers on a task. A written-off one is on a task until it leaves, but no longer counts.
    int active() const { return std::max(m_onTasks - writtenOff, 0); }
    PoolCounts counts() const { return {workers, workers - active(), queued, state}; }
    std::int64_t completedInTime() const { return total(Fate::Completed) - completedLate; }

    void add(const Event& event) {
        visitInline([&](const auto& what) { add(what, event); }, event.what);
    }

    /// This is for a fold that has found out the event's kind already.
    template <class Kind>
    void add(const Kind& what, const Event& event) {
        count(what);
        if constexpr (requires { outcomeOf(what, event); }) {
            fellBack += event.isDegraded ? 1 : 0;
            if (const std::optional<Outcome> outcome = outcomeOf(what, event)) {
                ++outcomes[static_cast<std::size_t>(*outcome)];
                lost += outcome != Outcome::Served ? 1 : 0;
            }
        }
    }

private:
    void count(const event::Arrived& /*event*/) {
        ++offered;
        ++backlog;
    }
    void count(const event::Sent& event) {
        if (leavesBacklog(event.origin)) {
            --backlog;
        } else if (event.origin == Origin::Earlier) {
            ++m_earlierToCome;
        } else {
            ++offered;
        }
    }
    void count(const event::Submitted& /*event*/) {
        if (m_earlierToCome > 0) {
            --m_earlierToCome;
            return;
        }
        ++submitted;
        ++countOf(Fate::Unfinished);
    }
    void count(const event::Enqueued& /*event*/) { ++queued; }
    void count(const event::Dequeued& /*event*/) { --queued; }
    void count(const event::Purged& event) { queued -= event.count; }
    void count(const event::Deferred& event) {
        deferrals += event.first ? 0 : 1;
        move(Fate::Unfinished, Fate::Compensated);
    }
    void count(const event::Recalled& event) {
        if (!event.cancelled) move(Fate::Compensated, Fate::Unfinished);
    }
    void count(const event::Started& event) {
        if (event.runner == Runner::Worker) ++m_onTasks;
        if (event.runner == Runner::Caller) ++callerRan;
        if (event.runner == Runner::Extra) ++extraRan;
        if (isOwnThread(event.runner)) mostOwnThreads = std::max(mostOwnThreads, ++ownThreads);
    }
    void count(const event::Ended& event) {
        if (event.runner == Runner::Worker) --m_onTasks;
        if (isOwnThread(event.runner)) --ownThreads;
        if (event.due == beforeRecording) return;
        move(event.deferred ? Fate::Compensated : Fate::Unfinished, event.fate);
        if (event.fate == Fate::Completed && event.timedOut) ++completedLate;
    }
    void count(const event::Mounted& /*event*/) { ++m_onTasks; }
    void count(const event::Unmounted& /*event*/) { --m_onTasks; }
    void count(const event::HeldUp& event) { heldByPolicy += event.hold != Hold::Awaiting ? 1 : 0; }
    void count(const event::Resumed& event) { timedOut += isTimeout(event) ? 1 : 0; }
    void count(const event::WorkerStarted& /*event*/) {
        ++workersStarted;
        largest = std::max(largest, ++workers);
    }
    void count(const event::WorkerWrittenOff& /*event*/) {
        --workers;
        ++writtenOff;
    }
    void count(const event::WorkerLeft& event) { --(event.writtenOff ? writtenOff : workers); }
    void count(const event::StateChanged& event) { state = event.state; }
    void count(const auto& /*event*/) {}

    std::int64_t& countOf(Fate fate) { return fates[static_cast<std::size_t>(fate)]; }
    void move(Fate from, Fate to) {
        --countOf(from);
        ++countOf(to);
    }

    int m_onTasks = 0;
    int m_earlierToCome = 0;  // Those tasks have been sent, and their submissions come next.
};

}  // namespace poolscope
