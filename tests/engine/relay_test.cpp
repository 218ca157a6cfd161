#include "poolscope/report/relay.h"

#include <gmock/gmock.h>

namespace poolscope::test {
namespace {

/// Batches of every size up to 300, whose events are numbered by their times. Every 97th announces a name.
void feedNumbered(const EventSink& sink) {
    std::int64_t next = 0;
    for (int size = 0; size < 300; ++size) {
        std::vector<Event> events;
        while (std::ssize(events) < size) events.push_back({Instant(next++), event::Arrived{}});
        const std::vector<Announcement> names(size % 97 == 0 ? 1 : 0, "name");
        sink({names, events});
    }
}

TEST(RelayOnThreads, GivesTheSameBatchesInTheSameOrder) {
    const auto noteIn = [](std::vector<std::int64_t>& notes) {
        return [&notes](const Batch& batch) {
            notes.push_back(-1 - std::ssize(batch.announced));
            for (const Event& event : batch.events) notes.push_back(event.at.count());
        };
    };
    std::vector<std::int64_t> direct;
    std::vector<std::int64_t> relayed;
    feedNumbered(noteIn(direct));
    Relay relay(noteIn(relayed));
    feedNumbered(std::bind_front(&Relay::add, &relay));
    relay.finish();
    EXPECT_EQ(relayed, direct);
}

TEST(RelayOnThreads, PassesOnWhatTheSinkThrows) {
    Relay relay([](const Batch& batch) {
        if (batch.events.size() == 120) throw std::bad_alloc();
    });
    const auto feedAll = [&relay] {
        feedNumbered(std::bind_front(&Relay::add, &relay));
        relay.finish();
    };
    EXPECT_THROW(feedAll(), std::bad_alloc);
}

}  // namespace
}  // namespace poolscope::test
