#include "poolscope/exchange/frameworks.h"

#include <algorithm>

#include "poolscope/exchange/presets.h"
#include "poolscope/scenario/names.h"

namespace poolscope::exchange {
namespace {

using namespace std::chrono_literals;
using Names = std::initializer_list<std::string_view>;

constexpr double noLimit = 1e30;

/// Fills in a preset from the first option that has one of a key's names.
class Reader {
public:
    Reader(std::string_view preset, const Options& options) : pool(defaultsOf(preset)), m_options(options) {}

    const Given* find(Names names) const {
        for (const std::string_view name : names) {
            if (const auto found = m_options.find(name); found != m_options.end()) return &found->second;
        }
        return nullptr;
    }

    void take(Key key, Names names, Span bareUnit = 1ms) {
        if (const Given* given = find(names)) pool.take(key, *given, bareUnit);
    }

    /// For an option in which any number below `least` stands for `meant`.
    void takeOr(Key key, Names names, double least, double meant) {
        const Given* given = find(names);
        if (given == nullptr) return;
        pool.take(key, given->number.value_or(least) < least ? meaning(*given, meant) : *given);
    }

    void takeIfPositive(Key key, Names names) {
        const Given* given = find(names);
        if (given != nullptr && given->number.value_or(1) <= 0) {
            pool.bases[key].why = {POOLSCOPE_WORDING("Phrase", "%1 is ignored"), {given->text}};
        } else {
            take(key, names);
        }
    }

    void takePolicy(Names names) {
        const Given* given = find(names);
        if (given == nullptr) return;
        if (const std::optional<PolicyKind> kind = named<PolicyKind>(given->word)) {
            pool.take(Key::Policy, meaning(*given, static_cast<int>(*kind)));
        } else {
            pool.take(Key::Policy, {.text = given->text});
        }
    }

    void copy(Key from, Key to) { pool.set(to, pool.value(from), pool.bases[from]); }

    FoundPool pool;

private:
    const Options& m_options;
};

FoundPool readSpring(Reader reader, Span keepAliveUnit) {
    reader.take(Key::Core, {"corepoolsize", "coresize"});
    reader.take(Key::Max, {"maxpoolsize", "maxsize", "maximumpoolsize"});
    reader.takeOr(Key::Queue, {"queuecapacity", "queuesize"}, 0, 0);
    reader.take(Key::KeepAlive, {"keepalive", "keepalivetime"}, keepAliveUnit);
    reader.take(Key::KeepAlive, {"keepaliveseconds"}, 1s);
    reader.take(Key::AllowCoreTimeout, {"allowcorethreadtimeout"});
    reader.take(Key::Prestart, {"prestartallcorethreads"});
    reader.takePolicy({"rejectedexecutionhandler", "rejectionpolicy"});
    return reader.pool;
}

FoundPool finishTomcat(Reader reader) {
    PoolSettings& settings = reader.pool.setup.pool;
    if (settings.core > settings.max && !reader.pool.isGuess(Key::Max)) {
        settings.core = settings.max;
        reader.pool.bases[Key::Core].why = {POOLSCOPE_WORDING("Phrase", "Tomcat caps it at max")};
    }
    if (reader.find({"acceptcount", "maxconnections"}) != nullptr) {
        reader.pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase", "acceptCount and maxConnections limit sockets. Neither is the pool's queue.")});
    }
    return reader.pool;
}

FoundPool readTomcat(Reader reader, std::string_view idleTime) {
    reader.take(Key::Core, {"minsparethreads"});
    reader.take(Key::Max, {"maxthreads"});
    reader.take(Key::Queue, {"maxqueuesize"});
    reader.take(Key::KeepAlive, {idleTime});
    return finishTomcat(std::move(reader));
}

FoundPool readElasticsearch(Reader reader) {
    reader.pool.bases[Key::Core] = {Provenance::Guess, doubtAboutProcessors()};
    reader.take(Key::Core, {"size"});
    reader.copy(Key::Core, Key::Max);
    reader.takeOr(Key::Queue, {"queuesize"}, 0, noLimit);
    return reader.pool;
}

}  // namespace

FoundPool springExecutor(const Options& options) {
    return readSpring({"spring", options}, 1s);
}

FoundPool springBootExecutor(const Options& options) {
    return readSpring({"spring-boot", options}, 1ms);
}

FoundPool applicationsOwn(const Options& options) {
    FoundPool pool = springExecutor(options);
    pool.kind = "ThreadPoolExecutor";
    pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "the code that uses these keys is not in the text")});
    for (const char* name : {"keepalive", "keepalivetime"}) {
        if (const auto found = options.find(name); found != options.end() && found->second.number) {
            pool.bases[Key::KeepAlive] = {
                Provenance::Guess,
                {POOLSCOPE_WORDING("Phrase", "%1 has no known unit"), {found->second.text}}};
        }
    }
    return pool;
}

FoundPool tomcatConnector(const Options& options) {
    return readTomcat({"tomcat-connector", options}, "threadsmaxidletime");
}

FoundPool tomcatExecutor(const Options& options) {
    return readTomcat({"tomcat-executor", options}, "maxidletime");
}

FoundPool tomcatInSpringBoot(const Options& options) {
    Reader reader("tomcat-spring-boot", options);
    reader.takeIfPositive(Key::Core, {"threadsminspare", "minsparethreads"});
    reader.takeIfPositive(Key::Max, {"threadsmax", "maxthreads"});
    reader.takeIfPositive(Key::Queue, {"threadsmaxqueuecapacity"});
    return finishTomcat(std::move(reader));
}

FoundPool dubbo(const Options& options) {
    const auto chosen = options.find("threadpool");
    const std::string type = chosen == options.end() ? "fixed" : bareName(chosen->second.word);
    const bool known = findPreset("dubbo-" + type) != nullptr;
    Reader reader(known ? "dubbo-" + type : "dubbo-fixed", options);
    reader.take(Key::Max, {"threads"});
    if (!known || type == "fixed") {
        reader.copy(Key::Max, Key::Core);
    } else {
        reader.take(Key::Core, {"corethreads"});
    }
    if (type == "cached" || type == "eager") reader.take(Key::KeepAlive, {"alive"});
    if (type == "eager") {
        reader.takeOr(Key::Queue, {"queues"}, 1, 1);
    } else {
        reader.takeOr(Key::Queue, {"queues"}, 0, noLimit);
    }
    if (chosen != options.end()) reader.pool.bases[Key::Growth] = basisOf(chosen->second);
    if (!known) reader.pool.take(Key::Growth, {.text = chosen->second.text});
    return reader.pool;
}

FoundPool hystrix(const Options& options) {
    Reader reader("hystrix", options);
    FoundPool& pool = reader.pool;
    reader.take(Key::Core, {"coresize"});
    const Given* diverges = reader.find({"allowmaximumsizetodivergefromcoresize"});
    const bool mayGrow = diverges != nullptr && diverges->number != 0;
    if (mayGrow) reader.take(Key::Max, {"maximumsize"});
    if (!mayGrow || pool.value(Key::Max) < pool.value(Key::Core)) reader.copy(Key::Core, Key::Max);
    reader.take(Key::KeepAlive, {"keepalivetimeminutes"}, 1min);
    reader.takeOr(Key::Queue, {"maxqueuesize"}, 0, 0);
    const Given* threshold = reader.find({"queuesizerejectionthreshold"});
    const int capacity = pool.setup.pool.queue;
    if (threshold == nullptr && capacity > 5) {
        pool.set(Key::Queue, 5, {Provenance::Default, {"queueSizeRejectionThreshold = 5"}});
    } else if (threshold != nullptr && capacity > 0 && threshold->number.value_or(0) < capacity) {
        pool.take(Key::Queue, *threshold);
        pool.setup.pool.queue = std::min(pool.setup.pool.queue, capacity);
    }
    return pool;
}

FoundPool elasticsearchWrite(const Options& options) {
    return readElasticsearch({"elasticsearch-write", options});
}

FoundPool elasticsearchSearch(const Options& options) {
    return readElasticsearch({"elasticsearch-search", options});
}

FoundPool hikari(const Options& options) {
    Reader reader("hikaricp", options);
    reader.take(Key::Size, {"maximumpoolsize"});
    reader.takeOr(Key::MaxWait, {"connectiontimeout"}, 1, noLimit);
    return reader.pool;
}

FoundPool commonsPool(const Options& options) {
    Reader reader(options.contains("whenexhaustedaction") ? "commons-pool-1" : "commons-pool-2", options);
    reader.takeOr(Key::MaxWait, {"maxwait", "maxwaitmillis"}, 0, noLimit);
    const auto choose = [&reader](const Given& given, std::optional<WhenExhausted> choice) {
        reader.pool.take(Key::WhenExhausted,
                         choice ? meaning(given, static_cast<int>(*choice)) : Given{.text = given.text});
    };
    for (const char* name : {"blockwhenexhausted", "whenexhaustedaction"}) {
        const Given* given = reader.find({name});
        if (given == nullptr) continue;
        std::optional<WhenExhausted> choice = named<WhenExhausted>(given->word);
        if (given->number == 0) choice = WhenExhausted::Fail;
        if (given->number == 1) choice = WhenExhausted::Block;
        if (given->number == 2) choice = WhenExhausted::Grow;
        choose(*given, choice);
    }
    const Given* size = reader.find({"maxtotal", "maxactive"});
    if (size != nullptr && size->number.value_or(0) < 0) {
        choose(*size, WhenExhausted::Grow);
    } else if (size != nullptr) {
        reader.pool.take(Key::Size, *size);
    }
    return reader.pool;
}

bool isConfigured(const FoundPool& pool) {
    return std::ranges::any_of(pool.bases, [](const auto& entry) {
        return entry.second.origin != Provenance::Default || !entry.second.why.inEnglish().empty();
    });
}

}  // namespace poolscope::exchange
