#pragma once

#include "poolscope/recording/recording_listener.h"

namespace poolscope::reconstruction {

using namespace std::chrono_literals;
using TaskPtr = RealTask::Ptr;
using Op = RecordedOp::Kind;
using State = RealTask::State;

/// All the parts of one `EventReconstructor` share this.
struct Context {
    const RecordedTopology& topology;
    Outline& outline;
    RecordingListener& listener;
    Instant now{};
    ThreadId nextThread = 1;
    bool metUnknownPool = false;

    void emit(int pool, const PoolEvent& event) const { listener.hear(pool, event); }

    /// Returns -1 for a pool or a set that is left out or unknown. Only one that `isUsed` counts as met.
    int placeIn(const std::map<std::uint32_t, int>& places, std::uint32_t number, bool isUsed = false) {
        const auto found = places.find(number);
        metUnknownPool |= isUsed && number != 0 && found == places.end();
        return found != places.end() ? found->second : -1;
    }
};

/// Lends ids to threads from outside while they submit or wait. So events show only as many callers of a
/// source as are active at once, however many threads it has.
class CallerIds {
public:
    explicit CallerIds(Context& context) : m_context(context) {}

    ThreadId take(int source) {
        if (source >= std::ssize(m_sources)) m_sources.resize(source + 1);
        auto& [free, joined] = m_sources[source];
        const ThreadId id = free.empty() ? m_context.nextThread++ : free.back();
        free.empty() ? m_context.listener.callerJoined(id, source, joined++) : free.pop_back();
        return id;
    }

    void release(int source, ThreadId id) { m_sources[source].first.push_back(id); }

private:
    Context& m_context;
    std::vector<std::pair<std::vector<ThreadId>, int>> m_sources;  // Each has its free ids, and a count.
};

}  // namespace poolscope::reconstruction
