#pragma once

#include <optional>
#include <vector>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// This is one request, as its server saw it.
struct Exchange {
    Instant arrived{};
    Instant answered = endless;
    std::uint32_t connection = 0;  // It is 0 if it is not known.
    Span queued{};
};

/// A fixed number of clients each wait for an answer, and then for a pause, before they send again.
struct ClosedLoop {
    int clients = 0;
    Span pause{};
};

/// Tells whether such clients sent these requests, which are in order of arrival.
std::optional<ClosedLoop> closedLoopIn(const std::vector<Exchange>& exchanges);

/// Tells the same of the tasks of a pool that belongs to no known server. It asks for more evidence, since a
/// timer often submits those.
std::optional<ClosedLoop> closedLoopAmongTasks(const std::vector<Exchange>& tasks);

}  // namespace poolscope
