#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// A size with no limit.
inline constexpr int unbounded = std::numeric_limits<int>::max();

enum class Order : std::uint8_t { Fifo, Lifo, Priority };

/// What a pool with no idle worker tries first: its queue, as the JDK does, or a new thread, as Tomcat does.
enum class Growth : std::uint8_t { QueueFirst, ThreadsFirst };

struct PoolSettings {
    int core = 1;
    int max = 1;
    int queue = unbounded;  // A capacity of 0 makes the queue a direct hand-off.
    Order order = Order::Fifo;
    Growth growth = Growth::QueueFirst;
    Span keepAlive = std::chrono::seconds(60);
    bool allowCoreTimeout = false;
    bool prestart = false;
    Span replaceStuckAfter = endless;
    /// A worker needs this long to reach the queue, once it is woken or has finished a task.
    Span workerLag{};

    bool operator==(const PoolSettings&) const = default;
};

/// Settings to set together. Setting one to the value that it has can still wake idle workers, as in the JDK.
struct PoolChange {
    std::optional<int> core;
    std::optional<int> max;
    std::optional<int> queue;
    std::optional<Order> order;
    std::optional<Growth> growth;
    std::optional<Span> keepAlive;
    std::optional<bool> allowCoreTimeout;
    std::optional<bool> prestart;
    std::optional<Span> replaceStuckAfter;
    std::optional<Span> workerLag;

    bool operator==(const PoolChange&) const = default;
};

PoolSettings changed(const PoolSettings& settings, const PoolChange& change);

/// Throws std::invalid_argument for settings that no pool can have.
void requireValid(const PoolSettings& settings);

}  // namespace poolscope
