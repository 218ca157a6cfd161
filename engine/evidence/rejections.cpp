#include <algorithm>
#include <utility>

#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/evidence/readers.h"

namespace poolscope::evidence {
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
                const std::string escape = bareName(text.substr(at, 6));
                const bool isSign = escape == "u003d" || escape == "u003c";
                if (isSign) m_text += escape == "u003d" ? '=' : '<';
                at += isSign ? 5 : static_cast<int>(contains("nrt", text.substr(at + 1, 1)));
            } else if (text[at] != ' ' && text[at] != '\t') {
                m_text += text[at];
            }
        }
    }

    std::string_view text() const { return m_text; }

    int lineAt(std::size_t at) const {
        return static_cast<int>(std::ranges::upper_bound(m_lineEnds, at) - m_lineEnds.begin()) + 1;
    }

    /// Calls `visit(message, line)` for every `anchor` until that returns false. Each message reaches no
    /// further than its neighbours.
    void forEach(std::string_view anchor, auto&& visit) const {
        constexpr std::size_t reach = 600;
        constexpr std::size_t pages = 20'000;
        std::size_t previous = 0;
        for (std::size_t at = m_text.find(anchor); at != std::string::npos;) {
            const std::size_t next = m_text.find(anchor, at + 1);
            const std::size_t from = std::max(previous, at - std::min(at, reach));
            const Message message{text().substr(from, at - from),
                                  text().substr(at, std::min(next - at, reach)),
                                  text().substr(at - std::min(at, pages), 2 * pages)};
            if (!visit(message, lineAt(at))) return;
            previous = std::exchange(at, next);
        }
    }

private:
    std::string m_text;
    std::vector<std::uint32_t> m_lineEnds;
};

FoundPool withoutNumbers(std::string kind, bool shutDown) {
    FoundPool pool = plainPool(std::move(kind));
    pool.settings = standInSettings;
    return refusingPool(std::move(pool), shutDown);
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
    pool.trustFixedDefaults();
    return pool;
}

/// Reads what ThreadPoolExecutor's toString gives, if it is part of a rejection.
FoundPool fromCounts(const Message& message) {
    std::string_view before = message.before;
    std::string_view after = message.text;
    const std::size_t bracket = before.rfind('[');
    if (bracket == std::string::npos) return {};
    const std::string_view state = before.substr(bracket + 1);
    const bool shutDown = state == "Shuttingdown" || state == "Terminated";
    if (!shutDown && state != "Running") return {};
    before = before.substr(0, bracket);
    after = after.substr(
        0, std::min(after.find(']'), after.size()) + 1 + std::string_view("]didnotaccept").size());
    const std::size_t elastic = before.rfind("EsThreadPoolExecutor[");
    const bool refused = contains(before, "rejectedfrom") || contains(after, "didnotaccept");
    if (!refused && elastic == std::string::npos && contains(before, "@") && !contains(before, "eject"))
        return {};

    const std::string_view instance = before.substr(before.find_last_of(".[,") + 1);
    FoundPool pool = elastic != std::string::npos ? elasticsearchPool(before.substr(elastic), shutDown)
                                                  : withoutNumbers("ThreadPoolExecutor", shutDown);
    if (contains(instance, "ThreadPoolTaskExecutor")) pool.kind = "Spring ThreadPoolTaskExecutor";
    if (elastic == std::string::npos && contains(instance, "@"))
        pool.label = excerpt(instance.substr(instance.rfind('@')));
    if (contains(before, "tomcat.util.threads.ThreadPoolExecutor@")) {
        pool.threadsOrigin = PoolOrigin::Tomcat;
        pool.settings.growth = Growth::ThreadsFirst;
    }
    if (shutDown) return pool;
    const std::optional<double> size = countAfter(after, "poolsize=");
    pool.take(Key::Max, counted("pool size", size == 0 ? std::nullopt : size, true));
    pool.settings.core = pool.settings.max;
    if (pool.isGuess(Key::Queue)) {
        pool.take(Key::Queue, counted("queued tasks", countAfter(after, "queuedtasks="), true));
    } else {
        pool.bases[Key::Core] = pool.bases[Key::Max];
    }
    noteActive(pool, countAfter(after, "activethreads="), size);
    if (const auto completed = countAfter(after, "completedtasks="))
        pool.completedSeen = static_cast<std::int64_t>(std::min(*completed, 1e18));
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
    same->activeSeen =
        same->activeSeen && pool.activeSeen ? std::max(same->activeSeen, pool.activeSeen) : std::nullopt;
    same->completedSeen = std::max(same->completedSeen, pool.completedSeen);
    const auto stated = [](const FoundPool& each, Key key) {
        return !each.bases.at(key).why.arguments.empty();
    };
    for (const auto& [key, basis] : pool.bases) {
        const bool higher =
            pool.value(key) > same->value(key) && stated(pool, key == Key::Core ? Key::Max : key);
        if (higher) same->set(key, pool.value(key), basis);
    }
}

void addMessages(FoundPools& pools, const Log& log, const MessageForm& form) {
    int messagesLeft = form.use == MessageForm::Each ? 20'000 : 1;
    log.forEach(form.anchor, [&](const Message& message, int line) {
        FoundPool pool = form.read(message);
        if (pool.kind.empty()) return true;
        merge(pools, std::move(pool), line);
        return --messagesLeft > 0;
    });
}

}  // namespace

FoundPools poolsInRejections(std::string_view text) {
    const Log log(text);
    FoundPools pools;
    addMessages(pools, log, {",poolsize=", fromCounts});
    for (const MessageForm& form : allFrameworks().messages) {
        if (form.use != MessageForm::LastResort) addMessages(pools, log, form);
    }
    const bool anyCounts = std::ranges::any_of(pools, &FoundPool::hasThreads);
    for (const MessageForm& form : allFrameworks().messages) {
        if (form.use == MessageForm::LastResort && !anyCounts) addMessages(pools, log, form);
    }

    std::ranges::stable_sort(pools, {}, &FoundPool::line);
    return pools;
}

}  // namespace poolscope::evidence
