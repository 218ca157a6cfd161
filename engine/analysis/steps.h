#pragma once

#include <functional>

#include "poolscope/events/event.h"

namespace poolscope {

/// A place in a stream: the number of events before it.
using Position = std::int64_t;

/// A step is what a viewer takes for one thing: "the worker starts task 3" is three events.
enum class PartOfStep : std::uint8_t { LeadsIn, Main, FollowsUp };

PartOfStep partOfStep(const Event& event);

struct Step {
    Event main;
    Position end = 0;  // This is the position after the events that follow up on `main`.
};

using EventTest = std::function<bool(const Event&)>;

}  // namespace poolscope
