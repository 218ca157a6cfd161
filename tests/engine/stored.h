#pragma once

#include "poolscope/events/stored_stream.h"
#include "poolscope/run/scenario_feed.h"

namespace poolscope::test {

/// The whole stream of a scenario that has a duration. The run that made it is gone.
inline StoredStream storedStreamOf(const Scenario& scenario) {
    StoredStream stream{scenario};
    const std::unique_ptr<Feed> feed = makeScenarioFeed(scenario, Clock::Virtual);
    feed->start(std::bind_front(&StoredStream::add, &stream));
    feed->pacing()->jumpTo(scenario.duration, noDeadline);
    feed->flush(noDeadline);
    return stream;
}

}  // namespace poolscope::test
