#pragma once

#include "poolscope/events/event.h"

namespace poolscope {

bool isRefusal(const Event& event);

/// The task that an event is about, if it names one.
TaskId taskOf(const Event& event);

struct Latencies {
    Span wait;
    Span response;
};

/// If the event is a task's completion. No other fate has a latency.
inline std::optional<Latencies> latenciesOf(const Event& event) {
    const auto* ended = std::get_if<event::Ended>(&event.what);
    if (ended == nullptr || ended->fate != Fate::Completed) return std::nullopt;
    return Latencies{ended->started - ended->due, event.at - ended->due};
}

}  // namespace poolscope
