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

FoundPool refusedBySpring(bool shutDown) {
    FoundPool pool = withoutCounts(defaultsOf("spring"), shutDown);
    pool.settings = withoutNumbers({}, shutDown).settings;
    return pool;
}

}  // namespace

FoundPool springExecutor(const Options& options) {
    return readSpring({"spring", options}, std::chrono::seconds(1));
}

FoundPool springBootExecutor(const Options& options) {
    return readSpring({"spring-boot", options}, std::chrono::milliseconds(1));
}

FoundPool applicationsOwn(const Options& options) {
    FoundPool pool = springExecutor(options);
    pool.kind = "ThreadPoolExecutor";
    pool.isOnlyKeys = true;
    pool.threadsOrigin.reset();
    pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "the code that uses these keys is not in the text")});
    for (const char* name : {"keepalive", "keepalivetime"}) {
        if (const auto found = options.find(name); found != options.end() && found->second.number) {
            pool.bases[Key::KeepAlive] =
                guessBecause(POOLSCOPE_WORDING("Phrase", "%1 has no known unit"), {found->second.text});
        }
    }
    return pool;
}

void applyVirtualThreads(FoundPools& pools, const Options& all) {
    const auto found = all.find("springthreadsvirtualenabled");
    if (found == all.end() || found->second.number == 0) return;
    const Given& enabled = found->second;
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
                          "each @Async task then gets a thread of its own: the sizes of Tomcat, Jetty and "
                          "the task executor are ignored, and only the connections limit.")};
    std::erase_if(pools, isReplaced);
    if (hasKeys("serverundertow", all)) {
        pools.push_back(remark(note));
        return;
    }
    FoundPool server =
        plainPool(hasKeys("serverjetty", all) ? "Jetty on virtual threads" : "Tomcat on virtual threads");
    for (const Key key : {Key::Core, Key::Max, Key::Queue, Key::KeepAlive})
        server.set(key, key == Key::Max ? unbounded : 0, basisOf({.text = setting}));
    server.notes = {note};
    pools.insert(pools.begin(), std::move(server));
}

Framework framework::spring() {
    return {{{"taskexecutionpool", springBootExecutor}},
            {{"ThreadPoolTaskExecutor", springExecutor},
             {"TaskExecutorBuilder", springExecutor},
             {"ThreadPoolExecutorFactoryBean", springExecutor}},
            {{"inactivestatedidnotaccepttask", [](const Message&) { return refusedBySpring(false); },
              MessageForm::LastResort},
             {"inshutdownstatedidnotaccepttask", [](const Message&) { return refusedBySpring(true); },
              MessageForm::LastResort}}};
}

}  // namespace poolscope::evidence
