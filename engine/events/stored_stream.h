#pragma once

#include <memory>
#include <vector>

#include "poolscope/events/feed.h"

namespace poolscope {

/// A whole stream, which needs nothing of whatever made it. It ends at its scenario's duration.
struct StoredStream {
    Scenario scenario;
    std::vector<Announcement> announced;
    std::vector<Event> events;

    void add(const Batch& batch);
};

/// Returns a feed that can be paced, but not steered.
std::unique_ptr<Feed> makeStoredFeed(StoredStream stream);

}  // namespace poolscope
