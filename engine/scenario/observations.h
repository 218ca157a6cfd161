#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/scenario/setup.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

// These values say what a recording showed of its pools, beyond their load. Its reader fills them in.

/// A garbage collection or a slow start can hold up a real JVM's healthy tasks for less than this.
inline constexpr Span shortestHang = std::chrono::seconds(2);

/// Workers that have been on their tasks for far longer than usual.
struct Hang {
    int hung = 0;
    int workers = 0;
    Span longest{};
    Span usual{};  // This is zero if no task has ended.

    bool operator==(const Hang&) const = default;
};

/// Workers of a recorded pool that never finished their tasks.
struct RecordedHang {
    Hang hang;
    Instant since{};            // From this moment on, the recording shows it.
    bool isFromBefore = false;  // All of those tasks began before the recording did.
};

/// A limit on the service that none of the recorded pools is.
struct HiddenLimit {
    std::string pool;  // The limit shows in the work of this pool.
    Phrase text;
};

struct ObservedPool {
    std::string name;
    std::optional<RecordedHang> hang;
    std::int64_t poolsMade = 0;  // This is above zero if the pool stands for that many brief ones.
    int heldFromBefore = 0;      // These workers were on one task from before the recording until its end.
};

struct Observations {
    std::vector<ObservedPool> pools;
    std::optional<HiddenLimit> hiddenLimit;
};

/// Returns what the recording of this source showed, or null if it has none.
const Observations* observationsOf(const Load& source);

/// Returns the recorded pool whose work this pool does, whatever it is called now. It returns null once the
/// scenario gives those tasks work of their own, since that asks what would happen if the work were
/// different.
const ObservedPool* observedPoolOf(const Setup& setup, NodeId pool);

/// Tells whether some pool does the work of the recorded one that has this name. With no such recorded pool,
/// any will do.
bool hasRecordedWork(const Setup& setup, const std::string& recordedName);

}  // namespace poolscope
