#pragma once

#include <boost/container/vector.hpp>

#include "poolscope/events/stream.h"
#include "poolscope/pool/executor.h"
#include "poolscope/runtime/thread_runtime.h"

namespace poolscope {

/// Passes a stream on to a sink on another core, in the same batches, so that a run need not wait for its
/// folds. A short stream starts no thread. What the sink throws comes out of a later call.
class Relay {
public:
    explicit Relay(EventSink sink);

    void add(const Batch& batch);

    /// Returns once the sink has had everything.
    void finish();

private:
    struct Parcel {
        boost::container::vector<Event> events;  // unlike std's, it copies them as bytes
        std::vector<std::size_t> batchSizes;
    };

    void send();
    void awaitSent();
    void deliver(Parcel& parcel);

    EventSink m_sink;
    bool m_hasHelper;
    Parcel m_filling;
    Parcel m_sent;
    ThreadRuntime m_runtime;
    Executor m_helper{m_runtime, {.core = 1, .max = 1, .queue = 1}};
    std::optional<Future<void>> m_delivered;
};

}  // namespace poolscope
