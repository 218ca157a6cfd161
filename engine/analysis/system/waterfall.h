#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "poolscope/events/stream.h"

namespace poolscope {

enum class Phase : std::uint8_t { Queued, Working, OnCall, ForResource };

/// One task of a request, or one try of a step.
struct Hop {
    struct Part {
        Phase phase = Phase::Queued;
        Instant from{};
        Instant to = endless;
        NodeId node = noNode;  // The time is spent at this node.
    };

    TaskId task = noTask;  // A step has no task.
    std::string name;      // This is the name of its call, if it has one.
    NodeId pool = 0;
    int parent = -1;
    int depth = 0;
    std::vector<Part> parts;
    Instant ended = endless;
    Fate fate = Fate::Unfinished;
    Runner runner = Runner::None;
    bool timedOut = false;
    std::optional<CallEnd> call;  // This is what came of the try that it was part of.
    NodeId refusedBy = noNode;    // This resource refused it.
    std::optional<PoolCounts> refusedAt;

    bool wentWell() const { return fate == Fate::Completed && !timedOut; }
};

/// Where a request spent its time. Each hop comes after the one that led to it.
struct Waterfall {
    std::vector<Hop> hops;
    bool cut = false;  // The request had more hops than are kept.

    /// Returns the hop to blame: the deepest that went wrong, or that is still waited for.
    int culprit() const;

    /// Returns the longest that any hop waited at one node, for a worker or a resource, up to `now`.
    std::optional<Hop::Part> longestWait(Instant now) const;
};

/// Follows one request through a system's events.
class WaterfallFold {
public:
    /// `sent` is the event that sent the request.
    WaterfallFold(const Catalogue& catalogue, const Event& sent);

    void add(const Event& event);
    bool isOpen() const { return !m_open.empty(); }
    Waterfall take() { return std::move(m_waterfall); }

private:
    class Fold;

    /// What one thread does for the request. `hop` is -1 for a task that is past the limit.
    struct Level {
        int hop = -1;
        std::string call;
        std::vector<int> submitted;  // The try of these hops has not ended.
        bool isStep = false;
    };

    const Catalogue& m_catalogue;
    Waterfall m_waterfall;
    std::map<TaskId, int> m_open;
    std::map<ThreadId, std::vector<Level>> m_threads;
};

}  // namespace poolscope
