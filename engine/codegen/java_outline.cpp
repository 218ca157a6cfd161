#include "poolscope/codegen/java_outline.h"

#include <fmt/format.h>

#include "poolscope/codegen/export_java.h"
#include "poolscope/codegen/export_kinds.h"
#include "poolscope/scenario/names.h"
#include "poolscope/text/identifiers.h"

namespace poolscope::codegen {

namespace {

JavaPiece queuePiece(const PoolSettings& pool) {
    const std::string capacity = pool.queue == unbounded ? "" : std::to_string(pool.queue);
    const auto made = [&capacity](std::string_view type, bool inJdk) {
        return JavaPiece{fmt::format("new {}({})", type, capacity), inJdk};
    };
    if (pool.queue == 0) return {"new SynchronousQueue<>()"};
    if (pool.growth == Growth::ThreadsFirst) return made("TaskQueue", false);  // This class is Tomcat's.
    if (pool.order == Order::Lifo) return made("LifoQueue", false);
    if (pool.order == Order::Fifo) return made("LinkedBlockingQueue<>", true);
    return pool.queue == unbounded ? made("PriorityBlockingQueue<>", true)
                                   : made("BoundedPriorityQueue", false);
}

JavaPiece handlerPiece(const PolicySpecs& chain) {
    const Name& name = rowOf(chain.front().kind).name;
    if (chain.size() == 1 && !name.java.empty()) return {fmt::format("new {}()", name.java)};
    if (chain.size() > 2) return {"chainOfHandlers", false};
    std::string words(name.own);
    if (chain.size() == 2) words += fmt::format("-then-{}", nameOf(chain.back().kind));
    return {camelCased(words) + "Handler", false};
}

std::string withStaticImports(std::string code) {
    constexpr std::string_view qualifier = "TimeUnit.";
    return code.erase(code.find(qualifier), qualifier.size());
}

JavaOutline ofThreadPool(const PoolSetup& setup) {
    const PoolSettings& pool = setup.settings;
    JavaOutline outline{"new ThreadPoolExecutor",
                        {{javaCount(pool.core), true, "core:"},
                         {javaCount(pool.max), true, "max:"},
                         {withStaticImports(javaSpan(pool.keepAlive)), true, "keepAlive:"},
                         queuePiece(pool),
                         handlerPiece(setup.policies)}};
    if (pool.allowCoreTimeout) outline.calls.push_back({"pool.allowCoreThreadTimeOut(true);"});
    if (pool.prestart) outline.calls.push_back({"pool.prestartAllCoreThreads();"});
    if (pool.replaceStuckAfter != endless) outline.calls.push_back({"replaceStuckWorkers(pool);", false});
    return outline;
}

JavaOutline ofScheduledPool(const Setup& setup, NodeId pool) {
    constexpr std::size_t mostJobs = 2;
    JavaOutline outline{"new ScheduledThreadPoolExecutor",
                        {{javaCount(setup.nodes.pool(pool).settings.core), true, "core:"}}};
    const std::vector<std::string> calls = schedulingCalls(setup, pool);
    for (const std::string& call : std::span(calls).first(std::min(calls.size(), mostJobs)))
        outline.calls.push_back({withStaticImports(call)});
    if (calls.size() > mostJobs) outline.calls.push_back({"…"});
    return outline;
}

}  // namespace

JavaOutline outlineOf(const Setup& setup, NodeId pool) {
    const KindSetup& own = setup.nodes.pool(pool).ofKind;
    const JavaPiece machine{fmt::format("// JDK {}, availableProcessors() = {}", setup.java, setup.cores)};
    const JavaPiece parallelism{javaCount(own.parallelism), true, "parallelism:"};
    switch (own.kind) {
        case PoolKind::ThreadPool: break;
        case PoolKind::Scheduled: return ofScheduledPool(setup, pool);
        case PoolKind::ForkJoin:
            if (!own.async) return {"new ForkJoinPool", {parallelism}};
            return {"new ForkJoinPool",
                    {parallelism,
                     {"defaultForkJoinWorkerThreadFactory"},
                     {"null"},
                     {"true", true, "asyncMode:"}}};
        case PoolKind::Common: return {"CompletableFuture.runAsync", {{"task"}}, {machine}};
        case PoolKind::Virtual: return {"Executors.newVirtualThreadPerTaskExecutor", {}, {machine}};
    }
    return ofThreadPool(setup.nodes.pool(pool));
}

}  // namespace poolscope::codegen
