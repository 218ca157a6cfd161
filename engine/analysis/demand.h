#pragma once

#include <limits>
#include <optional>

#include "poolscope/scenario/setup.h"

namespace poolscope {

struct ResourceDemand {
    double held = 0;     // The whole system's load would keep this many of its places taken.
    int mostAtOnce = 0;  // One task holds up to this many.
};

/// What the sources that are now sending ask of the pool, on average. It comes from their settings, so chance
/// cannot make a healthy pool look overloaded. A closed loop asks for no more than it gets, and is left out.
struct Demand {
    double rate = 0;
    double workers = 0;
    double cores = 0;
    std::vector<ResourceDemand> resources;  // These are by node id, and only for those that the pool uses.
    double callers = 0;                     // `waitingSource` needs this many.
    /// Of the visits that await their results, this one is shortest of callers.
    std::optional<std::size_t> waitingSource;
    Instant until = endless;  // A source next starts or stops at this moment.
    bool lasts = true;        // No source will run out of tasks.

    ResourceDemand of(NodeId resource) const {
        return resource < std::ssize(resources) ? resources[resource] : ResourceDemand{};
    }

    /// Returns the same mix of tasks, as heavy as it takes to keep this many workers busy.
    Demand scaledTo(double busyWorkers) const;
};

/// Returns the node that the sources' set rates ask the most of, for its size. A jam would start there.
NodeId mostLoadedNode(const Setup& setup);

/// The time during which a source sends.
struct SourceSpan {
    static constexpr std::int64_t noCount = std::numeric_limits<std::int64_t>::max();

    Instant start{};
    Instant stop = endless;
    std::int64_t tasksLeft = 0;
};

/// `visits` are those of the whole system, since its pools share the cores and the resources.
Demand demandAt(Instant now, NodeId pool, const Setup& setup, const std::vector<Load>& visits,
                const std::vector<SourceSpan>& sources);

}  // namespace poolscope
