#pragma once

#include "poolscope/events/stream.h"
#include "poolscope/pool/helper_thread.h"

namespace poolscope {

/// Runs a sink on another core, so that a run need not wait for the sink to fold its events. The run fills
/// one parcel of events while the sink reads the other. What the sink throws comes out of a later call.
class Relay {
public:
    /// A parcel is big enough to repay waking the helper, and small enough for the cache that cores share.
    static constexpr std::size_t eventsInParcel = 32768;

    /// The sink gets so many at once, which stay in the nearest cache from one of its folds to the next.
    static constexpr std::size_t eventsInBatch = 256;

    explicit Relay(EventSink sink) : m_sink(std::move(sink)) {}

    /// Takes the contents of both vectors, leaving them empty. Only a full parcel goes to the other core, so
    /// a short stream starts no thread.
    void take(std::vector<Announcement>& announced, std::vector<Event>& events);

    /// Copies a batch, for a stream that keeps its own vectors.
    void add(const Batch& batch);

    /// Returns once the sink has had everything.
    void finish();

private:
    void deliver();

    EventSink m_sink;
    std::vector<Announcement> m_announced;
    std::vector<Event> m_events;
    // `add` gathers the next parcel in these two.
    std::vector<Announcement> m_addedAnnouncements;
    std::vector<Event> m_addedEvents;
    HelperThread m_helper;
};

}  // namespace poolscope
