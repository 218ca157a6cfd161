#pragma once

#include <stop_token>

#include "poolscope/events/feed.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {

/// What really happened, for a scenario that `isAsRecorded`. It can be paced, but not steered.
std::unique_ptr<Feed> makeRecordedFeed(Scenario scenario);

/// Hands the sink all of that feed, unless it is stopped, and returns when the feed ends.
Instant tellWhatHappened(const Scenario& scenario, const EventSink& sink, const std::stop_token& stop = {});

/// What is happening in a JVM, read from its recording as that grows. It keeps the JVM's own time.
class LiveFeed : public Feed {
public:
    /// The service has begun to use a pool, a class of task or a call that the feed's scenario lacks. Only a
    /// feed of a newer reading can show that.
    virtual bool isOutgrown() const = 0;
};

std::unique_ptr<LiveFeed> makeLiveFeed(const Recording& soFar);

}  // namespace poolscope
