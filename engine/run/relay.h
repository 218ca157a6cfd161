#pragma once

#include "poolscope/events/stream.h"
#include "poolscope/pool/executor.h"
#include "poolscope/runtime/thread_runtime.h"

namespace poolscope {

/// Runs a sink on another core, so that a run need not wait for the sink to fold its events. The run fills
/// one parcel of events while the sink reads the other. What the sink throws comes out of a later call.
class Relay {
public:
    /// A parcel is big enough to repay waking the helper, and small enough for the cache that cores share.
    static constexpr std::size_t eventsInParcel = 32768;

    Relay(EventSink sink, std::size_t eventsInBatch);

    /// Takes the contents of both vectors, leaving them empty. Only a full parcel goes to the other core, so
    /// a short stream starts no thread.
    void take(std::vector<Announcement>& announced, std::vector<Event>& events);

    /// Returns once the sink has had everything.
    void finish();

private:
    void deliver();

    EventSink m_sink;
    std::size_t m_eventsInBatch;
    std::vector<Announcement> m_announced;
    std::vector<Event> m_events;
    ThreadRuntime m_runtime;
    Executor m_helper{m_runtime, {.core = 1, .max = 1, .queue = 1}};
    std::optional<Future<void>> m_delivered;
};

}  // namespace poolscope
