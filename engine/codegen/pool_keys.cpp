#include <fmt/format.h>

#include "poolscope/codegen/export_java.h"
#include "poolscope/codegen/export_kinds.h"
#include "poolscope/codegen/product_keys.h"
#include "poolscope/scenario/names.h"

namespace poolscope::codegen {
namespace {
namespace pool_key {

using namespace std::chrono_literals;
using Value = std::optional<std::string>;
using Keys = Spelling<PoolSetup>;

Value core(const PoolSetup& pool) {
    return std::to_string(pool.settings.core);
}
Value max(const PoolSetup& pool) {
    return std::to_string(pool.settings.max);
}
Value queue(const PoolSetup& pool) {
    return std::to_string(pool.settings.queue);
}
Value coreTimeout(const PoolSetup& pool) {
    return pool.settings.allowCoreTimeout ? "true" : "false";
}
Value prestart(const PoolSetup& pool) {
    return pool.settings.prestart ? "true" : "false";
}
Value prestartCall(const PoolSetup& pool) {
    return pool.settings.prestart ? "pool.prestartAllCoreThreads();" : "";
}
Value javaMax(const PoolSetup& pool) {
    return javaCount(pool.settings.max);
}
Value javaCapacity(const PoolSetup& pool) {
    return javaCount(pool.settings.queue);
}
Value javaKeepAlive(const PoolSetup& pool) {
    return javaSpan(pool.settings.keepAlive);
}

/// Spring Boot ignores a zero for Tomcat, and Tomcat's own queue refuses one.
Value positiveCore(const PoolSetup& pool) {
    return pool.settings.core > 0 ? core(pool) : std::nullopt;
}
Value positiveQueue(const PoolSetup& pool) {
    return pool.settings.queue > 0 ? queue(pool) : std::nullopt;
}

/// Tomcat's queue has no limit unless the key is there, and older versions do not have the key.
Value tomcatQueue(const PoolSetup& pool) {
    return pool.settings.queue == unbounded ? "" : positiveQueue(pool);
}

/// Jetty allocates a bounded queue at once, so "no limit" must leave the key out.
Value jettyQueue(const PoolSetup& pool) {
    return pool.settings.queue == unbounded ? "" : queue(pool);
}

Value jettyQueueObject(const PoolSetup& pool) {
    if (pool.settings.queue == 0) return "new SynchronousQueue<>()";
    return fmt::format("new BlockingArrayQueue<>({})", jettyQueue(pool).value_or(""));
}

/// A pool of one size has no key for its core.
Value coreAsMax(const PoolSetup& pool) {
    return pool.settings.core == pool.settings.max ? Value("") : std::nullopt;
}

Value dubboQueue(const PoolSetup& pool) {
    const int slots = pool.settings.queue;
    if (pool.settings.growth == Growth::ThreadsFirst) return positiveQueue(pool);
    return slots == unbounded ? "-1" : queue(pool);
}

Value keepAliveIn(const PoolSetup& pool, Span unit) {
    const Span span = pool.settings.keepAlive;
    if (span == endless) return std::to_string(unbounded);
    return span % unit == Span{} && span / unit <= unbounded ? Value(std::to_string(span / unit))
                                                             : std::nullopt;
}

Value millis(const PoolSetup& pool) {
    return keepAliveIn(pool, 1ms);
}
Value seconds(const PoolSetup& pool) {
    return keepAliveIn(pool, 1s);
}

/// To Jetty an idle time of zero means that a thread never ends.
Value jettyMillis(const PoolSetup& pool) {
    return pool.settings.keepAlive > Span{} ? millis(pool) : std::nullopt;
}

Value javaQueue(const PoolSetup& pool) {
    const PoolSettings& settings = pool.settings;
    if (settings.queue == 0) return "new SynchronousQueue<>()";
    if (settings.order != Order::Fifo || settings.growth != Growth::QueueFirst) return std::nullopt;
    return fmt::format("new LinkedBlockingQueue<>({})",
                       settings.queue == unbounded ? "" : std::to_string(settings.queue));
}

Value handler(const PoolSetup& pool) {
    const PolicyKind kind = pool.policies.front().kind;
    const std::string_view name = rowOf(kind).name.java;
    // On a hand-off, the JDK's DiscardOldestPolicy overflows its stack.
    const bool overflows = kind == PolicyKind::DiscardOldest && pool.settings.queue == 0;
    if (pool.policies.size() > 1 || name.empty() || overflows) return std::nullopt;
    return fmt::format("new ThreadPoolExecutor.{}()", name);
}

constexpr const char* whereMade = POOLSCOPE_WORDING("Phrase", "where %1 is made");
constexpr const char* properties = POOLSCOPE_WORDING("Phrase", "application.properties, for %1");
constexpr const char* ifBoot =
    POOLSCOPE_WORDING("Phrase", "application.properties, if %1 runs in Spring Boot");
constexpr const char* ifStandalone =
    POOLSCOPE_WORDING("Phrase", "server.xml, on the Connector, if %1 is a standalone Tomcat");
constexpr const char* unlessExecutor = POOLSCOPE_WORDING(
    "Phrase", "A Connector that names an Executor ignores these. Set them on that Executor.");
constexpr const char* fromBoot23 =
    POOLSCOPE_WORDING("Phrase", "The keys under threads need Spring Boot 2.3 or later.");
constexpr const char* sockets = POOLSCOPE_WORDING(
    "Phrase", "Under HTTP/1.1, no more threads can be busy than Tomcat's maxConnections allows.");

Keys jdk(const char* note = nullptr) {
    return {"ThreadPoolExecutor",
            whereMade,
            {{"core", "%1, // corePoolSize", core},
             {"max", "%1, // maximumPoolSize", javaMax},
             {"keep_alive", "%1, // keepAliveTime, unit", javaKeepAlive},
             {"queue", "%1, // workQueue", javaQueue},
             {"policy", "pool.setRejectedExecutionHandler(%1);", handler},
             {"allow_core_timeout", "pool.allowCoreThreadTimeOut(%1);", coreTimeout},
             {"prestart", "%1", prestartCall}},
            note};
}

Keys spring() {
    return {"ThreadPoolTaskExecutor",
            whereMade,
            {{"core", "executor.setCorePoolSize(%1);", core},
             {"max", "executor.setMaxPoolSize(%1);", javaMax},
             {"queue", "executor.setQueueCapacity(%1);", javaCapacity},
             {"keep_alive", "executor.setKeepAliveSeconds(%1);", seconds},
             {"allow_core_timeout", "executor.setAllowCoreThreadTimeOut(%1);", coreTimeout},
             {"prestart", "executor.setPrestartAllCoreThreads(%1);", prestart,
              POOLSCOPE_WORDING("Phrase", "setPrestartAllCoreThreads needs Spring 5.3.14 or later.")},
             {"policy", "executor.setRejectedExecutionHandler(%1);", handler}}};
}

Keys springBoot() {
    return {"Spring Boot",
            properties,
            {{"core", "spring.task.execution.pool.core-size=%1", core},
             {"max", "spring.task.execution.pool.max-size=%1", max},
             {"queue", "spring.task.execution.pool.queue-capacity=%1", queue},
             {"keep_alive", "spring.task.execution.pool.keep-alive=%1s", seconds},
             {"allow_core_timeout", "spring.task.execution.pool.allow-core-thread-timeout=%1", coreTimeout}}};
}

Keys bootTomcat(const char* place) {
    return {"Spring Boot",
            place,
            {{"core", "server.tomcat.threads.min-spare=%1", positiveCore},
             {"max", "server.tomcat.threads.max=%1", max, sockets},
             {"queue", "server.tomcat.threads.max-queue-capacity=%1", tomcatQueue,
              POOLSCOPE_WORDING(
                  "Phrase", "max-queue-capacity needs Spring Boot 3.3 or later. Older versions ignore it.")}},
            fromBoot23};
}

Keys connector(const char* place, const char* note = nullptr) {
    return {"Tomcat",
            place,
            {{"core", R"(minSpareThreads="%1")", core},
             {"max", R"(maxThreads="%1")", max, sockets},
             {"queue", R"(maxQueueSize="%1")", tomcatQueue,
              POOLSCOPE_WORDING("Phrase",
                                "On a Connector, maxQueueSize needs Tomcat 10.1.25 or a release as recent. "
                                "An Executor has it in every version.")},
             {"keep_alive", R"(threadsMaxIdleTime="%1")", millis,
              POOLSCOPE_WORDING("Phrase",
                                "Older versions of Tomcat have no threadsMaxIdleTime. An Executor has "
                                "maxIdleTime in every version.")}},
            note};
}

Keys executor() {
    return {"Tomcat",
            POOLSCOPE_WORDING("Phrase", "server.xml, on the Executor of %1"),
            {{"core", R"(minSpareThreads="%1")", core},
             {"max", R"(maxThreads="%1")", max, sockets},
             {"queue", R"(maxQueueSize="%1")", tomcatQueue},
             {"keep_alive", R"(maxIdleTime="%1")", millis}}};
}

std::vector<Keys> jetty() {
    return {{"Spring Boot",
             ifBoot,
             {{"core", "server.jetty.threads.min=%1", core},
              {"max", "server.jetty.threads.max=%1", max},
              {"queue", "server.jetty.threads.max-queue-capacity=%1", jettyQueue},
              {"keep_alive", "server.jetty.threads.idle-timeout=%1ms", jettyMillis}},
             fromBoot23},
            {"Jetty",
             POOLSCOPE_WORDING("Phrase", "the QueuedThreadPool, if your own code makes %1"),
             {{"core", "threadPool.setMinThreads(%1);", core},
              {"max", "threadPool.setMaxThreads(%1);", javaMax},
              {"queue", "%1 // the constructor's queue", jettyQueueObject},
              {"keep_alive", "threadPool.setIdleTimeout(%1);", jettyMillis}}}};
}

Keys undertow() {
    return {"Undertow",
            properties,
            {{"core", "%1", coreAsMax}, {"max", "server.undertow.threads.worker=%1", max}},
            fromBoot23};
}

Keys dubbo(const PoolSettings& pool) {
    Keys keys{"Dubbo",
              properties,
              {{"max", "dubbo.protocol.threads=%1", max}, {"queue", "dubbo.protocol.queues=%1", dubboQueue}}};
    if (pool.core == pool.max && pool.growth == Growth::QueueFirst) {
        keys.keys.push_back(
            {"core", "%1", coreAsMax,
             POOLSCOPE_WORDING(
                 "Phrase", "Core equals max only where Dubbo's threadpool is fixed, which is its default.")});
        return keys;
    }
    keys.keys.push_back(
        {"core", "dubbo.protocol.corethreads=%1", core,
         POOLSCOPE_WORDING("Phrase",
                           "Dubbo ignores corethreads unless threadpool is cached, limited or eager.")});
    keys.keys.push_back(
        {"keep_alive", "dubbo.protocol.alive=%1", millis,
         POOLSCOPE_WORDING("Phrase", "Dubbo ignores alive unless threadpool is cached or eager.")});
    return keys;
}

template <PoolKind kind>
Value ifOfKind(const PoolSetup& pool) {
    return pool.kind() == kind ? "true" : "";
}

Value maker(const PoolSetup& pool) {
    return javaMakerOf(pool);
}

std::vector<Keys> ofOtherKind(const PoolSetup& pool) {
    constexpr const char* fromBoot32 =
        POOLSCOPE_WORDING("Phrase", "This needs Spring Boot 3.2 and JDK 21, or later ones.");
    const Keys boot{"Spring Boot",
                    ifBoot,
                    {{"kind", "spring.threads.virtual.enabled=%1", ifOfKind<PoolKind::Virtual>, fromBoot32}}};
    const Keys tomcat{"Tomcat",
                      ifStandalone,
                      {{"kind", R"(useVirtualThreads="%1")", ifOfKind<PoolKind::Virtual>, unlessExecutor}}};
    if (pool.kind() == PoolKind::Virtual) {
        if (pool.origin == PoolOrigin::Tomcat) return {boot, tomcat};
        if (pool.origin == PoolOrigin::TomcatConnector) return {tomcat};
        if (pool.origin == PoolOrigin::SpringBootTomcat || pool.origin == PoolOrigin::SpringBoot)
            return {boot};
    }
    if (pool.kind() == PoolKind::Scheduled && pool.origin == PoolOrigin::SpringBoot)
        return {{"Spring Boot", properties, {{"core", "spring.task.scheduling.pool.size=%1", core}}}};
    return {{"JDK",
             whereMade,
             {{"kind", "%1", maker},
              {"core", "%1", maker},
              {"parallelism", "%1", maker},
              {"async", "%1", maker}}}};
}

}  // namespace pool_key
}  // namespace

std::vector<Spelling<PoolSetup>> spellingsOf(const PoolSetup& pool) {
    using namespace pool_key;
    if (pool.kind() != PoolKind::ThreadPool) return ofOtherKind(pool);
    if (!pool.origin)
        return {jdk(POOLSCOPE_WORDING(
            "Phrase",
            "The scenario gives no origin for this pool, so it is taken for a plain ThreadPoolExecutor."))};
    switch (*pool.origin) {
        case PoolOrigin::Jdk: return {jdk()};
        case PoolOrigin::Spring: return {spring()};
        case PoolOrigin::SpringBoot: return {springBoot()};
        case PoolOrigin::Tomcat: return {bootTomcat(ifBoot), connector(ifStandalone, unlessExecutor)};
        case PoolOrigin::SpringBootTomcat: return {bootTomcat(properties)};
        case PoolOrigin::TomcatConnector:
            return {connector(POOLSCOPE_WORDING("Phrase", "server.xml, on the Connector of %1"))};
        case PoolOrigin::TomcatExecutor: return {executor()};
        case PoolOrigin::Jetty: return jetty();
        case PoolOrigin::Undertow: return {undertow()};
        case PoolOrigin::Dubbo: return {dubbo(pool.settings)};
        case PoolOrigin::Quarkus:
            return {{"Quarkus",
                     properties,
                     {{"core", "quarkus.thread-pool.core-threads=%1", core},
                      {"max", "quarkus.thread-pool.max-threads=%1", max},
                      {"queue", "quarkus.thread-pool.queue-size=%1", tomcatQueue}}}};
        case PoolOrigin::Scheduled:
            return {{"ScheduledThreadPoolExecutor",
                     whereMade,
                     {{"core", "%1 // corePoolSize", core}, {"max", "%1", coreAsMax}}}};
        case PoolOrigin::ForkJoin:
            return {{"ForkJoinPool",
                     whereMade,
                     {{"core", "%1 // parallelism", core,
                       POOLSCOPE_WORDING("Phrase",
                                         "For the common pool, set the system property "
                                         "java.util.concurrent.ForkJoinPool.common.parallelism.")},
                      {"max", "%1", coreAsMax}}}};
        case PoolOrigin::VirtualThreads: return {{"newVirtualThreadPerTaskExecutor", whereMade, {}}};
    }
    return {};
}

}  // namespace poolscope::codegen
