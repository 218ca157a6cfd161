#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

/// Under HTTP/1.1 a connection has one request at a time.
void limitToConnections(OptionsReader& reader) {
    FoundPool& pool = reader.pool;
    const Given* sockets = reader.find({"maxconnections"});
    if (sockets != nullptr && sockets->number > 0 && sockets->number < pool.settings.max) {
        pool.notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 is below the %2 threads. Under HTTP/1.1 a connection has one request at a "
                               "time, so maxConnections is the most that can be busy."),
             {sockets->text, pool.valueText(Key::Max)}});
        if (pool.isGuess(Key::Max)) return;
        Given most = *sockets;
        if (const Given* http2 = reader.find({"http2"}); http2 != nullptr && http2->number != 0)
            most.doubt = {POOLSCOPE_WORDING(
                "Phrase", "HTTP/2 is on, under which a connection can keep several threads busy")};
        pool.take(Key::Max, most);
    } else if (reader.find({"acceptcount", "maxconnections"}) != nullptr) {
        pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase", "acceptCount and maxConnections limit sockets. Neither is the pool's queue.")});
    }
}

FoundPool finishTomcat(OptionsReader reader) {
    limitToConnections(reader);
    PoolSettings& settings = reader.pool.settings;
    if (settings.core > settings.max && !reader.pool.isGuess(Key::Max)) {
        settings.core = settings.max;
        reader.pool.bases[Key::Core].why = {POOLSCOPE_WORDING("Phrase", "Tomcat caps it at max")};
    }
    return reader.pool;
}

FoundPool onVirtualThreads(const Options& options, const Given& setting) {
    FoundPool pool = threadPerTask("Tomcat on virtual threads", setting);
    if (const Given* sockets = optionIn(options, "maxconnections");
        sockets != nullptr && sockets->number > 0) {
        pool.take(Key::Max, *sockets);
        pool.set(Key::Queue, unbounded, {});
    }
    return pool;
}

OptionsReader readTomcat(OptionsReader reader, std::string_view idleTime) {
    reader.take(Key::Core, {"minsparethreads"});
    reader.take(Key::Max, {"maxthreads"});
    reader.take(Key::Queue, {"maxqueuesize"});
    reader.take(Key::KeepAlive, {idleTime});
    return reader;
}

void takeRenamed(OptionsReader& reader, Key key, std::string_view name, std::string_view oldName) {
    reader.takeIfPositive(key, {name, oldName});
    const Given* old = reader.find({oldName});
    if (old == nullptr) return;
    reader.pool.notes.push_back(
        {reader.find({name}) != nullptr
             ? POOLSCOPE_WORDING("Phrase",
                                 "%1 is an old key, and is ignored here, because the newer key under "
                                 "server.tomcat.threads is also set.")
             : POOLSCOPE_WORDING(
                   "Phrase",
                   "%1 is an old key, which gave way to server.tomcat.threads in Spring Boot 2.3. Today's "
                   "versions ignore it. This takes yours to be one that reads it."),
         {old->text}});
}

FoundPool tomcatInSpringBoot(const Options& options) {
    OptionsReader reader("tomcat-spring-boot", options);
    takeRenamed(reader, Key::Core, "threadsminspare", "minsparethreads");
    takeRenamed(reader, Key::Max, "threadsmax", "maxthreads");
    reader.takeIfPositive(Key::Queue, {"threadsmaxqueuecapacity"});
    if (reader.pool.bases[Key::Queue].origin == Provenance::Read) {
        // A message or a dump that shows a bounded queue settles which version this is.
        reader.pool.bases[Key::Queue] = inferredBecause(
            POOLSCOPE_WORDING("Phrase", "max-queue-capacity = %1, if Spring Boot is 3.3 or later"),
            {reader.pool.valueText(Key::Queue)});
        reader.pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "Before Spring Boot 3.3, max-queue-capacity does not exist, and the queue is unbounded.")});
    }
    return finishTomcat(std::move(reader));
}

void inheritHttp2(Options& own, const std::string& /*name*/, const Options& all) {
    if (const Given* enabled = optionIn(all, "serverhttp2enabled")) own["http2"] = *enabled;
}

/// A message does not tell whether Tomcat is embedded or stands alone. Other projects have copied its queue,
/// and with it these messages, and only a stack trace tells them apart.
FoundPool anyTomcat(const Message& message) {
    if (contains(message.text, ".java:") && !contains(message.text, "tomcat.util.threads.")) {
        FoundPool copy = plainPool("ThreadPoolExecutor");
        copy.settings = standInSettings;
        copy.settings.growth = Growth::ThreadsFirst;
        return copy;
    }
    FoundPool pool = defaultsOf("tomcat-executor");
    pool.threadsOrigin = PoolOrigin::Tomcat;
    return pool;
}

FoundPool fullTomcat(const Message& message) {
    return withoutCounts(anyTomcat(message));
}

FoundPool stoppedTomcat(const Message& message) {
    return withoutCounts(anyTomcat(message), true);
}

}  // namespace

FoundPool tomcatConnector(const Options& options) {
    if (const Given* given = optionIn(options, "usevirtualthreads"); given != nullptr && given->number == 1)
        return onVirtualThreads(options, *given);
    return finishTomcat(readTomcat({"tomcat-connector", options}, "threadsmaxidletime"));
}

FoundPool tomcatExecutor(const Options& options) {
    if (const Given* type = optionIn(options, "classname");
        type != nullptr && contains(type->word, "VirtualThread"))
        return onVirtualThreads(options, *type);
    OptionsReader reader = readTomcat({"tomcat-executor", options}, "maxidletime");
    FoundPool& pool = reader.pool;
    if (pool.value(Key::Core) > pool.value(Key::Max) && !pool.isGuess(Key::Core) && !pool.isGuess(Key::Max)) {
        pool.fault = {
            POOLSCOPE_WORDING(
                "Phrase",
                "minSpareThreads (%1) is above maxThreads (%2), and Tomcat does not cap it in an Executor"),
            {pool.valueText(Key::Core), pool.valueText(Key::Max)}};
        pool.set(Key::Core, pool.value(Key::Max), {Provenance::Guess, *pool.fault});
    }
    return finishTomcat(std::move(reader));
}

Framework framework::tomcat() {
    return {{{"tomcat", tomcatInSpringBoot, KeyFamily::One, inheritHttp2}},
            {{"StandardThreadExecutor", tomcatExecutor},
             {"NioProtocol", tomcatConnector},
             {"Nio2Protocol", tomcatConnector},
             {"AbstractProtocol", tomcatConnector},
             {"AbstractHttp11Protocol", tomcatConnector}},
            {{"Queuecapacityisfull", fullTomcat, MessageForm::LastResort},
             {"队列容量已满", fullTomcat, MessageForm::LastResort},
             {"Executornotrunning,can", stoppedTomcat, MessageForm::LastResort},
             {"执行器未运行", stoppedTomcat, MessageForm::LastResort}}};
}

}  // namespace poolscope::evidence
