#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// What tasks are like, with every default filled in.
struct Traits {
    Distribution work;
    Distribution cpu;
    bool interruptible = true;
    int connections = 0;
    double leaks = 0;
    Span wait = noWait;
    OnTimeout onTimeout = OnTimeout::Interrupt;
    double fails = 0;
    int priority = 0;
    int children = 0;
    NodeId connectionSet = noNode;
    NodeId holds = noNode;
    NodeId service = noNode;
    bool inMonitor = false;
    bool managed = false;
    bool execute = false;

    bool hasTimeout() const { return wait != noWait && wait != endless; }
};

/// Calls `visit(resource, count)` for each resource that such a task takes, in the order that it takes them.
void forEachUse(const Traits& traits, auto&& visit) {
    if (traits.holds != noNode) visit(traits.holds, 1);
    if (traits.connections > 0) visit(traits.connectionSet, traits.connections);
    if (traits.service != noNode) visit(traits.service, 1);
}

inline bool uses(const Traits& traits, NodeId resource) {
    bool found = false;
    forEachUse(traits, [&](NodeId each, int /*count*/) { found |= each == resource; });
    return found;
}

/// A call, with every default filled in. Of its traits, `wait` and `onTimeout` are the calling task's.
struct Call {
    std::string name;
    NodeId pool = noNode;  // A step has no pool.
    Traits traits;
    int count = 1;
    int retries = 0;
    OnFailure onFailure = OnFailure::Fail;
    std::vector<Call> calls;
    bool parallel = false;  // The task makes it without waiting for the call before, and then waits for both.

    // A call of a recording is made where, and as often as, its tasks made it.
    std::optional<std::uint16_t> traced;  // This is its index among the trace's calls.
    bool workIsTraced = false;            // If so, `traits.work` has only the mean.
    double times = 1;                     // On average it is made this often by each task that may make it.

    bool isStep() const { return pool == noNode; }
};

using Calls = std::vector<Call>;

/// Calls `visit` with each span of calls that are made in parallel. Any other call is a span of its own.
template <class AnyCall>
void forEachParallelGroup(const std::vector<AnyCall>& calls, auto&& visit) {
    for (auto first = calls.begin(); first != calls.end();) {
        const auto end = std::find_if_not(first + 1, calls.end(), std::mem_fn(&AnyCall::parallel));
        visit(std::span(std::exchange(first, end), end));
    }
}

enum class Pace : std::uint8_t { Every, Rate, Think, Trace };

/// How a source's requests come to be a load on some pool.
struct Route {
    std::size_t source = 0;
    std::string call;      // This is empty for the source's own tasks.
    NodeId from = noNode;  // A task of this pool makes that call.
    double times = 1;      // Each request leads to this many, not counting retries.
    bool isStep = false;
};

/// What a source sends at present.
struct Load {
    std::string name;
    Pace pace = Pace::Rate;
    Span every{};
    double rate = 0;  // This is the rate before any pattern or, for a trace, the mean rate.
    Distribution think;
    int callers = 1;
    int retries = 0;
    Traits traits;
    std::optional<TraceKeys> trace;
    bool workIsTraced = false;  // If so, `traits.work` has only the mean of the trace's durations.
    std::optional<Pattern> pattern;
    NodeId pool = 0;
    Calls calls;
    Route route;
    Span inSteps{};  // This is a task's time in its steps. Only `visitsOf` sets it.
    bool isBackground = false;

    /// Returns how many clients send a trace's requests in a closed loop, or 0 if those keep to their times.
    int tracedClients() const;

    /// Returns how long a task works before it asks for a connection.
    Span lead() const {
        return trace && workIsTraced ? trace->reading.beforeConnection.value_or(Span{}) : Span{};
    }

    /// These return how long a task takes if it waits for nothing: on average, and at the 99th percentile.
    Span ownTime() const;
    Span slowOwnTime() const;
};

/// A `[[job]]`, with every default filled in.
struct JobSetup {
    std::string name;
    NodeId pool = 0;
    ScheduleTiming timing;
    std::vector<Distribution> work;  // It is never empty.
    Traits traits;
    Calls calls;
    int failsOn = 0;
    bool catches = false;
    Instant cancelAt = endless;
};

struct PoolSetup {
    std::string name = "pool";
    PoolSettings settings;  // For another kind, these are those of the thread pool that is most like it.
    PolicySpecs policies{PolicySpec{}};
    std::optional<PoolOrigin> origin;
    std::string label;
    KindSetup ofKind;

    PoolKind kind() const { return ofKind.kind; }
    const std::string& shownName() const { return label.empty() ? name : label; }

    /// The origin does not count: it changes no run, and a file that was saved without one has the same pool.
    bool operator==(const PoolSetup& other) const {
        return name == other.name && settings == other.settings && policies == other.policies &&
               ofKind == other.ofKind;
    }
};

struct ResourceSetup {
    std::string name = "connections";
    ObjectPoolSettings settings;
    ResourceKind kind = ResourceKind::Connections;
    std::optional<ConnectionsOrigin> origin;
    LockKind lockKind = LockKind::Synchronized;

    const ResourceRow& row() const { return rowOf(kind); }
    /// Tells whether a task can ever find none free.
    bool isLimited() const {
        return settings.size != unbounded && settings.whenExhausted != WhenExhausted::Grow;
    }
    /// Returns one of its kind's wordings, with its size put in.
    Phrase inWords(const char* ResourceWords::* wording) const;

    /// As for a pool, the origin does not count.
    bool operator==(const ResourceSetup& other) const {
        return name == other.name && settings == other.settings && kind == other.kind &&
               lockKind == other.lockKind;
    }
};

/// Everything that a change can set, as it stands at one moment of a run.
struct Setup {
    using Nodes = NodeList<PoolSetup, ResourceSetup>;

    Nodes nodes;
    int cores = unbounded;
    std::vector<Load> sources;
    std::shared_ptr<const Observations> observed;
    int java = defaultJava;
    std::vector<JobSetup> jobs;
    int heapTasks = unbounded;  // The heap has room for so many tasks that wait.

    bool pinsInMonitors() const { return java < 24; }

    const std::string& shownName(NodeId node) const {
        return nodes.isPool(node) ? nodes.pool(node).shownName() : nodes.name(node);
    }
};

/// Returns the traits with these keys applied. `setup` says which resource a name means.
Traits changed(const Traits& traits, const TaskKeys& keys, const Setup& setup);
/// Sets the keys that name the resources of such a task.
void nameResources(TaskKeys& keys, const Traits& traits, const Setup& setup);
Calls callsFrom(const std::vector<CallEntry>& entries, const Setup& setup);
NodeId poolOfJob(const Setup& setup, const JobEntry& job);

Setup initialSetup(const Scenario& scenario);
void apply(Setup& setup, const Change& change);

/// Returns the setup after the last change.
Setup finalSetup(const Scenario& scenario);

/// Returns a scenario with no load, in which every key of each node is set as it is here.
Scenario scenarioWithNodes(const Setup::Nodes& nodes);

/// Tells whether the change's load keys are meant for this source.
bool appliesTo(const Change& change, const Load& source);
/// Tells whether they are meant for any source that has this pace.
bool appliesToPace(const Change& change, const Setup& setup, Pace pace);

/// Returns the change's load keys, without those that are for a call.
LoadKeys keysForSources(const Change& change);
/// Makes a change possible after `setup` by adding to it: max follows core up, core follows max down,
/// and a zero keep-alive and `allow_core_timeout` give way to each other. It drops what the pool's kind
/// lacks.
void reconcile(const Setup& setup, Change& change);

/// Tells whether this policy, in a pool that is running, can leave a task to the next of the chain.
bool canPassOn(const PolicySpec& policy, const PoolSettings& pool);

/// Returns the indexes of the changes in the order that they take effect: by time, then as in the file.
std::vector<std::size_t> orderOfEffect(const std::vector<Change>& changes);

bool hasPolicy(const PolicySpecs& chain, PolicyKind kind);
bool hasPolicy(const PolicySpecs& chain, Handling handling);
bool hasTrace(const Scenario& scenario);

/// Returns the most workers that the pool can have. An unbounded queue keeps the JDK's pool at core.
int usableWorkers(const PoolSettings& pool);

}  // namespace poolscope
