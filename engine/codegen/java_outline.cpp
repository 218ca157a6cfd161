#include "poolscope/codegen/java_outline.h"

#include <fmt/format.h>

#include "poolscope/codegen/export_java.h"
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

}  // namespace

JavaOutline outlineOf(const PoolSetup& setup) {
    const PoolSettings& pool = setup.settings;
    std::string keepAlive = javaSpan(pool.keepAlive);
    constexpr std::string_view qualifier = "TimeUnit.";
    keepAlive.erase(keepAlive.find(qualifier), qualifier.size());
    JavaOutline outline{{{javaCount(pool.core)},
                         {javaCount(pool.max)},
                         {keepAlive},
                         queuePiece(pool),
                         handlerPiece(setup.policies)}};
    if (pool.allowCoreTimeout) outline.calls.push_back({"pool.allowCoreThreadTimeOut(true);"});
    if (pool.prestart) outline.calls.push_back({"pool.prestartAllCoreThreads();"});
    if (pool.replaceStuckAfter != endless) outline.calls.push_back({"replaceStuckWorkers(pool);", false});
    return outline;
}

}  // namespace poolscope::codegen
