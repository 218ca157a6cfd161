#pragma once

#include <optional>

#include "poolscope/events/event_facts.h"
#include "poolscope/scenario/names.h"

namespace poolscope {

// A request has one outcome: it is served, it is lost for one reason, or it is still unfinished. This file
// decides which, and `Tally` counts what it decides.

enum class Outcome : std::uint8_t {
    Served,
    // Each of the others is a reason for a loss.
    Rejected,
    Discarded,
    Evicted,
    TimedOut,
    Failed,
    Degraded,  // It completed, but its caller got only a fallback.
    Interrupted,
    Cancelled,
    Drained,
};

template <>
inline constexpr auto namesOf<Outcome> = std::to_array<Name>({{"served"},
                                                              {"rejected"},
                                                              {"discarded"},
                                                              {"evicted"},
                                                              {"timed_out"},
                                                              {"failed"},
                                                              {"degraded"},
                                                              {"interrupted"},
                                                              {"cancelled"},
                                                              {"drained"}});

inline constexpr auto lossReasons = [] {
    std::array<Outcome, namesOf<Outcome>.size() - 1> reasons{};
    for (std::size_t index = 0; index < reasons.size(); ++index)
        reasons.at(index) = static_cast<Outcome>(index + 1);
    return reasons;
}();

// Each of these returns the outcome that an event settles, if it settles one. The first outcome stands.

/// A caller that stops waiting has lost its request, whatever becomes of the task later.
constexpr std::optional<Outcome> outcomeOf(const event::Resumed& resumed, const Event& /*event*/) {
    return isTimeout(resumed) && !resumed.dropped ? std::optional(Outcome::TimedOut) : std::nullopt;
}

constexpr std::optional<Outcome> outcomeOf(const event::Ended& ended, const Event& event) {
    if (ended.timedOut || ended.due == beforeRecording) return std::nullopt;
    switch (ended.fate) {
        case Fate::Completed: return event.isDegraded ? Outcome::Degraded : Outcome::Served;
        case Fate::Rejected: return Outcome::Rejected;
        case Fate::Discarded: return Outcome::Discarded;
        case Fate::Evicted: return Outcome::Evicted;
        case Fate::Interrupted: return Outcome::Interrupted;
        case Fate::Cancelled: return Outcome::Cancelled;
        case Fate::Drained: return Outcome::Drained;
        default: return Outcome::Failed;
    }
}

}  // namespace poolscope
