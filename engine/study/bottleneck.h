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

/// The same scenario, with a worker at once for every task: in every pool, or only in one.
Scenario withUnlimitedWorkers(Scenario scenario, PoolId only = noPool);
Scenario withUnlimitedConnections(Scenario scenario, SetId only = noSet);

/// Lifts one limit after another, until the goals are met or none is left.
Bottleneck findBottleneck(const Scenario& scenario, const Aims& aims, const Effort& effort);

}  // namespace poolscope
