#pragma once

#include "poolscope/run/world.h"

namespace poolscope {

/// Plays one `[[source]]`. Thread-safe.
class Source {
public:
    virtual ~Source() = default;

    /// Starts its threads.
    virtual void start() = 0;

    /// `keys` are those that the change set, and `load` is the result.
    virtual void change(const LoadKeys& keys, const Load& load) = 0;

    /// Returns when the next task that has a free caller is due, if the source's own timer does not keep
    /// the run going.
    virtual Instant nextUsefulArrival() { return endless; }
};

/// What a source is made from.
struct SourcePlan {
    const SourceEntry& entry;
    const Load& load;
    GroupId id;
    std::int64_t seed;
    bool callersMayHang;  // This is true only in a run that goes on until nothing can move.
};

/// Makes a source whose tasks arrive by the clock (`every`, `rate` or `trace`), however the pool is doing.
std::unique_ptr<Source> makeOpenSource(World& world, const SourcePlan& plan);

/// Makes a source in which each caller submits, waits and thinks, so a slow pool gets fewer tasks.
std::unique_ptr<Source> makeClosedSource(World& world, const SourcePlan& plan);

}  // namespace poolscope
