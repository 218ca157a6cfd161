#pragma once

#include "poolscope/study/goal.h"
#include "poolscope/study/measure.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// What keeps every pool that was tried from meeting the goals.
struct Bottleneck {
    std::string_view code;
    Phrase text;
};

/// Returns the same scenario, with a worker at once for every task: in every pool, or only in one.
Scenario withUnlimitedWorkers(Scenario scenario, NodeId only = noNode);
/// With no node given, this lifts the limit of every resource that may be told to grow.
Scenario withUnlimitedResources(Scenario scenario, NodeId only = noNode);

/// Does both of those, for every node.
Scenario withNoQueueing(Scenario scenario);

/// Says why no size that may be raised meets the goals.
Bottleneck findLimitOnChange(const Scenario& scenario, const Row& present, const Aims& aims,
                             const std::vector<std::string>& keep, const Effort& effort);

/// Lifts one limit after another, until the goals are met or none is left.
Bottleneck findBottleneck(const Scenario& scenario, const Row& nearestMiss, const Aims& aims,
                          const Effort& effort);

}  // namespace poolscope
