#pragma once

#include <functional>
#include <span>

#include "poolscope/pool/events.h"
#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// Callers come in groups: first a group for each source, then one for each named caller.
using GroupId = int;

/// Why a task was submitted.
enum class Origin : std::uint8_t { Source, Entry, Retry, Child };

namespace event {

struct GroupFormed {
    GroupId group;
    const std::string* name;  // lives as long as the run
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
    const Change* change;  // lives as long as the run
};

}  // namespace event

namespace detail {
template <class Variant, class... More>
struct Extended;
template <class... Kinds, class... More>
struct Extended<std::variant<Kinds...>, More...> {
    using Type = std::variant<Kinds..., More...>;
};
}  // namespace detail

/// Something that a pool, or the load on it, did. A run's events are in one order, and `at` never falls.
struct RunEvent {
    Instant at;
    detail::Extended<PoolEvent, event::GroupFormed, event::CallerJoined, event::CallerLeft, event::Arrived,
                     event::Sent, event::Thinking, event::Working, event::Computing, event::CoresShared,
                     event::Stalled, event::ChangeApplied>::Type what;
};

using EventSink = std::function<void(std::span<const RunEvent>)>;

/// When a run hands its events to the sink, besides on request.
enum class Delivery : bool {
    OnRequestOnly,  // so the sink is only ever called on the thread that asks
    AlsoWhenFull,   // on any of the run's threads, one at a time
};

constexpr bool leavesBacklog(Origin origin) {
    return origin == Origin::Source || origin == Origin::Entry;
}

}  // namespace poolscope
