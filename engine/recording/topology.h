#pragma once

#include <map>
#include <set>

#include "poolscope/recording/jvm_names.h"
#include "poolscope/recording/real_settings.h"

namespace poolscope {

/// Rare and unknown classes of task share this label.
inline const std::string otherLabel = "other";

struct RecordedPool {
    std::string name;
    RealSettings opening;  // It had these at its first task.
    PoolCounters counters;
    std::map<std::uint32_t, std::string> labels;  // The keys are the numbers of its classes of task.
    std::map<std::string, std::size_t> tasksByLabel;
    Span onCores{};
    /// This is above zero if it stands for that many pools, each of which was used only briefly.
    std::int64_t poolsMade = 0;
    /// No task came to it, so those that it had already stand in as its load.
    bool hasOnlyEarlierTasks = false;

    const std::string& labelOf(std::uint32_t taskClass) const {
        const auto label = labels.find(taskClass);
        return label != labels.end() ? label->second : otherLabel;
    }
};

struct RecordedResource {
    std::string name;
    ObjectPoolSettings opening;
};

/// Says which pools a recording has. A first reading finds that out, and a second what they did.
struct RecordedTopology {
    std::string program;
    std::string javaVersion;
    int cores = 1;
    bool attached = false;
    std::string closedBy;  // This is the agent's word for why it stopped, if it could give one.
    Instant origin{};      // The first task came then, which is time zero from here on.
    Instant last{};        // The last record has this time.

    std::vector<RecordedPool> pools;
    std::vector<RecordedResource> sets;
    // The keys are the agent's numbers. One that was left out has -1.
    std::map<std::uint32_t, int> placeOfPool;
    std::map<std::uint32_t, int> placeOfSet;
    /// For the agent's number of a class of task, this has the pool that stands for its brief pools.
    std::map<std::uint32_t, int> groupOfClass;
    /// This pool stands for the threads outside all others that borrow connections. It is -1 if none does.
    int borrowers = -1;

    /// These tasks go on and on, as an event loop does, and so are no request. Each is a thread, with the
    /// number of tasks that it had begun by then.
    std::set<std::pair<std::uint32_t, std::int64_t>> loops;
    /// These threads go back to waiting after a timeout, so they do not give up by it.
    std::set<std::uint32_t> pollers;

    std::int64_t dropped = 0;
    std::int64_t poolsLeftOut = 0;
    std::int64_t loansLeftOut = 0;
    std::set<std::string> unplayable;
    std::set<std::string> unhooked;
    /// These pools got no task, and had workers on one task throughout. That may be a loop or a hang.
    std::set<std::string> alwaysBusy;
    Span onCores{};  // The whole JVM spent this within `onCoresOver`.
    Span onCoresOver{};
};

/// A task with more calls and loans than this is a loop, and they are not replayed as its own.
inline constexpr std::size_t mostCallsOfTask = 1000;

}  // namespace poolscope
