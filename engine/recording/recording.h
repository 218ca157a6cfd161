#pragma once

#include <filesystem>
#include <memory>

#include "poolscope/recording/hangs.h"
#include "poolscope/recording/outline.h"
#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// A setting that the service changed while it was recorded.
struct RealChange {
    Instant at{};
    int target = 0;  // a pool or, with `connections`, a set
    RealSettings before;
    RealSettings now;
    std::optional<ObjectPoolSettings> connections;
};

/// A task that a pool had already when the recording began.
struct EarlierTask {
    Span held{};  // It held a worker for this long: zero if it never got one, and `endless` if it never let
                  // go.
    bool isUsual = true;  // It took no longer than the recorded tasks did.
};

/// What a second reading finds out about one pool.
struct PoolFacts {
    int workersAtFirst = -1;
    std::vector<EarlierTask> earlier;  // They are in the order in which they would get a worker.
    std::optional<RecordedHang> hang;
    int neverEnding = 0;  // These tasks are taken to keep their workers for good, however few they are.
    std::int64_t refused = 0;
    std::int64_t refusedBesideIdle = 0;
    bool shutdownMattered = false;
    Span wakeUp{};         // what an idle worker usually needed to start on a task
    Span longestBehind{};  // for how long on end one of its callers was catching up
    Crowding crowding;
};

/// All that a recording says, but for its events. It never changes once it is read, so threads share it
/// freely.
struct Recording : std::enable_shared_from_this<Recording> {
    enum class Ending : std::uint8_t { Whole, Cut, Damaged };

    std::string path;
    std::uint64_t bytes = 0;  // that were read, of a file that may have grown since
    std::optional<FileHash> hash;
    Ending ending = Ending::Whole;
    Span length{};
    bool endsBusy = false;

    RecordedTopology topology;
    Outline outline;
    std::vector<PoolFacts> pools;
    std::vector<RealChange> changes;
    Observations observations;
    // Of each source.
    std::deque<Trace> traces;
    std::vector<Instant> starts;

    std::int64_t heldBack = 0;  // requests whose submitter was catching up
};

/// Of a file that is still being written.
enum class Extent : bool {
    AllSoFar,
    AsInUse,  // so that all the runs of a study have the same load
};

/// Thread-safe. The latest, and any that is in use, is not read again while its file stays as it is.
/// Throws `ScenarioError`.
std::shared_ptr<const Recording> readRecording(const std::string& path, Extent extent,
                                               const NameTest& isReserved, const TraceProgress& progress);

}  // namespace poolscope
