#pragma once

#include <memory>

#include "poolscope/events/feed.h"

namespace poolscope {

/// Plays a valid scenario, which can be both paced and steered. It stands still until it is paced.
std::unique_ptr<Feed> makeScenarioFeed(Scenario scenario, Clock clock,
                                       int virtualThreads = limit::virtualThreads);

}  // namespace poolscope
