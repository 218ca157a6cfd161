#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/pool/lender.h"
#include "poolscope/pool/settings.h"
#include "poolscope/scenario/distribution.h"
#include "poolscope/scenario/nodes.h"
#include "poolscope/scenario/origins.h"
#include "poolscope/scenario/policies.h"
#include "poolscope/scenario/pool_kinds.h"
#include "poolscope/scenario/resources.h"
#include "poolscope/scenario/trace_keys.h"
#include "poolscope/text/limits.h"

// These types hold a scenario as its file has it: a key that was left out is empty. `Setup` has the defaults.

namespace poolscope {

struct Observations;

inline constexpr int scenarioFormat = 1;

enum class OnTimeout : std::uint8_t { Interrupt, Cancel, GiveUp };
enum class OnFailure : std::uint8_t { Fail, CarryOn };
enum class Action : std::uint8_t { Purge, Shutdown, ShutdownNow, Release };

/// A caller that does not ask for the result has this `wait`.
inline constexpr Span noWait{-1};

struct PoolKeys {
    PoolChange settings;
    std::optional<PolicySpecs> policy;
    std::string name;                  // An empty name means "pool" or, in a change, the first pool.
    std::optional<PoolOrigin> origin;  // A change has none.
    std::string label;                 // People see this in place of the name, and a key may use either.
    KindKeys ofKind;

    bool operator==(const PoolKeys&) const = default;
};

struct ResourceKeys {
    std::optional<int> size;
    std::optional<WhenExhausted> whenExhausted;
    std::optional<Span> maxWait;
    /// If this is empty, the kind is the name. In a change it then means the first of its kind.
    std::string name;
    ResourceKind kind = ResourceKind::Connections;
    std::optional<ConnectionsOrigin> origin;  // A change has none.
    std::optional<LockKind> lockKind;

    bool operator==(const ResourceKeys&) const = default;
};

struct MachineKeys {
    std::optional<int> cores;
    std::optional<int> java;
    std::optional<int> heapTasks;

    bool operator==(const MachineKeys&) const = default;
};

struct TaskKeys {
    std::optional<Distribution> work;
    std::optional<Distribution> cpu;
    std::optional<bool> interruptible;
    std::optional<int> connections;
    std::optional<double> leaks;
    std::optional<Span> wait;
    std::optional<OnTimeout> onTimeout;
    std::optional<double> fails;
    std::optional<int> priority;
    std::optional<int> children;
    std::string connectionSet;  // This goes with `connections`. If it is empty, it means the first set.
    std::optional<std::string> holds;
    std::optional<std::string> service;
    std::optional<bool> inMonitor;
    std::optional<bool> managed;
    std::optional<bool> execute;

    bool operator==(const TaskKeys&) const = default;
};

/// What a task does after its own work: it submits tasks to a pool or, with no pool, takes a step itself.
struct CallEntry {
    std::string name;  // An empty name means that of its pool, or else "step".
    std::string pool;
    TaskKeys task;  // A call does not use `children`.
    std::optional<int> count;
    std::optional<int> retries;
    std::optional<OnFailure> onFailure;
    std::vector<CallEntry> calls;
    std::optional<bool> parallel;

    bool operator==(const CallEntry&) const = default;
};

/// The keys of a source that a change can set too.
struct LoadKeys {
    std::optional<double> rate;
    std::optional<Distribution> think;
    std::optional<int> callers;
    std::optional<int> retries;
    TaskKeys task;

    bool operator==(const LoadKeys&) const = default;
};

struct TaskEntry {
    Instant at{};
    std::string caller = "main";
    TaskKeys keys;
    std::string pool;  // An empty name means the first pool.
    std::vector<CallEntry> calls;

    bool operator==(const TaskEntry&) const = default;
};

/// A `[[job]]`: a task of a scheduled pool.
struct JobEntry {
    std::string name;
    std::string pool;  // An empty name means the first scheduled pool.
    Span delay{};
    std::optional<Span> fixedRate;
    std::optional<Span> fixedDelay;
    std::vector<Distribution> work;  // Each run has one, and the last is for all the rest.
    TaskKeys keys;                   // A job does not use `keys.work`.
    std::optional<int> failsOn;
    bool catches = false;
    std::optional<Instant> cancelAt;
    std::vector<CallEntry> calls;

    bool operator==(const JobEntry&) const = default;
};

/// An edit of one job. A job is handed over once, so only a new run can have it.
struct JobKeys {
    std::string name;
    std::optional<Repeat> repeat;
    std::optional<Span> period;
    std::optional<Span> delay;
    std::optional<Distribution> firstWork;
    std::optional<Distribution> work;
    std::optional<int> failsOn;  // 0 means no run.
    std::optional<bool> catches;

    bool operator==(const JobKeys&) const = default;
};

enum class PatternKind : std::uint8_t { Spike, Ramp, Wave };

/// How a source's rate moves over time, between itself and `peak` times itself.
struct Pattern {
    PatternKind kind = PatternKind::Spike;
    double peak = 2;
    Instant at{};
    Span length{};  // This is how long the spike, the climb, or one whole wave lasts.

    bool operator==(const Pattern&) const = default;
};

struct SourceEntry {
    std::string name;
    Instant start{};
    Instant stop = endless;
    std::optional<std::int64_t> count;
    std::optional<Span> every;
    LoadKeys load;
    std::optional<TraceKeys> trace;
    std::optional<Pattern> pattern;
    std::string pool;  // An empty name means the first pool.
    std::vector<CallEntry> calls;

    bool isBackground = false;  // Its tasks load the pools, but are no requests.

    bool operator==(const SourceEntry&) const = default;
};

struct Change {
    Instant at{};
    PoolKeys pool;
    std::optional<std::string> source;
    LoadKeys load;
    std::optional<ResourceKeys> resource;
    std::optional<MachineKeys> machine;
    std::optional<Span> stall;
    std::optional<Action> action;
    /// If set, `load.task` and `load.retries` are for the calls of this name.
    std::optional<std::string> call;
    std::optional<JobKeys> job;  // No file has this, or the next.
    bool isMeasured = false;     // Nobody made it. It only reports the present load of a live JVM.

    bool operator==(const Change&) const = default;
};

/// A `[[note]]`: a remark pinned to a moment. It changes nothing in the run.
struct Pin {
    Instant at{};
    std::string text;

    bool operator==(const Pin&) const = default;
};

/// What a pool's workers were doing when a thread dump was taken.
struct DumpCounts {
    int workers = 0;
    int idle = 0;
    int awaitingResult = 0;
    int awaitingConnection = 0;
    int awaitingLock = 0;

    /// A worker or two that happen to be waiting are no sign of a shortage.
    bool shortOfConnections() const { return awaitingConnection > 0 && awaitingConnection >= workers / 10; }
    bool operator==(const DumpCounts&) const = default;
};

/// The keys whose values are guesses, as "pool.max", "pool.orders.max" or, for any source, "source.rate".
using Guesses = std::vector<std::string>;

/// A `[[trial]]` is a set of settings that the user has tried. It changes nothing in the run.
struct TrialEntry {
    std::vector<std::string> set;  // With each KEY=VALUE of these, the scenario becomes that trial.

    bool operator==(const TrialEntry&) const = default;
};

struct Scenario {
    std::string name;
    std::string description;
    std::int64_t seed = 1;
    Span duration = endless;
    NodeList<PoolKeys, ResourceKeys> nodes;  // The resources are in the order of their kinds.
    std::optional<MachineKeys> machine;
    std::vector<SourceEntry> sources;
    std::vector<TaskEntry> tasks;
    std::vector<JobEntry> jobs;
    std::vector<Change> changes;
    std::vector<Pin> pins;
    std::optional<Instant> moment;  // The window opens the scenario at this moment, and a picture shows it.
    Guesses guessed;
    std::string illustrates;  // Its load was made up to act out the finding that has this code.
    std::optional<DumpCounts> dump;
    std::vector<std::string> goals;  // These are written as `--goal` takes them.
    std::vector<TrialEntry> trials;
    /// A JVM that is being watched has shown this. No file has it, and a recording has it in its traces.
    std::shared_ptr<const Observations> observed;

    bool operator==(const Scenario&) const = default;
};

}  // namespace poolscope
