#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/worker_time.h"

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
    Instant since{};                  // From this moment on, the recording shows it.
    bool isFromBefore = false;        // All of those tasks began before the recording did.
    std::optional<TimeShare> seenOn;  // The stacks of most of them showed this.
};

/// This is a limit on the service that no recorded node is, or a part of the service that was not seen.
struct ObservedLimit {
    std::string_view code;
    std::string pool;  // The limit shows in the work of this pool. It is empty for the whole JVM.
    Phrase text;
    std::optional<TimeShare> wait;
};

struct ObservedPool {
    std::string name;
    std::optional<RecordedHang> hang;
    std::int64_t poolsMade = 0;  // This is above zero if the pool stands for that many brief ones.
    int heldFromBefore = 0;      // These workers were on one task from before the recording until its end.
    int leased = 0;              // Of those, a server keeps so many for accepting and selecting.
    bool isMinor = false;        // It has next to none of the service's work.
    std::vector<TimeShare> time;
    std::string ownHandler;     // This names its class, if that is the service's own,
    std::string_view takenFor;  // and this the policy that it is most like.
};

struct Observations {
    std::vector<ObservedPool> pools;
    std::vector<ObservedLimit> limits;
    bool hasSamples = false;

    /// Tells whether a map would show a wait that no node of the scenario stands for.
    bool hasWaitsToDraw() const;
};

/// Tells whether a wait is one that the scenario lacks, and large enough for a box on the map.
bool isWorthDrawing(const TimeShare& time);

/// Returns what the real JVM behind a scenario showed, or null if there is none.
std::shared_ptr<const Observations> observationsOf(const Scenario& scenario);

/// Returns the limit with this code that shows at this pool, if that still has its recorded work.
const ObservedLimit* observedLimitOf(const Setup& setup, NodeId pool, std::string_view code = {});

/// Returns what the recording of this source showed, or null if it has none.
const Observations* observationsOf(const Load& source);

/// Returns the class of a recorded pool's own handler, unless a what-if has given that pool another policy.
std::string ownHandlerOf(const Setup& setup, NodeId pool);

/// Returns the recorded pool whose work this pool does, whatever it is called now. It returns null once the
/// scenario gives those tasks work of their own, since that asks what would happen if the work were
/// different.
const ObservedPool* observedPoolOf(const Setup& setup, NodeId pool);

/// Tells whether some pool does the work of the recorded one that has this name. With no such recorded pool,
/// any will do.
bool hasRecordedWork(const Setup& setup, const std::string& recordedName);

}  // namespace poolscope
