#pragma once

#include <span>
#include <vector>

#include "poolscope/trace/trace_file.h"

namespace poolscope {

// What a client saw includes the wait in the old pool. These take that wait out, and look for more of it.

struct Served {
    std::size_t request = 0;  // its index
    Span work{};
    int beside = 0;  // others that were being served as it began
    bool waited = false;
};

struct Service {
    std::vector<Served> served;
    std::vector<Served> cutOff;  // those that timed out, with their work until then, if they held a server
    std::int64_t belowZero = 0;  // that ended before they could have begun, and so count as no work
};

/// How `atOnce` servers, first come first served, must have dealt with these requests, which are in order.
/// Each asked for a server `lead` after it arrived.
Service serviceOf(std::span<const Request> requests, int atOnce, Span lead);

Crowding crowdingIn(const Service& service, std::span<const Request> requests);

/// How much of a request is not spent on one of `atOnce` servers. It hides in the wait for one, so only the
/// requests that did not wait can show it.
Span estimateLead(std::span<const Request> requests, int atOnce);

}  // namespace poolscope
