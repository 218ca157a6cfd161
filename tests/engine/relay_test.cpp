#include "poolscope/run/relay.h"

#include <thread>

#include <gmock/gmock.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::test {
namespace {

/// Plays about three parcels of events, with a change among them.
void playInParcels(const EventSink& sink, Delivery delivery) {
    VirtualRuntime runtime;
    Run run(runtime, readScenario(R"(
        pool = { core = 2, queue = 4 }
        source = [{ rate = 100, count = 12000, work = "20ms" }]
        change = [{ at = "60s", queue = 8 }])"),
            sink, delivery);
    run.playToEnd();
    run.flush();
}

TEST(RelayOnThreads, ARunGivesTheSameBatchesAsOnItsOwnCore) {
    const auto notesOn = [](Delivery delivery) {
        std::vector<std::int64_t> notes;
        Catalogue catalogue;
        const auto note = [&](const Batch& batch) {
            catalogue.add(batch.announced);
            notes.push_back(std::ssize(batch.events));
            for (const Event& event : batch.events) {
                notes.push_back(event.at.count() + static_cast<std::int64_t>(event.what.index()));
                if (const auto* applied = std::get_if<event::ChangeApplied>(&event.what))
                    notes.push_back(catalogue.change(applied->change).pool.settings.queue.value_or(0));
            }
        };
        playInParcels(note, delivery);
        return notes;
    };
    const std::vector<std::int64_t> direct = notesOn(Delivery::AlsoWhenFull);
    EXPECT_GT(direct.size(), 2 * Relay::eventsInParcel);
    EXPECT_EQ(notesOn(Delivery::OnAnotherCore), direct);
}

TEST(RelayOnThreads, OnlyAFullParcelGoesToAnotherThread) {
    std::vector<bool> here;
    Relay relay([&here, own = std::this_thread::get_id()](const Batch& /*batch*/) {
        const bool isHere = std::this_thread::get_id() == own;
        if (here.empty() || here.back() != isHere) here.push_back(isHere);
    });
    std::vector<Announcement> announced{"name"};
    for (const std::size_t size : {Relay::eventsInParcel, Relay::eventsInParcel - 1}) {
        std::vector<Event> events(size);
        relay.take(announced, events);
        EXPECT_TRUE(announced.empty() && events.empty());
    }
    EXPECT_THAT(here, testing::ElementsAre(false, true));
}

TEST(RelayOnThreads, AddedBatchesArriveInOrderAndAfterWhatTheyAnnounce) {
    Catalogue catalogue;
    std::int64_t events = 0;
    Relay relay([&](const Batch& batch) {
        catalogue.add(batch.announced);
        for (const Event& event : batch.events) {
            ASSERT_EQ(event.at, Instant(events++));
            const auto& formed = std::get<event::GroupFormed>(event.what);
            ASSERT_EQ(catalogue.name(formed.name), std::to_string(event.at.count()));
        }
    });
    constexpr CatalogueIndex count = Relay::eventsInParcel + 7;
    for (CatalogueIndex index = 0; index < count; ++index) {
        const std::array announced{Announcement(std::to_string(index))};
        const std::array added{Event{Instant(index), event::GroupFormed{0, index}}};
        relay.add({announced, added});
    }
    relay.finish();
    EXPECT_EQ(events, count);
}

TEST(RelayOnThreads, PassesOnWhatTheSinkThrows) {
    Relay relay([](const Batch& /*batch*/) { throw std::bad_alloc(); });
    std::vector<Announcement> announced;
    std::vector<Event> events(Relay::eventsInParcel);
    relay.take(announced, events);
    EXPECT_THROW(relay.finish(), std::bad_alloc);
}

}  // namespace
}  // namespace poolscope::test
