#pragma once

#include <deque>
#include <map>
#include <set>

#include "poolscope/recording/topology.h"
#include "poolscope/scenario/script.h"
#include "poolscope/text/limits.h"

namespace poolscope {

/// Holds what was seen of one call, loan or request of a source.
struct CallFacts {
    std::string name;
    CallId parent = 0;
    int depth = 0;
    bool isLoan = false;
    int target = 0;  // It is a pool or, for a loan, a set of connections.
    std::vector<CallId> children;

    // These count only the tasks that no pool cut short.
    std::int64_t done = 0;
    std::int64_t made = 0;  // The call above made it so often.
    double workSeconds = 0;

    std::int64_t asked = 0;
    std::int64_t awaited = 0;
    std::int64_t awaitedWithTimeout = 0;
    Span timeout = endless;  // It is the longest that was seen.
    std::int64_t timedOut = 0;
    std::int64_t cancelled = 0;
    std::int64_t interrupted = 0;
    std::int64_t ignoredInterrupt = 0;
    std::int64_t leaked = 0;
    std::int64_t returnedLate = 0;  // These came back after the task had ended.

    // These say what the calling task did after this failed for the first time.
    std::int64_t failed = 0;
    std::int64_t failedToo = 0;
    std::int64_t wentOn = 0;  // It went on to other calls.
    std::int64_t triedAgain = 0;
    int mostRetries = 0;

    void addWait(Span limit) {
        ++awaited;
        if (limit != endless) timeout = awaitedWithTimeout++ == 0 ? limit : std::max(timeout, limit);
    }
    int retries() const { return triedAgain * 2 > failed ? mostRetries : 0; }
    bool isCaught() const { return failedToo * 2 < failed; }
    Span meanWork() const { return done > 0 ? fromSeconds(workSeconds / static_cast<double>(done)) : Span{}; }
};

/// A source is the tasks of one class that come to one pool from outside.
struct SourceFacts {
    std::string label;
    std::deque<CallFacts> calls;  // The first is the request itself.
    std::set<std::uint32_t> callers;
    NameBook callNames;

    const std::string& name() const { return calls.front().name; }
    int pool() const { return calls.front().target; }
};

/// Holds a recording's sources and their trees of calls. It grows as they are met.
class Outline {
public:
    int sourceFor(int pool, const std::string& label) {
        std::vector<int>& known = m_sourcesOfPool[pool];
        for (const int source : known) {
            if (sources[source].label == label) return source;
        }
        ++size;
        sources.push_back({label, {{.name = m_names.take(label, "tasks"), .target = pool}}});
        return known.emplace_back(static_cast<int>(sources.size()) - 1);
    }

    /// Returns nothing if the tree is too deep or too large for one more.
    std::optional<CallId> callFor(int source, CallId parent, bool isLoan, int target,
                                  const std::string& name) {
        constexpr std::size_t mostInTree = 100;  // A larger tree is of no use as a scenario.
        std::deque<CallFacts>& tree = sources[source].calls;
        for (const CallId child : tree[parent].children) {
            if (tree[child].isLoan == isLoan && tree[child].target == target) return child;
        }
        if (tree[parent].depth >= limit::callDepth || tree.size() > mostInTree) return std::nullopt;
        ++size;
        tree.push_back(
            {sources[source].callNames.take(name, "call"), parent, tree[parent].depth + 1, isLoan, target});
        return tree[parent].children.emplace_back(static_cast<CallId>(tree.size() - 1));
    }

    std::deque<SourceFacts> sources;
    int size = 0;  // This counts the sources and all their calls.

private:
    std::map<int, std::vector<int>> m_sourcesOfPool;
    NameBook m_names;
};

}  // namespace poolscope
