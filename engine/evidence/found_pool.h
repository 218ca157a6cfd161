#pragma once

#include <map>

#include "poolscope/evidence/dumps/activity.h"
#include "poolscope/evidence/given.h"
#include "poolscope/scenario/setup.h"

namespace poolscope::evidence {

/// A setting that can be read, in the order of a scenario file. Those from `Size` on are of connections.
enum class Key : std::uint8_t {
    Core,
    Max,
    Queue,
    Order,
    Growth,
    KeepAlive,
    AllowCoreTimeout,
    Prestart,
    Policy,
    Size,
    WhenExhausted,
    MaxWait
};

/// Returns the key's name in a scenario file.
std::string_view keyName(Key key);

enum class Part : bool { Threads, Connections };

inline Part partOf(Key key) {
    return key < Key::Size ? Part::Threads : Part::Connections;
}

enum class Provenance : std::uint8_t { Read, Default, Guess };

struct Basis {
    Provenance origin = Provenance::Default;
    Phrase why;             // For a value that was read, this is the text itself.
    bool inferred = false;  // If set, the guess rests on what the running pool showed.
};

Basis guessBecause(const char* wording, std::vector<std::string> arguments = {});
/// Returns a guess that rests on what the running pool showed.
Basis inferredBecause(const char* wording, std::vector<std::string> arguments);
Basis unsettled(const std::string& text);

/// The mean load, as a service's metrics give it.
struct SeenLoad {
    std::optional<double> rate;
    std::optional<Span> work;
    std::optional<Span> onConnection;  // This is the rest of a task's work, done with a connection.
};

/// A method with `@Scheduled`, or a call that schedules a task.
struct FoundJob {
    std::string name;
    std::optional<ScheduleTiming> timing;  // It is empty if the text does not settle it.
    std::string scheduler;                 // This is the variable that it was scheduled on.
    bool isSprings = false;
};

/// A mention of one of the JDK's other executors, until `takeOtherExecutors` makes a pool of it.
struct OtherExecutor {
    PoolKind kind = PoolKind::Scheduled;
    std::optional<Given> size;
    bool async = false;
    // If set, the text only gives this job to a scheduler that may be elsewhere.
    std::optional<FoundJob> job;
};

/// A pool that a text or a preset describes, and how each of its values is known.
struct FoundPool {
    std::string kind;   // An example is "Tomcat Executor".
    std::string label;  // This is what the text calls the pool, if anything.
    int line = 0;
    PoolSettings settings;
    PolicySpecs policies{PolicySpec{}};
    std::optional<ObjectPoolSettings> connections;
    std::map<Key, Basis> bases;  // A bare connection pool has no entry for `Key::Core`.
    std::vector<Phrase> notes;
    std::optional<Phrase> fault;  // The real pool could not start for this reason. `settings` has a stand-in.
    bool shutDown = false;
    Span callersWait = noWait;
    bool threw = false;             // The pool is known from an exception's message.
    bool threadsAreMadeUp = false;  // Only its connections were found.
    bool isOnlyKeys = false;        // It has an application's own keys, but not the code using them.
    bool isOnlyType = false;        // A data source's type names its product, and nothing more.
    bool isOfOtherProfile = false;  // It belongs to a Spring profile that is not active.
    std::string file;               // This tells the files apart, where several were read.
    std::optional<DumpCounts> dump;

    std::optional<int> workersSeen;  // It refused with this many, though its settings differ.
    std::vector<Phrase> conflicts;   // Each names two pieces of evidence that disagree.

    std::optional<int> activeSeen;  // This many were busy as it refused, while others were idle.
    bool cannotConnect = false;     // It could not open connections, so its size is not the cause.
    bool hadSpareAfterWait =
        false;                  // After a timeout most of its connections were free, and it was opening none.
    bool secondChoice = false;  // A database's connections are preferred to these.
    std::optional<std::int64_t> completedSeen;  // It had finished this many tasks as it refused.
    std::optional<int> lentSeen;                // This many connections were lent as one was refused,
    std::optional<int> waitingSeen;             // and this many other threads waited.
    bool connectionsRanOut = false;             // A message says so.
    Lends lends = Lends::Database;
    Lends awaits = Lends::Database;      // In the dump, its workers waited for such connections.
    bool givesWayToOwnExecutor = false;  // Spring Boot makes it only if the code has no executor bean.
    bool isExecutorBean = false;
    SeenLoad load;
    std::optional<PoolOrigin> threadsOrigin;
    std::optional<ConnectionsOrigin> connectionsOrigin;
    std::optional<OtherExecutor> other;
    KindSetup ofKind;  // For another kind, `settings` are those of the thread pool that is most like it.
    std::vector<FoundJob> jobs;

    /// Returns its kind in a scenario. Virtual threads that something limits are taken for a thread pool.
    PoolKind scenarioKind() const {
        return ofKind.kind == PoolKind::Virtual && settings.max != unbounded ? PoolKind::ThreadPool
                                                                             : ofKind.kind;
    }

    /// Returns the key's name for such a pool in a scenario file. It is empty if the kind lacks the key.
    std::string_view nameOfKey(Key key) const;

    /// Returns whether this is only a note on something that was recognised, but is no pool to run.
    bool isRemark() const { return bases.empty(); }
    bool hasThreads() const { return bases.contains(Key::Core); }
    bool isGuess(Key key) const { return bases.at(key).origin == Provenance::Guess; }
    /// Returns whether the value is a guess, and not even one from what the running pool showed.
    bool isMadeUp(Key key) const { return isGuess(key) && !bases.at(key).inferred; }
    /// Returns how many connections there are. With no pool of them, there is no limit.
    int mostConnections() const { return connections ? connections->size : unbounded; }
    bool wasShortOfConnections() const { return dump && dump->shortOfConnections(); }

    /// Returns a setting as a number. A span counts in nanoseconds, and a choice by its index.
    std::int64_t value(Key key) const;
    void set(Key key, std::int64_t value, Basis basis);
    /// Returns a setting as a scenario file has it, but without quotes.
    std::string valueText(Key key) const;

    /// Sets a value from the text or, if that does not settle it, a marked guess.
    void take(Key key, const Given& given, Span bareUnit = std::chrono::milliseconds(1));

    /// Turns the thread pool's defaults into guesses.
    void doubtDefaults(const Phrase& why);
    /// Takes back the doubt about the settings that a server's own pool does not let anyone change.
    void trustFixedDefaults();

    /// Removes connections that other evidence speaks against, and notes the conflict.
    void dropConnections(Phrase conflict);

    /// Resolves the conflicts between values, after which they are all valid.
    void settle();

    /// Returns a system of this pool and its connections, with no load.
    Setup asSetup() const;
    /// Takes the pool's values from a system like the one that `asSetup` returns.
    void adopt(const Setup& setup);

    /// Returns a text such as "Tomcat Executor: shopPool".
    std::string title() const { return label.empty() ? kind : kind + ": " + label; }
};

using FoundPools = std::vector<FoundPool>;

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// No reader goes on past this many pools.
inline constexpr std::size_t mostPools = 100;

/// These stand in for a pool that no text gives a number for.
inline constexpr PoolSettings standInSettings{.core = 8, .max = 8, .queue = 100};

/// Returns a ThreadPoolExecutor with the JDK's defaults.
FoundPool plainPool(std::string kind);

FoundPool remark(Phrase note);

/// Returns whether any of the pool's values came from its options.
bool isConfigured(const FoundPool& pool);

/// Returns the keys of this part whose values are guesses, each after the name of its `table`.
Guesses guessesIn(const FoundPool& pool, const std::string& table, Part part);

/// Guesses the cores and the JDK, if a pool of the scenario needs them.
void supposeMachine(Scenario& scenario);

/// Returns the pool as a scenario, with its guesses marked.
Scenario withoutLoad(const FoundPool& pool);

Basis basisOf(const Given& given);

/// Returns `given` with the number that it stands for, as where a framework takes -1 for "no limit".
Given meaning(Given given, double number);

}  // namespace poolscope::evidence
