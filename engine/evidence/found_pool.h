#pragma once

#include <map>

#include "poolscope/evidence/given.h"
#include "poolscope/scenario/setup.h"

namespace poolscope::evidence {

/// What can be read about a pool, in the order of a scenario file. From `Size` on, it is of connections.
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

/// As in a scenario file.
std::string_view keyName(Key key);

enum class Provenance : std::uint8_t { Read, Default, Guess };

struct Basis {
    Provenance origin = Provenance::Default;
    Phrase why;             // for a value that was read, the text itself
    bool inferred = false;  // a guess, but from what the running pool showed
};

/// The means that a service's metrics give.
struct SeenLoad {
    std::optional<double> rate;
    std::optional<Span> work;
    std::optional<Span> onConnection;  // the rest of a task's work, for which it holds one
};

/// A pool that a text or a preset describes, and how each of its values is known.
struct FoundPool {
    std::string kind;   // as "Tomcat Executor"
    std::string label;  // what the text calls it, if anything
    int line = 0;
    PoolSettings settings;
    PolicySpecs policies{PolicySpec{}};
    std::optional<ObjectPoolSettings> connections;
    std::map<Key, Basis> bases;  // a bare connection pool has none for `Key::Core`
    std::vector<Phrase> notes;
    std::optional<Phrase> fault;  // why the real pool could not start. `settings` then has a stand-in
    bool shutDown = false;
    Span callersWait = noWait;
    bool threw = false;             // it is known from a message
    bool threadsAreMadeUp = false;  // since only its connections were found
    bool isOnlyKeys = false;        // of the application's own, without the code that uses them
    bool isOfOtherProfile = false;  // than the active one
    std::string file;               // where several were read
    std::optional<DumpCounts> dump;

    std::optional<int> workersSeen;  // as it refused, where its settings say otherwise
    std::vector<Phrase> conflicts;   // between two pieces of evidence

    std::optional<int> activeSeen;  // as it refused, where other workers were idle
    bool cannotConnect = false;     // so its size is not the cause
    bool secondChoice = false;      // a database's connections come before these
    bool lendsRedis = false;        // its connections are to Redis
    bool awaitsRedis = false;       // and so were those that its workers waited for in the dump
    SeenLoad load;

    /// It has only a note, on something that was recognised but is no pool to run.
    bool isRemark() const { return bases.empty(); }
    bool hasThreads() const { return bases.contains(Key::Core); }
    bool isGuess(Key key) const { return bases.at(key).origin == Provenance::Guess; }

    /// A span counts in nanoseconds, and a choice by its index.
    std::int64_t value(Key key) const;
    void set(Key key, std::int64_t value, Basis basis);
    /// As in a scenario file, but without quotes.
    std::string valueText(Key key) const;

    /// Sets a value from the text or, if that does not settle it, a marked guess.
    void take(Key key, const Given& given, Span bareUnit = std::chrono::milliseconds(1));

    /// Turns the thread pool's defaults into guesses.
    void doubtDefaults(const Phrase& why);

    /// For connections that other evidence speaks against.
    void dropConnections(Phrase conflict);

    /// Resolves the conflicts between values, after which they are all valid.
    void settle();

    /// Returns a system of this pool and its connections, with no load.
    Setup asSetup() const;
    /// Takes its values from such a system.
    void adopt(const Setup& setup);

    /// As "Tomcat Executor: shopPool".
    std::string title() const { return label.empty() ? kind : kind + ": " + label; }
};

using FoundPools = std::vector<FoundPool>;

/// No reader goes on past this many.
inline constexpr std::size_t mostPools = 100;

/// A ThreadPoolExecutor with the JDK's defaults.
FoundPool plainPool(std::string kind);

FoundPool remark(Phrase note);

/// Whether any of the pool's values came from its options.
bool isConfigured(const FoundPool& pool);

/// The pool as a scenario, with its guesses marked.
Scenario withoutLoad(const FoundPool& pool);

Basis basisOf(const Given& given);

/// A given that stands for another number, as where a framework takes -1 for "no limit".
Given meaning(Given given, double number);

}  // namespace poolscope::evidence
