#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/readers.h"

namespace poolscope::exchange {
namespace {

/// A log without its blanks, terminal colours and JSON escapes, so that a message reads the same however it
/// was wrapped or quoted.
class Log {
public:
    explicit Log(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n') {
                m_lineEnds.push_back(static_cast<std::uint32_t>(m_text.size()));
            } else if (text[at] == '\x1b') {
                at = std::min(text.find_first_not_of("[0123456789;", at + 1), text.size());
            } else if (text[at] == '\\' && at + 1 < text.size()) {
                const bool equals = bareName(text.substr(at, 6)) == "u003d";
                if (equals) m_text += '=';
                at += equals ? 5 : static_cast<int>(contains("nrt", text.substr(at + 1, 1)));
            } else if (text[at] != ' ' && text[at] != '\t') {
                m_text += text[at];
            }
        }
    }

    std::string_view text() const { return m_text; }

    int lineAt(std::size_t at) const {
        return static_cast<int>(std::ranges::upper_bound(m_lineEnds, at) - m_lineEnds.begin()) + 1;
    }

    /// Calls `visit(before, after, line)` with the text on each side of every `anchor`, up to its neighbours.
    void forEach(std::string_view anchor, auto&& visit) const {
        constexpr std::size_t reach = 600;
        std::size_t previous = 0;
        for (std::size_t at = m_text.find(anchor); at != std::string::npos;) {
            const std::size_t next = m_text.find(anchor, at + 1);
            const std::size_t from = std::max(previous, at - std::min(at, reach));
            visit(text().substr(from, at - from), text().substr(at, std::min(next - at, reach)), lineAt(at));
            previous = std::exchange(at, next);
        }
    }

private:
    std::string m_text;
    std::vector<std::uint32_t> m_lineEnds;
};

std::string_view following(std::string_view text, std::string_view label) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? std::string_view{} : text.substr(at + label.size());
}

std::optional<double> countAfter(std::string_view text, std::string_view label) {
    text = following(text, label);
    std::int64_t count = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    return error == std::errc{} && count >= 0 ? std::optional(static_cast<double>(count)) : std::nullopt;
}

/// A count as the message gives it. `inferred` is for a count of the moment, taken as a limit.
Given counted(std::string_view label, std::optional<double> count, bool inferred) {
    Given given{.number = count, .text = std::string(label), .inferred = inferred && count};
    if (count) given.text += " = " + std::to_string(static_cast<std::int64_t>(std::min(*count, 9e18)));
    if (inferred) given.doubt = {POOLSCOPE_WORDING("Phrase", "inferred from %1"), {given.text}};
    return given;
}

FoundPool refusingPool(FoundPool pool, bool shutDown) {
    pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "the message does not tell")});
    pool.bases[Key::Policy] = {Provenance::Read,
                               {POOLSCOPE_WORDING("Phrase", "the caller got an exception")}};
    pool.shutDown = shutDown;
    pool.threw = true;
    if (shutDown) {
        pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "This pool had been shut down, so load is not the cause. Look for the code that calls shutdown() "
            "while tasks are still being submitted.")});
    }
    return pool;
}

FoundPool withoutNumbers(std::string kind, bool shutDown) {
    FoundPool pool = plainPool(std::move(kind));
    pool.setup.pool = {.core = 8, .max = 8, .queue = 100};
    return refusingPool(std::move(pool), shutDown);
}

void takeThreads(FoundPool& pool, std::optional<double> size) {
    const Given threads = counted("pool size", size == 0 ? std::nullopt : size, true);
    pool.take(Key::Max, threads);
    pool.setup.pool.core = pool.setup.pool.max;
}

FoundPool elasticsearchPool(std::string_view described, bool shutDown) {
    FoundPool pool = withoutNumbers("Elasticsearch", shutDown);
    const auto capacity = countAfter(following(described, "queuecapacity").substr(0, 20), "=");
    const std::string_view name = following(described, "EsThreadPoolExecutor[");
    const std::string_view bare = name.starts_with("name=") ? name.substr(5) : name;
    pool.label = excerpt(bare.substr(0, bare.find(',')));
    if (!capacity) return pool;
    pool.take(Key::Queue, counted("queue capacity", capacity, false));
    pool.set(Key::KeepAlive, 0, {});
    for (const Key key : {Key::Order, Key::Growth, Key::AllowCoreTimeout, Key::Prestart})
        pool.bases[key] = {};
    return pool;
}

/// Reads what ThreadPoolExecutor's toString gives, if it is part of a rejection.
std::optional<FoundPool> fromCounts(std::string_view before, std::string_view after) {
    const std::size_t bracket = before.rfind('[');
    if (bracket == std::string::npos) return std::nullopt;
    const std::string_view state = before.substr(bracket + 1);
    const bool shutDown = state == "Shuttingdown" || state == "Terminated";
    if (!shutDown && state != "Running") return std::nullopt;
    before = before.substr(0, bracket);
    after = after.substr(0, after.find(']') + 1 + std::string_view("]didnotaccept").size());
    const std::size_t elastic = before.rfind("EsThreadPoolExecutor[");
    const bool refused = contains(before, "rejectedfrom") || contains(after, "didnotaccept");
    if (!refused && elastic == std::string::npos && contains(before, "@") && !contains(before, "eject"))
        return std::nullopt;

    const std::string_view instance = before.substr(before.find_last_of(".[,") + 1);
    FoundPool pool = elastic != std::string::npos ? elasticsearchPool(before.substr(elastic), shutDown)
                                                  : withoutNumbers("ThreadPoolExecutor", shutDown);
    if (contains(instance, "ThreadPoolTaskExecutor")) pool.kind = "Spring ThreadPoolTaskExecutor";
    if (elastic == std::string::npos && contains(instance, "@"))
        pool.label = excerpt(instance.substr(instance.rfind('@')));
    if (contains(before, "tomcat.util.threads.ThreadPoolExecutor@")) {
        pool.setup.pool.growth = Growth::ThreadsFirst;
    }
    if (shutDown) return pool;
    const std::optional<double> size = countAfter(after, "poolsize=");
    takeThreads(pool, size);
    if (pool.isGuess(Key::Queue)) {
        pool.take(Key::Queue, counted("queued tasks", countAfter(after, "queuedtasks="), true));
    } else {
        pool.bases[Key::Core] = pool.bases[Key::Max];
    }
    if (countAfter(after, "activethreads=").value_or(unbounded) < size.value_or(0)) {
        pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase", "Some threads were idle just after the refusal, which suggests a short burst.")});
    }
    return pool;
}

FoundPool fromDubbo(std::string_view message, bool eager) {
    FoundPool pool = refusingPool(defaultsOf("dubbo-fixed"), contains(message, "isShutdown:true"));
    pool.kind = "Dubbo";
    const std::string_view name = following(message, "ThreadName:");
    pool.label = excerpt(name.substr(0, name.find(',')));
    pool.take(Key::Core, counted("core", countAfter(message, "core:"), false));
    pool.take(Key::Max, counted("max", countAfter(message, "max:"), false));
    if (pool.setup.pool.core < pool.setup.pool.max) pool.setup.pool.keepAlive = PoolSettings{}.keepAlive;
    if (eager) pool.setup.pool.growth = Growth::ThreadsFirst;
    const auto tasks = countAfter(message, "Task:");
    const auto completed = countAfter(message, "completed:");
    const auto active = countAfter(message, "active:");
    if (tasks && completed && active && !pool.shutDown) {
        constexpr double noise = 3;  // the three counts are not read at one instant
        const double waiting = *tasks - *completed - *active;
        const Given queue = counted("Task - completed - active", waiting, true);
        pool.take(Key::Queue, waiting <= noise ? meaning(queue, eager ? 1 : 0) : queue);
    }
    return pool;
}

FoundPool fromHikari(std::string_view message) {
    FoundPool pool = defaultsOf("hikaricp");
    pool.threw = true;
    pool.take(Key::MaxWait, counted("timed out after (ms)", countAfter(message, "timedoutafter"), true));
    const std::optional<double> total = countAfter(message, "(total=");
    pool.take(Key::Size, counted("total", total == 0 ? std::nullopt : total, true));
    return pool;
}

struct BareMessage {
    std::string_view anchor;
    std::string_view preset;
    bool shutDown = false;
};

constexpr auto bareMessages = std::to_array<BareMessage>({
    {"rejectedexecution(queuecapacity", "elasticsearch-search"},
    {"inactivestatedidnotaccepttask", "spring"},
    {"inshutdownstatedidnotaccepttask", "spring", true},
    {"Queuecapacityisfull", "tomcat-executor"},
    {"Executornotrunning,can", "tomcat-executor", true},
    {"couldnotbequeuedforexecution", "hystrix"},
});

/// A message that names no count of threads.
FoundPool fromBare(const BareMessage& form, std::string_view message) {
    FoundPool pool = refusingPool(defaultsOf(form.preset), form.shutDown);
    if (form.preset == "spring") pool = withoutNumbers(pool.kind, form.shutDown);
    if (pool.setup.pool.queue == unbounded) pool.setup.pool.queue = 100;  // or it could not have been full
    if (const auto capacity = countAfter(message, "(queuecapacity")) {
        pool.kind = "Elasticsearch";
        pool.take(Key::Queue, counted("queue capacity", capacity, false));
    }
    if (!form.shutDown) {
        pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "This message gives no thread counts. Paste it with its \"Caused by\" lines, or paste the pool's "
            "settings.")});
    }
    return pool;
}

/// Counts are read just after a refusal and can fall short, so of one pool's messages the highest stand.
void merge(FoundPools& pools, FoundPool pool, int line) {
    const auto same = std::ranges::find_if(pools, [&pool](const FoundPool& known) {
        return known.label == pool.label && known.kind == pool.kind && known.shutDown == pool.shutDown;
    });
    pool.line = line;
    if (same == pools.end()) {
        if (pools.size() < mostPools) pools.push_back(std::move(pool));
        return;
    }
    const auto stated = [](const FoundPool& each, Key key) {
        return !each.bases.at(key).why.arguments.empty();
    };
    for (const auto& [key, basis] : pool.bases) {
        const bool higher =
            pool.value(key) > same->value(key) && stated(pool, key == Key::Core ? Key::Max : key);
        if (higher) same->set(key, pool.value(key), basis);
    }
}

}  // namespace

FoundPools poolsInRejections(std::string_view text) {
    constexpr int mostMessages = 20'000;
    const Log log(text);
    FoundPools pools;
    int messages = 0;
    log.forEach(",poolsize=", [&](std::string_view before, std::string_view after, int line) {
        if (messages > mostMessages) return;
        if (auto pool = fromCounts(before, after)) {
            merge(pools, std::move(*pool), line);
            ++messages;
        }
    });
    const bool eager = contains(log.text(), "EagerThreadPoolExecutor");
    log.forEach("poolisEXHAUSTED", [&](std::string_view /*before*/, std::string_view after, int line) {
        if (++messages <= mostMessages) merge(pools, fromDubbo(after, eager), line);
    });
    const auto addFirst = [&](std::string_view anchor, auto&& read) {
        const std::size_t at = log.text().find(anchor);
        if (at != std::string::npos) merge(pools, read(log.text().substr(at, 200)), log.lineAt(at));
    };
    const bool anyCounts = !pools.empty();
    for (const BareMessage& form : bareMessages) {
        if (!anyCounts) addFirst(form.anchor, std::bind_front(fromBare, form));
    }
    addFirst("Connectionisnotavailable,requesttimedout", fromHikari);
    std::ranges::stable_sort(pools, {}, &FoundPool::line);
    return pools;
}

}  // namespace poolscope::exchange
