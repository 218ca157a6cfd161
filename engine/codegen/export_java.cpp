#include "poolscope/codegen/export_java.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "poolscope/scenario/names.h"
#include "poolscope/text/span_text.h"

namespace poolscope::codegen {
namespace {

using namespace std::chrono_literals;

std::string blockingHandler(Span timeout) {
    const std::string wait = timeout == endless ? "full.getQueue().put(task);"
                                                : fmt::format(
                                                      "if (!full.getQueue().offer(task, {})) throw new "
                                                      "RejectedExecutionException(\"no room in time\");",
                                                      javaSpan(timeout));
    return fmt::format(R"((task, full) -> {{
                    if (full.isShutdown()) throw new RejectedExecutionException("shut down");
                    try {{
                        {}
                    }} catch (InterruptedException interrupt) {{
                        Thread.currentThread().interrupt();
                        throw new RejectedExecutionException(interrupt);
                    }}
                }})",
                       wait);
}

std::string handlerOf(const PoolSetup& setup, std::vector<std::string>& omissions) {
    const PolicySpec& policy = setup.policies.front();
    const std::string_view jdks = rowOf(policy.kind).name.java;
    for (std::size_t link = 1; link < setup.policies.size(); ++link) {
        omissions.push_back(fmt::format("a fallback to the policy {}: a pool has one handler.",
                                        nameOf(setup.policies[link].kind)));
    }
    if (policy.kind == PolicyKind::Block) return blockingHandler(policy.timeout);
    if (policy.kind == PolicyKind::DiscardOldest && setup.settings.queue == 0) {
        omissions.emplace_back(
            "discard-oldest on a hand-off, where the JDK's policy overflows its stack. This aborts, as "
            "Poolscope did.");
    } else if (jdks.empty()) {
        omissions.push_back(
            fmt::format("the policy {}, which needs a RejectedExecutionHandler of your own. This aborts.",
                        nameOf(policy.kind)));
    } else {
        return fmt::format("new ThreadPoolExecutor.{}()", jdks);
    }
    return "new ThreadPoolExecutor.AbortPolicy()";
}

std::string queueOf(const PoolSettings& pool, bool blocks) {
    constexpr std::string_view waitsAtFront = R"(

                    @Override
                    public boolean offer(Runnable task, long timeout, TimeUnit unit) throws InterruptedException {
                        return offerFirst(task, timeout, unit);
                    }

                    @Override
                    public void put(Runnable task) throws InterruptedException {
                        putFirst(task);
                    })";
    if (pool.queue == 0) return "new SynchronousQueue<>()";
    const std::string capacity = pool.queue == unbounded ? "" : std::to_string(pool.queue);
    if (pool.order != Order::Lifo) return fmt::format("new LinkedBlockingQueue<>({})", capacity);
    return fmt::format(R"(new LinkedBlockingDeque<Runnable>({}) {{
                    @Override
                    public boolean offer(Runnable task) {{
                        return offerFirst(task);
                    }}{}
                }})",
                       capacity, blocks ? waitsAtFront : "");
}

void noteGrowthAndOrder(const PoolSettings& pool, bool lifoIsKept, std::vector<std::string>& omissions) {
    if (pool.growth == Growth::ThreadsFirst)
        omissions.emplace_back(
            "growth = threads-first. This pool queues first, and grows past core only when the queue is "
            "full.");
    if (pool.order == Order::Priority || (pool.order == Order::Lifo && !lifoIsKept)) {
        omissions.push_back(
            fmt::format("order = {}. This queue is first in, first out.", nameOf(pool.order)));
    }
}

}  // namespace

std::string beanNameOf(const std::string& name) {
    constexpr std::string_view reserved =
        " abstract assert boolean break byte case catch char class const continue default do double else "
        "enum extends false final finally float for goto if implements import instanceof int interface long "
        "native new notify null package private protected public return short static strictfp super switch "
        "synchronized this throw throws transient true try void volatile wait while ";
    if (name.empty()) return "taskExecutor";
    return reserved.find(' ' + name + ' ') == std::string_view::npos ? name : name + "Executor";
}

std::string javaCount(int count) {
    return count == unbounded ? "Integer.MAX_VALUE" : std::to_string(count);
}

std::string javaSpan(Span span) {
    if (span == endless) return "Long.MAX_VALUE, TimeUnit.NANOSECONDS";
    if (span % 1s == 0s) return fmt::format("{}L, TimeUnit.SECONDS", span / 1s);
    return span % 1ms == 0s ? fmt::format("{}L, TimeUnit.MILLISECONDS", span / 1ms)
                            : fmt::format("{}L, TimeUnit.NANOSECONDS", span.count());
}

Export asJavaStatements(const PoolSetup& setup) {
    const PoolSettings& pool = setup.settings;
    Export java;
    noteGrowthAndOrder(pool, true, java.omissions);
    java.text = fmt::format(R"(        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                {}, // core
                {}, // max
                {},
                {},
                {});
{}{})",
                            pool.core, javaCount(pool.max), javaSpan(pool.keepAlive),
                            queueOf(pool, setup.policies.front().kind == PolicyKind::Block),
                            handlerOf(setup, java.omissions),
                            pool.allowCoreTimeout ? "        pool.allowCoreThreadTimeOut(true);\n" : "",
                            pool.prestart ? "        pool.prestartAllCoreThreads();\n" : "");
    return java;
}

Export asSpring(const PoolSetup& setup, const std::string& name) {
    const PoolSettings& pool = setup.settings;
    // Spring has a setter for prestarting only from 5.3.14.
    constexpr std::string_view prestarts = R"( {
            @Override
            public void afterPropertiesSet() {
                super.afterPropertiesSet();
                getThreadPoolExecutor().prestartAllCoreThreads();
            }
        })";
    Export spring;
    noteGrowthAndOrder(pool, false, spring.omissions);
    const bool forever = pool.keepAlive == endless;
    const int seconds =
        forever ? unbounded
                : static_cast<int>(std::chrono::ceil<std::chrono::seconds>(pool.keepAlive).count());
    if (!forever && pool.keepAlive % 1s != 0s)
        spring.omissions.push_back(
            fmt::format("keep_alive = {}. Spring takes whole seconds.", formatSpan(pool.keepAlive)));
    spring.text = fmt::format(R"(@Bean
public ThreadPoolTaskExecutor {7}() {{
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(){5};
        executor.setCorePoolSize({0});
        executor.setMaxPoolSize({1});
        executor.setQueueCapacity({2});
        executor.setKeepAliveSeconds({3});
        executor.setAllowCoreThreadTimeOut({4});
        executor.setRejectedExecutionHandler({6});
        return executor;
}}
)",
                              pool.core, javaCount(pool.max), javaCount(pool.queue), javaCount(seconds),
                              pool.allowCoreTimeout, pool.prestart ? prestarts : "",
                              handlerOf(setup, spring.omissions), beanNameOf(name));
    boost::replace_all(spring.text, "\n    ", "\n");  // The method is in no class, so it loses one indent.
    if (!name.empty()) return spring;

    spring.text += fmt::format(R"(
// Or for Spring Boot's own executor, which always aborts:
// spring.task.execution.pool.core-size={}
// spring.task.execution.pool.max-size={}
// spring.task.execution.pool.queue-capacity={}
// spring.task.execution.pool.keep-alive={}s
// spring.task.execution.pool.allow-core-thread-timeout={}
)",
                               pool.core, pool.max, pool.queue, seconds, pool.allowCoreTimeout);
    return spring;
}

}  // namespace poolscope::codegen
