#pragma once

#include <span>
#include <vector>

#include "poolscope/trace/trace_file.h"

namespace poolscope {

// What a client saw includes the wait in the old pool. These functions take it out, and look for other waits.

struct Served {
    std::size_t request = 0;  // This is the request's index.
    Span work{};
    int beside = 0;  // This many others were being served as it began.
    bool waited = false;
};

struct Service {
    std::vector<Served> served;
    std::vector<Served> cutOff;  // These timed out while they held a server, and have their work until then.
    std::int64_t belowZero = 0;  // This many ended before they could have begun, and so count as no work.
};

/// Works out how `atOnce` servers, first come first served, must have dealt with these requests, which are in
/// order. Each asked for a server `lead` after it arrived.
Service serviceOf(std::span<const Request> requests, int atOnce, Span lead);

/// Compares the requests that were served among few with those among many. A crowd before `crowdsFrom` does
/// not count. Nor does a task of under `longestTrivial`, if it is too quick to have been a request.
Crowding crowdingIn(const Service& service, std::span<const Request> requests, Instant crowdsFrom = {},
                    Span longestTrivial = {});

/// Estimates how much of a request is not spent on one of `atOnce` servers. That time hides in the wait for a
/// server, so only the requests that did not wait can show it.
Span estimateLead(std::span<const Request> requests, int atOnce);

}  // namespace poolscope
