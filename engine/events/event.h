#pragma once

#include "poolscope/pool/events.h"
#include "poolscope/scenario/scenario.h"

namespace poolscope {

using PoolId = std::uint16_t;

/// The place of a name or a change among those that a stream has announced.
using CatalogueIndex = std::uint32_t;

/// Callers come in groups: first a group for each source, then one for each named caller.
using GroupId = int;

/// Why a task was submitted.
enum class Origin : std::uint8_t { Source, Entry, Retry, Child };

namespace event {

/// A refused task was given to one policy of the chain.
struct PolicyTried {
    TaskId task;
    PolicyKind policy;
};

struct GroupFormed {
    GroupId group;
    CatalogueIndex name;
};
struct CallerJoined {
    ThreadId thread;
    GroupId group;
    int number;  // from 0 within its group
};
struct CallerLeft {
    ThreadId thread;
};
/// A task is due, and joins its group's backlog.
struct Arrived {
    GroupId group;
};
/// A thread is about to submit a task. One from a source or an entry leaves the backlog with this.
struct Sent {
    TaskId task;
    ThreadId thread;
    GroupId group;
    Origin origin;
    Instant due;
};
struct Thinking {
    ThreadId thread;
    Instant until;
};
/// The task on this thread has `left` of its `work` to do, and goes on with that at `resumes`.
struct Working {
    ThreadId thread;
    Span length;
    Span left;
    Instant resumes;
};
/// The task on this thread wants `length` of a core.
struct Computing {
    ThreadId thread;
    Span length;
};
/// Each computing task now gets this share of a core.
struct CoresShared {
    double share;
    int computing;
};
/// The database hangs until then.
struct Stalled {
    Instant until;
};
struct ChangeApplied {
    CatalogueIndex change;
};

}  // namespace event

/// Something that a pool, or the load on it, did. It is a plain value, so a stream can be stored and cut.
/// A stream's events are in one order, and `at` never falls.
struct Event {
    Instant at;
    [[no_unique_address]] std::variant<
        event::Submitted, event::Decided, event::PolicyTried, event::Enqueued, event::Dequeued, event::Purged,
        event::Reordered, event::Deferred, event::Recalled, event::Started, event::CancelAsked, event::Ended,
        event::HeldUp, event::Resumed, event::WorkerStarted, event::WorkerIdle, event::WorkerLags,
        event::WorkerWrittenOff, event::WorkerLeft, event::StateChanged, event::BorrowerWaits,
        event::BorrowFailed, event::Lent, event::Returned, event::Leaked, event::GroupFormed,
        event::CallerJoined, event::CallerLeft, event::Arrived, event::Sent, event::Thinking, event::Working,
        event::Computing, event::CoresShared, event::Stalled, event::ChangeApplied> what;
    PoolId pool = 0;
};

static_assert(std::is_trivially_copyable_v<Event>);

constexpr bool leavesBacklog(Origin origin) {
    return origin == Origin::Source || origin == Origin::Entry;
}

}  // namespace poolscope
