#pragma once

#include <optional>
#include <span>
#include <string>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// This is one task or one loan, from its beginning to its end.
struct Stay {
    Instant began{};
    Instant ended{};
    Span queued{};  // A task waited this long before it began.
};

/// The tasks of a pool, or the loans of a resource, ended in turns.
struct Turns {
    int pool = -1;         // It is -1 for loans.
    std::string resource;  // It is empty for tasks.
    Span each{};
    bool isOnlyPace = false;  // `paceIn` found it, which shows less than `turnIn` does.
};

/// Returns the length of a turn, if these stays queued for something that serves one at a time.
///
/// Stays of very different lengths that do not hinder each other end at random moments. If they end at even
/// intervals all the same, something lets them through one by one, and is never idle. Unlike a comparison
/// of quiet moments with busy ones, this shows even in a pool that is full throughout.
std::optional<Span> turnIn(std::span<const Stay> stays);

/// Returns the interval between the ends of these tasks, if something keeps a full pool's workers in step.
///
/// Workers that take one queued task after another drift apart, since the small differences between their
/// tasks add up. If their ends stay evenly spaced all the same, something paces them.
std::optional<Span> paceIn(std::span<const Stay> tasks);

}  // namespace poolscope
