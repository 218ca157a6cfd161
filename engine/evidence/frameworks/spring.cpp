#include <algorithm>
#include <array>

#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {
FoundPool readSpring(OptionsReader reader, Span keepAliveUnit) {
    reader.take(Key::Core, {"corepoolsize", "coresize"});
    reader.take(Key::Max, {"maxpoolsize", "maxsize", "maximumpoolsize"});
    reader.takeOr(Key::Queue, {"queuecapacity", "queuesize"}, 0, 0);
    reader.take(Key::KeepAlive, {"keepalive", "keepalivetime"}, keepAliveUnit);
    reader.take(Key::KeepAlive, {"keepaliveseconds"}, std::chrono::seconds(1));
    reader.take(Key::AllowCoreTimeout, {"allowcorethreadtimeout"});
    reader.take(Key::Prestart, {"prestartallcorethreads"});
    reader.takePolicy({"rejectedexecutionhandler", "rejectionpolicy"});
    return reader.pool;
}

FoundPool keysOfBootExecutor(const Options& options) {
    FoundPool pool = springBootExecutor(options);
    pool.givesWayToOwnExecutor = true;
    return pool;
}

/// It starts a thread for each task. At its limit, the submitter waits.
FoundPool simpleAsync(const Options& options) {
    const Given* limit = optionIn(options, "concurrencylimit");
    FoundPool pool = threadPerTask("Spring SimpleAsyncTaskExecutor", {.text = "SimpleAsyncTaskExecutor"});
    if (limit == nullptr || limit->number.value_or(1) < 1) return pool;
    pool.take(Key::Max, *limit);
    const Given* rejects = optionIn(options, "rejecttaskswhenlimitreached");
    if (rejects == nullptr || rejects->number == 0) {
        pool.policies = {{.kind = PolicyKind::Block, .timeout = endless}};
        pool.bases[Key::Policy] = basisOf(*limit);
    }
    return pool;
}

/// These keys count only under virtual threads, where `applyVirtualThreads` reads them.
FoundPool executorOnVirtualThreads(const Options& all) {
    Options options;
    inheritKeys(options, "springtaskexecutionsimple", all);
    return options.contains("concurrencylimit") ? simpleAsync(options) : FoundPool{};
}

void limitServer(FoundPool& server, const Options& all) {
    const Given* sockets = optionIn(all, "servertomcatmaxconnections");
    const Given* threads = optionIn(all, "serverjettythreadsmax");
    if (sockets != nullptr && sockets->number > 0) {
        server.take(Key::Max, *sockets);
        server.notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 still holds, and under HTTP/1.1 it is the most requests at once."),
             {sockets->text}});
    } else if (hasKeys("serverjetty", all)) {
        Given most = threads != nullptr ? *threads : Given{.number = 200, .text = "200"};
        most.doubt = {
            POOLSCOPE_WORDING("Phrase",
                              "Spring Boot limits Jetty's virtual threads to %1 from 4.0.3, and not before"),
            {most.text}};
        server.take(Key::Max, most);
    }
    if (server.settings.max != unbounded) server.set(Key::Queue, unbounded, {});
}

FoundPool refusedBySpring(bool shutDown) {
    FoundPool pool = withoutCounts(defaultsOf("spring"), shutDown);
    pool.settings = standInSettings;
    return pool;
}

}  // namespace

FoundPool springExecutor(const Options& options) {
    return readSpring({"spring", options}, std::chrono::seconds(1));
}

FoundPool springBootExecutor(const Options& options) {
    FoundPool pool = readSpring({"spring-boot", options}, std::chrono::milliseconds(1));
    // Spring Boot hands on whole seconds, and cuts off the rest.
    if (const Span given = pool.settings.keepAlive;
        given != endless && given % std::chrono::seconds(1) != Span{}) {
        pool.notes.push_back({POOLSCOPE_WORDING("Phrase",
                                                "Spring Boot cuts the keep-alive of %1 down to whole "
                                                "seconds. A bare number means milliseconds."),
                              {pool.valueText(Key::KeepAlive)}});
        pool.settings.keepAlive = std::chrono::floor<std::chrono::seconds>(given);
    }
    return pool;
}

FoundPool applicationsOwn(const Options& options) {
    FoundPool pool = springExecutor(options);
    pool.kind = "ThreadPoolExecutor";
    pool.isOnlyKeys = true;
    pool.threadsOrigin.reset();
    pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "the code that uses these keys is not in the text")});
    for (const char* name : {"keepalive", "keepalivetime"}) {
        if (const Given* found = optionIn(options, name); found != nullptr && found->number) {
            pool.bases[Key::KeepAlive] =
                guessBecause(POOLSCOPE_WORDING("Phrase", "%1 has no known unit"), {found->text});
        }
    }
    return pool;
}

FoundPool threadPerTask(std::string kind, const Given& setting) {
    FoundPool pool = plainPool(std::move(kind));
    for (const Key key : {Key::Core, Key::Max, Key::Queue, Key::KeepAlive})
        pool.set(key, key == Key::Max ? unbounded : 0, basisOf(setting));
    return pool;
}

void applyVirtualThreads(FoundPools& pools, const Options& all) {
    const Given* found = optionIn(all, "springthreadsvirtualenabled");
    if (found == nullptr || found->number == 0) return;
    const Given& enabled = *found;
    const std::string setting = "spring.threads.virtual." + enabled.text;
    const auto isReplaced = [](const FoundPool& pool) {
        return std::ranges::any_of(
            std::array{"spring-boot", "tomcat-spring-boot", "jetty"},
            [&pool](const char* preset) { return pool.kind == defaultsOf(preset).kind; });
    };
    if (!enabled.number) {
        for (FoundPool& pool : pools) {
            if (isReplaced(pool)) pool.bases[Key::Max] = unsettled(setting);
        }
        return;
    }
    const Phrase note{
        POOLSCOPE_WORDING("Phrase",
                          "Virtual threads are enabled. From Spring Boot 3.2 on Java 21, each request and "
                          "each @Async task then gets a thread of its own: the pool sizes of Tomcat and "
                          "of the task executor are ignored.")};
    std::erase_if(pools, isReplaced);
    if (FoundPool executor = executorOnVirtualThreads(all); executor.hasThreads())
        pools.push_back(std::move(executor));
    if (hasKeys("serverundertow", all)) {
        pools.push_back(remark(note));
        return;
    }
    FoundPool server =
        threadPerTask(hasKeys("serverjetty", all) ? "Jetty on virtual threads" : "Tomcat on virtual threads",
                      {.text = setting});
    server.notes = {note};
    server.ofKind.kind = PoolKind::Virtual;
    limitServer(server, all);
    pools.insert(pools.begin(), std::move(server));
}

Framework framework::spring() {
    return {{{"taskexecutionpool", keysOfBootExecutor}},
            {{"ThreadPoolTaskExecutor", springExecutor},
             {"SimpleAsyncTaskExecutor", simpleAsync},
             {"TaskExecutorBuilder", springExecutor},
             {"ThreadPoolExecutorFactoryBean", springExecutor}},
            {{"inactivestatedidnotaccepttask", [](const Message&) { return refusedBySpring(false); },
              MessageForm::LastResort},
             {"inshutdownstatedidnotaccepttask", [](const Message&) { return refusedBySpring(true); },
              MessageForm::LastResort}}};
}

}  // namespace poolscope::evidence
