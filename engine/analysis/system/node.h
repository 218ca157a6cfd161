#pragma once

#include <cstdint>
#include <vector>

#include "poolscope/events/event.h"
#include "poolscope/scenario/nodes.h"

namespace poolscope {

/// A count, with its sum over time. It costs nothing while the count stays as it is.
class Gauge {
public:
    void add(int change, Instant now) {
        m_count += change;
        m_offset -= change * static_cast<double>(now.count());
    }

    int count() const { return m_count; }

    /// In seconds.
    double sumAt(Instant now) const { return (m_offset + m_count * static_cast<double>(now.count())) * 1e-9; }

private:
    int m_count = 0;
    double m_offset = 0;
};

/// What one source's requests have had of a pool.
struct Share {
    Gauge workers;
    Gauge waiting;
    std::int64_t asked = 0;
    std::int64_t refused = 0;
};

/// A pool or a set of connections: each has places that are taken, and a line for them.
struct Node {
    Gauge busy;     // workers on a task, or connections that are lent
    Gauge waiting;  // tasks that are queued or hold up their submitter, or threads that want a connection
    std::int64_t asked = 0;
    std::int64_t refused = 0;  // given to the policy, or given no connection
    std::int64_t lost = 0;     // refused for good, or not waited for to the end
    Instant lastAsked{};
    Instant lastRefused = -endless / 2;
    Instant lastLost = -endless / 2;
    Instant waitingSince{};  // when its line was last empty

    // Of a pool.
    int workers = 0;
    std::vector<Gauge> waitsOn;  // its workers that wait for each node
    std::vector<Share> shares;   // of each source

    // Of a set.
    Gauge lentInCalls;
    int leaked = 0;
    Instant stalledSince{};
    Instant stalledUntil{};
    struct Resize {
        int from = 0;
        double shortage = 0;  // This is what `shortageAt` gave then.
    };
    std::vector<Resize> resizes;

    /// Returns the seconds that tasks have waited for it so far, with one more for each that went without.
    double shortageAt(Instant now) const { return waiting.sumAt(now) + static_cast<double>(refused); }
};

}  // namespace poolscope
