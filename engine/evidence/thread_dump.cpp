#include "poolscope/evidence/thread_dump.h"

#include <algorithm>
#include <array>
#include <utility>

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

namespace {

// A thread's state says only that it waits. These frames say for what.
constexpr std::array workerFrames{"ThreadPoolExecutor.runWorker", "QueuedThreadPool$Runner.run"};
constexpr std::array idleFrames{"ThreadPoolExecutor.getTask", "idleJobPoll"};
constexpr std::array resultFrames{"FutureTask.awaitDone", "CompletableFuture.waitingGet",
                                  "CompletableFuture.timedGet"};
constexpr std::array connectionFrames{"ConcurrentBag.borrow", "DruidDataSource.takeLast",
                                      "DruidDataSource.pollLast", "BasicResourcePool.awaitAvailable"};
// These two also open connections, so they wait only if they are in a queue's method too.
constexpr std::array lenderFrames{"GenericObjectPool.borrowObject", "ConnectionPool.borrowConnection"};
constexpr std::array lenderQueueFrames{"LinkedBlockingDeque.takeFirst", "LinkedBlockingDeque.pollFirst",
                                       "BlockingQueue.poll"};
constexpr std::array redisFrames{"redis.clients.", "io.lettuce."};

/// Returns the name in `"orders-3" #14 prio=5 …`, or in `#14 "orders-3"` as newer JDKs can write it.
std::optional<std::string_view> threadNameIn(std::string_view line) {
    if (line.starts_with('#')) line = trimmed(line.substr(std::min(line.find(' '), line.size())));
    const std::size_t close = line.rfind('"');
    // The report of a deadlock repeats its threads, each with a colon.
    if (!line.starts_with('"') || close == 0 || line.ends_with("\":")) return std::nullopt;
    return line.substr(1, close - 1);
}

bool belongsToStack(std::string_view line) {
    const bool bareFrame = line.ends_with(')') && line.find('(') < line.find(' ');
    return line.empty() || bareFrame || line.starts_with("at ") || line.starts_with("- ") ||
           line.starts_with("java.lang.Thread.State");
}

std::string poolNameOf(std::string_view thread) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t number = thread.find_last_of(digits);
    if (number == std::string_view::npos) return excerpt(thread);
    const std::string_view stem = thread.substr(0, thread.find_last_not_of(digits, number) + 1);
    return excerpt(stem.substr(0, stem.find_last_not_of("-_ #.:[") + 1));
}

void countThread(std::string_view name, std::string_view stack, int line, DumpedPools& pools) {
    const auto has = [stack](const auto& frames) {
        return std::ranges::any_of(frames, [stack](const char* frame) { return contains(stack, frame); });
    };
    if (!has(workerFrames)) return;

    auto pool = std::ranges::find(pools, poolNameOf(name), &DumpedPool::name);
    if (pool == pools.end() && pools.size() == mostPools) return;
    if (pool == pools.end()) pool = pools.insert(pool, {.name = poolNameOf(name), .line = line});
    pool->ofTomcat |= containsAny(stack, {"tomcat.util.threads.ThreadPoolExecutor", "util.threads.TaskQueue",
                                          "SocketProcessorBase.run"});
    pool->scheduled |= contains(stack, "ScheduledThreadPoolExecutor");

    DumpCounts& counts = pool->counts;
    ++counts.workers;
    if (has(idleFrames)) {
        ++counts.idle;
    } else if (has(connectionFrames) || (has(lenderFrames) && has(lenderQueueFrames))) {
        ++counts.awaitingConnection;
        if (has(redisFrames)) ++pool->awaitingRedis;
    } else if (has(resultFrames)) {
        ++counts.awaitingResult;
    }
}

void keepBusiest(const DumpedPools& dump, DumpedPools& pools) {
    const auto pressure = [](const DumpedPool& pool) {
        return std::pair(pool.busy(), pool.counts.awaitingConnection);
    };
    for (const DumpedPool& pool : dump) {
        const auto known = std::ranges::find(pools, pool.name, &DumpedPool::name);
        if (known == pools.end()) {
            if (pools.size() < mostPools) pools.push_back(pool);
        } else if (pressure(pool) > pressure(*known)) {
            *known = pool;
        }
    }
}

}  // namespace

bool addPoolsInDump(std::string_view text, DumpedPools& pools) {
    DumpedPools dump;
    bool any = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (contains(line, "Full thread dump")) keepBusiest(std::exchange(dump, {}), pools);
        const std::optional<std::string_view> name = threadNameIn(line);
        if (!name) continue;

        const int header = number;
        const std::string_view rest = text;
        for (std::string_view ahead = text; !ahead.empty() && belongsToStack(takeLine(ahead)); ++number)
            text = ahead;
        countThread(*name, rest.substr(0, rest.size() - text.size()), header, dump);
        any |= !dump.empty();
    }
    keepBusiest(dump, pools);
    return any;
}

}  // namespace poolscope::evidence
