#pragma once

#include "poolscope/events/event.h"

namespace poolscope {

bool isRefusal(const Event& event);

/// Returns the task that an event is about, if it names one.
TaskId taskOf(const Event& event);

/// Returns the thread that an event is about, or 0.
ThreadId threadOf(const Event& event);

template <class Kind, class... Kinds>
inline constexpr bool isOneOf = (std::same_as<Kind, Kinds> || ...);

/// Tells whether a caller's wait for a result has run out.
constexpr bool isTimeout(const event::Resumed& resumed) {
    return resumed.hold == Hold::Awaiting && resumed.end == WaitEnd::TimedOut;
}

/// Returns a pool's event as a stream has it, with no pointer. The most frequent events are copied one
/// field at a time. A copy of the whole would wait until the pool's stores of those fields had reached the
/// cache, which costs a run about 5 % of its time.
template <class Kind>
Kind asInStream(const Kind& what) {
    using namespace event;
    if constexpr (isOneOf<Kind, Submitted, Dequeued, WorkerIdle>) {
        const auto& [first, second] = what;
        return {first, second};
    } else if constexpr (isOneOf<Kind, Enqueued, Started>) {
        const auto& [task, second, third] = what;
        return {task, second, third};
    } else if constexpr (isOneOf<Kind, HeldUp, Resumed>) {
        const auto& [task, second, third, fourth, dropped] = what;
        return {task, second, third, fourth, dropped};
    } else if constexpr (std::same_as<Kind, Decided>) {
        const auto& [task, step, counts] = what;
        const auto& [workers, idle, queued, state] = counts;
        return {task, step, {workers, idle, queued, state}};
    } else if constexpr (std::same_as<Kind, Ended>) {
        const auto& [task, due, started, thread, fate, runner, timedOut, deferred] = what;
        return {task, due, started, thread, fate, runner, timedOut, deferred};
    } else {
        return what;
    }
}
event::PolicyTried asInStream(const event::PolicyAsked& event);

struct Latencies {
    Span wait;
    Span response;
};

/// Returns the latencies if the event is a task's completion. No other fate has a latency.
inline std::optional<Latencies> latenciesOf(const Event& event) {
    const auto* ended = std::get_if<event::Ended>(&event.what);
    if (ended == nullptr || ended->fate != Fate::Completed || ended->due == beforeRecording)
        return std::nullopt;
    return Latencies{ended->started - ended->due, event.at - ended->due};
}

}  // namespace poolscope
