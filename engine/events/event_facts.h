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

/// Returns a pool's event as a stream has it, with no pointer.
template <class Kind>
const Kind& asInStream(const Kind& event) {
    return event;  // NOLINT(bugprone-return-const-ref-from-parameter): it is copied at once.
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
