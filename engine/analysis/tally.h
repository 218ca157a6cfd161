#pragma once

#include <algorithm>
#include <array>

#include "poolscope/events/event_facts.h"
#include "poolscope/scenario/names.h"

namespace poolscope {

/// Every count that events add up to. The report, the charts and the stage all read this one fold.
/// Invariant: `submitted` is the sum of the fates. A task from before a recording is in neither.
struct Tally {
    // Since the run began.
    std::int64_t offered = 0;  // all that fell due, retries and children too
    std::int64_t submitted = 0;
    std::int64_t callerRan = 0;
    std::int64_t extraRan = 0;
    std::int64_t timedOut = 0;
    std::int64_t completedLate = 0;  // after the caller had timed out
    std::int64_t lost = 0;           // their caller timed out, or they ended without completing
    std::int64_t deferrals = 0;
    std::int64_t degraded = 0;  // completed, but by a fallback
    std::int64_t degradedInTime = 0;
    std::int64_t workersStarted = 0;
    std::int64_t heldByPolicy = 0;  // times that a submitter was blocked or backed off
    std::array<std::int64_t, namesOf<Fate>.size()> fates{};
    int largest = 0;

    // At present.
    std::int64_t backlog = 0;
    int workers = 0;
    int writtenOff = 0;
    int queued = 0;
    PoolState state = PoolState::Running;

    std::int64_t total(Fate fate) const { return fates[static_cast<std::size_t>(fate)]; }
    /// Workers on a task. One that is written off is on a task until it leaves, but no longer counts.
    int active() const { return std::max(m_onTasks - writtenOff, 0); }
    std::int64_t goodput() const { return total(Fate::Completed) - completedLate; }

    void add(const event::Arrived& /*event*/) {
        ++offered;
        ++backlog;
    }
    void add(const event::Sent& event) {
        if (leavesBacklog(event.origin)) {
            --backlog;
        } else if (event.origin == Origin::Earlier) {
            ++m_earlierToCome;
        } else {
            ++offered;
        }
    }
    void add(const event::Submitted& /*event*/) {
        if (m_earlierToCome > 0) {
            --m_earlierToCome;
            return;
        }
        ++submitted;
        ++count(Fate::Unfinished);
    }
    void add(const event::Enqueued& /*event*/) { ++queued; }
    void add(const event::Dequeued& /*event*/) { --queued; }
    void add(const event::Purged& event) { queued -= event.count; }
    void add(const event::Deferred& event) {
        deferrals += event.first ? 0 : 1;
        move(Fate::Unfinished, Fate::Compensated);
    }
    void add(const event::Recalled& event) {
        if (!event.cancelled) move(Fate::Compensated, Fate::Unfinished);
    }
    void add(const event::Started& event) {
        if (event.runner == Runner::Worker) ++m_onTasks;
        if (event.runner == Runner::Caller) ++callerRan;
        if (event.runner == Runner::Extra) ++extraRan;
    }
    void add(const event::Ended& event) {
        if (event.runner == Runner::Worker) --m_onTasks;
        if (event.due == beforeRecording) return;
        move(event.deferred ? Fate::Compensated : Fate::Unfinished, event.fate);
        if (event.fate == Fate::Completed && event.timedOut) ++completedLate;
        if (event.fate != Fate::Completed && !event.timedOut) ++lost;
    }
    void add(const event::HeldUp& event) { heldByPolicy += event.hold != Hold::Awaiting ? 1 : 0; }
    void add(const event::Resumed& event) {
        if (event.hold != Hold::Awaiting || event.end != WaitEnd::TimedOut) return;
        ++timedOut;
        if (!event.dropped) ++lost;
    }
    void add(const event::WorkerStarted& /*event*/) {
        ++workersStarted;
        largest = std::max(largest, ++workers);
    }
    void add(const event::WorkerWrittenOff& /*event*/) {
        --workers;
        ++writtenOff;
    }
    void add(const event::WorkerLeft& event) { --(event.writtenOff ? writtenOff : workers); }
    void add(const event::StateChanged& event) { state = event.state; }
    void add(const event::Degraded& event) {
        ++degraded;
        if (!event.timedOut) ++degradedInTime;
    }

    void add(const auto& /*event*/) {}

private:
    std::int64_t& count(Fate fate) { return fates[static_cast<std::size_t>(fate)]; }
    void move(Fate from, Fate to) {
        --count(from);
        ++count(to);
    }

    int m_onTasks = 0;
    int m_earlierToCome = 0;  // Those tasks have been sent, and their submissions come next.
};

}  // namespace poolscope
