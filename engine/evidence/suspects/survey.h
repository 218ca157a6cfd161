#pragma once

#include "poolscope/evidence/suspects/suspect.h"

namespace poolscope::evidence::suspect {

using Verdict = std::optional<Suspect>;

/// These are the threads of a dump that have something in common.
struct Threads {
    int count = 0;
    int unmoved = 0;
    int barelyMoved = 0;
    const DumpedPool* pool = nullptr;  // The largest group of them is in this pool.
    const ThreadGroup* largest = nullptr;

    std::string poolName() const { return pool != nullptr ? pool->name : ""; }
    /// Returns the method that most of them are in.
    Phrase where() const;
    /// Returns a sentence that has their number at %1, and that method at %2.
    Phrase saying(const char* wording) const {
        return {.wording = wording, .arguments = {std::to_string(count)}, .inserts = {where()}};
    }
    /// Tells whether they are at least this share of their pool's busy workers.
    bool areAtLeast(double share) const { return count > 0 && count >= share * pool->busy(); }
};

/// Holds the facts of an incident that several suspects ask for.
struct Survey {
    using Test = std::function<bool(const ThreadGroup&)>;

    explicit Survey(const Incident& evidence);

    Threads inAllPools(const Test& test) const;
    /// Returns those of the one pool that has most of them.
    Threads inWorstPool(const Test& test) const;
    const LogReport* report(LogReport::Kind kind) const;

    bool lacksConnections() const { return timeout != nullptr || waiters.count > 0; }
    /// Tells whether the dump caught the shortage of a database's connections, and so shows who had them.
    bool showsHolders() const { return waiters.count > 0 && shortOf == Lends::Database; }
    /// Tells whether this many are most of the connections, or of the holders if the size is not known.
    bool areMostConnections(int count) const;
    /// Tells whether a pool was full, and nothing shows what its workers were doing.
    bool isFullForUnknownReason() const;
    /// Tells whether the pool has room, and cannot open connections.
    bool cannotConnect() const;
    /// Tells whether the load test's first requests, which found the pool idle, already waited for its
    /// timeout.
    bool timedOutFromTheStart() const;

    const Incident& incident;
    const FoundPool* refusal = nullptr;  // This is the message of a thread pool.
    const FoundPool* timeout = nullptr;  // This is the message of a connection pool.
    const FoundPool* lender = nullptr;   // All the evidence says this of the connections.
    std::optional<int> connections;      // It is empty if the size would be a guess.
    Lends shortOf = Lends::Database;
    Threads waiters;  // These wait for a connection. A stray one or two do not count.
    Threads holders;  // These may have one.
    const DumpedPool* fullPool = nullptr;
    bool isMeasured = false;  // There is a load test, or metrics that give the load.
};

/// Returns a count as a message has it.
inline std::string text(std::int64_t count) {
    return std::to_string(count);
}

/// A stack may be missing, or be cut above the service's own code.
Phrase methodOrUnknown(const std::string& method);

/// Adds who holds the lock that the group waits for, if the dump shows that.
Phrase withHolder(Phrase said, const ThreadGroup& group);

/// This is what to do next for most suspects, since one dump tells them all apart.
Phrase dumpWouldShow(const char* sign);

}  // namespace poolscope::evidence::suspect
