#include "poolscope/codegen/export_kinds.h"

#include <fmt/format.h>

#include "poolscope/scenario/names.h"
#include "poolscope/text/identifiers.h"

namespace poolscope::codegen {

namespace {

using namespace std::chrono_literals;

/// Java takes a delay and a period in one unit.
std::string javaTiming(const ScheduleTiming& timing) {
    if (timing.repeat == Repeat::Never) return javaSpan(timing.delay);
    const auto fit = [&timing](Span unit) { return timing.delay % unit == 0s && timing.period % unit == 0s; };
    const auto [unit, name] = fit(1s)    ? std::pair<Span, const char*>(1s, "SECONDS")
                              : fit(1ms) ? std::pair<Span, const char*>(1ms, "MILLISECONDS")
                                         : std::pair<Span, const char*>(1ns, "NANOSECONDS");
    return fmt::format("{}L, {}L, TimeUnit.{}", timing.delay / unit, timing.period / unit, name);
}

std::vector<std::string> settersOfScheduled(const PoolSetup& pool) {
    const ScheduleRules& rules = pool.ofKind.rules;
    std::vector<std::string> calls;
    if (pool.settings.keepAlive != 10ms)
        calls.push_back(fmt::format("setKeepAliveTime({})", javaSpan(pool.settings.keepAlive)));
    if (pool.settings.allowCoreTimeout) calls.emplace_back("allowCoreThreadTimeOut(true)");
    if (pool.settings.prestart) calls.emplace_back("prestartAllCoreThreads()");
    if (rules.removeOnCancel) calls.emplace_back("setRemoveOnCancelPolicy(true)");
    if (rules.periodicAfterShutdown)
        calls.emplace_back("setContinueExistingPeriodicTasksAfterShutdownPolicy(true)");
    if (!rules.delayedAfterShutdown)
        calls.emplace_back("setExecuteExistingDelayedTasksAfterShutdownPolicy(false)");
    return calls;
}

}  // namespace

Export otherKindAsSpring(const PoolSetup& own, const std::string& name) {
    Export spring{fmt::format("@Bean\npublic {} {}() {{\n    {} pool = {};\n", javaTypeOf(own.kind()),
                              beanNameOf(name), javaTypeOf(own.kind()), javaMakerOf(own))};
    if (own.kind() == PoolKind::Scheduled) {
        for (const std::string& call : settersOfScheduled(own)) spring.text += "    pool." + call + ";\n";
    }
    spring.text += "    return pool;\n}\n";
    if (own.kind() == PoolKind::Scheduled)
        spring.text += fmt::format(
            "\n// Or for the scheduler of Spring Boot's @Scheduled:\n// "
            "spring.task.scheduling.pool.size={}\n",
            own.settings.max);
    if (own.kind() == PoolKind::Virtual)
        spring.text +=
            "\n// Or for Spring Boot's own server and executor, from 3.2:\n// "
            "spring.threads.virtual.enabled=true\n";
    return spring;
}

Export otherKindAsTomcat(const PoolSetup& pool, const std::string& name) {
    if (pool.kind() != PoolKind::Virtual)
        return {{}, {fmt::format("kind = {}. Tomcat has no such executor.", nameOf(pool.kind()))}};
    return {fmt::format(R"(<Executor name="{0}" namePrefix="{0}-"
          className="org.apache.catalina.core.StandardVirtualThreadExecutor"/>
<!-- Then add executor="{0}" to each Connector that is to use it. -->
)",
                        name.empty() ? "pool" : name)};
}

Export otherKindAsCpp(const Setup& setup, NodeId pool, const std::string& name) {
    const PoolSettings& settings = setup.nodes.pool(pool).settings;
    const KindSetup& own = setup.nodes.pool(pool).ofKind;
    std::string type = "ForkJoinPool";
    std::string arguments = fmt::format("ForkJoinSettings{{.parallelism = {}, .async = {}, .java = {}}}",
                                        own.parallelism, own.async, setup.java);
    if (own.kind == PoolKind::Common)
        arguments = fmt::format("ForkJoinSettings::ofCommonPool({}, {})", setup.cores, setup.java);
    if (own.kind == PoolKind::Virtual) {
        type = "VirtualThreadExecutor";
        arguments = fmt::format("VirtualThreadSettings{{.carriers = {}, .pinsInMonitors = {}}}",
                                own.parallelism, setup.pinsInMonitors());
    }
    if (own.kind == PoolKind::Scheduled) {
        type = "ScheduledExecutor";
        arguments = fmt::format(
            "PoolSettings{{.core = {}, .max = {}, .keepAlive = Span({}), .allowCoreTimeout = {}, .prestart = "
            "{}}},\n        ScheduleRules{{{}, {}, {}}}",
            settings.core, settings.max, settings.keepAlive.count(), settings.allowCoreTimeout,
            settings.prestart, own.rules.removeOnCancel, own.rules.periodicAfterShutdown,
            own.rules.delayedAfterShutdown);
    }
    return {fmt::format(R"(inline std::unique_ptr<poolscope::{0}> create{1}(poolscope::Runtime& runtime) {{
    using namespace poolscope;
    return std::make_unique<{0}>(
        runtime, {2});
}}
)",
                        type, name.empty() ? "Pool" : capitalized(name), arguments)};
}

std::string_view javaTypeOf(PoolKind kind) {
    constexpr std::array types{"ThreadPoolExecutor", "ScheduledThreadPoolExecutor", "ForkJoinPool",
                               "Executor", "ExecutorService"};
    return types.at(static_cast<std::size_t>(kind));
}

std::string javaMakerOf(const PoolSetup& pool) {
    switch (pool.kind()) {
        case PoolKind::ThreadPool: break;
        case PoolKind::Scheduled:
            return fmt::format("new ScheduledThreadPoolExecutor({})", pool.settings.core);
        case PoolKind::ForkJoin:
            return fmt::format(
                "new ForkJoinPool({}{})", pool.ofKind.parallelism,
                pool.ofKind.async ? ", ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true" : "");
        case PoolKind::Common: return "CompletableFuture::runAsync";
        case PoolKind::Virtual: return "Executors.newVirtualThreadPerTaskExecutor()";
    }
    return "new ThreadPoolExecutor(…)";
}

std::vector<std::string> schedulingCalls(const Setup& setup, NodeId pool) {
    constexpr std::array methods{"schedule", "scheduleAtFixedRate", "scheduleWithFixedDelay"};
    std::vector<std::string> calls;
    for (const JobSetup& job : setup.jobs) {
        if (job.pool != pool) continue;
        calls.push_back(fmt::format("pool.{}({}, {});",
                                    methods.at(static_cast<std::size_t>(job.timing.repeat)),
                                    identifiersFor({job.name}, "job").front(), javaTiming(job.timing)));
    }
    return calls;
}

Export asJavaStatements(const Setup& setup, NodeId pool) {
    const PoolSetup& own = setup.nodes.pool(pool);
    if (own.kind() == PoolKind::ThreadPool) return asJavaStatements(own);
    std::string text;
    if (isSizedByCores(own.kind()))
        text = fmt::format("        // This was run as on JDK {}, with availableProcessors() = {}.\n",
                           setup.java, setup.cores);
    text += fmt::format("        {} pool = {};\n", javaTypeOf(own.kind()), javaMakerOf(own));
    if (own.kind() != PoolKind::Scheduled) return {text};
    for (const std::string& call : settersOfScheduled(own)) text += "        pool." + call + ";\n";
    for (const std::string& call : schedulingCalls(setup, pool)) text += "        // " + call + '\n';
    return {text};
}

Export asJavaMethod(const Setup& setup, NodeId pool, const std::string& name) {
    Export java = asJavaStatements(setup, pool);
    java.text = fmt::format("    public static {} create{}() {{\n{}        return pool;\n    }}\n",
                            javaTypeOf(setup.nodes.pool(pool).kind()), capitalized(name), java.text);
    return java;
}

}  // namespace poolscope::codegen
