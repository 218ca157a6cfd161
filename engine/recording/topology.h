#pragma once

#include <map>
#include <set>

#include "poolscope/recording/jvm_names.h"
#include "poolscope/recording/real_settings.h"

namespace poolscope {

struct RecordedPool {
    std::string name;
    RealSettings opening;  // at its first task
    PoolCounters counters;
    std::map<std::uint32_t, std::string> labels;  // of its classes of task, by their numbers
    std::map<std::string, std::size_t> tasksByLabel;
    Span onCores{};
    /// This is above zero if it stands for that many pools, each of which was used only briefly.
    std::int64_t poolsMade = 0;
    /// No task came to it, so those that it had already stand in as its load.
    bool hasOnlyEarlierTasks = false;
};

struct RecordedResource {
    std::string name;
    ObjectPoolSettings opening;
};

/// Who is in a recording. It takes a first reading to know that, and a second to tell what they did.
struct RecordedTopology {
    std::string program;
    std::string javaVersion;
    int cores = 1;
    bool attached = false;
    std::string closedBy;  // the agent's word for why it stopped; empty if it never got to
    Instant origin{};      // of the first task, which is time zero from here on
    Instant last{};        // of the last record

    std::vector<RecordedPool> pools;
    std::vector<RecordedResource> sets;
    // By the agent's numbers. One that was left out has -1.
    std::map<std::uint32_t, int> placeOfPool;
    std::map<std::uint32_t, int> placeOfSet;
    /// By the agent's number of a class of task, the pool that stands for all the brief pools that run it.
    std::map<std::uint32_t, int> groupOfClass;
    /// A pool that stands for the threads outside all others that borrow connections, or -1.
    int borrowers = -1;

    /// The tasks that go on and on, as an event loop does, and so are no request. Each is a thread, with the
    /// number of tasks that it had begun by then.
    std::set<std::pair<std::uint32_t, std::int64_t>> loops;
    /// Threads that go back to waiting after a timeout, which is then no giving up.
    std::set<std::uint32_t> pollers;

    std::int64_t dropped = 0;
    std::int64_t poolsLeftOut = 0;
    std::int64_t loansLeftOut = 0;
    std::set<std::string> unplayable;
    std::set<std::string> unhooked;
    /// These pools got no task, and had workers on one task throughout. That may be a loop or a hang.
    std::set<std::string> alwaysBusy;
    Span onCores{};  // of the whole JVM
    Span onCoresOver{};
};

/// The calls and the loans of one task that are replayed as its own.
inline constexpr std::size_t mostCallsOfTask = 1000;

}  // namespace poolscope
