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

    /// Returns the sum of the count over time, in seconds.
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

/// A pool or a resource: each has places that are taken, and a line for them.
struct Node {
    Gauge busy;  // This counts the workers on a task, or a resource's places that are lent.
    /// This counts tasks that are queued or hold up their submitter, or threads that want a resource.
    Gauge waiting;
    std::int64_t asked = 0;
    std::int64_t refused = 0;  // These tasks were given to the policy, or did not get the resource.
    std::int64_t lost = 0;     // These were refused for good, or not waited for to the end.
    Instant lastAsked{};       // Only a pool has this.
    Instant lastLost = -endless / 2;
    Instant waitingSince{};  // Its line was last empty then.

    // These fields are for a pool.
    int workers = 0;
    std::vector<Gauge> waitsOn;  // This counts its workers that wait for each node.
    std::vector<Share> shares;   // There is one for each source.

    // These fields are for a resource.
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
