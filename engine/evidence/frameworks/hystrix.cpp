#include <algorithm>

#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

constexpr std::string_view hystrixTimeout = "executionisolationthreadtimeoutinmilliseconds";

/// The threshold is checked before the executor sees the task, which starts a thread only once its queue is
/// full.
void takeThreshold(OptionsReader& reader) {
    constexpr int byDefault = 5;
    FoundPool& pool = reader.pool;
    const Given* threshold = reader.find({"queuesizerejectionthreshold"});
    const int capacity = pool.settings.queue;
    const double limit = threshold != nullptr ? threshold->number.value_or(0) : byDefault;
    if (capacity == 0 || limit > capacity) return;
    if (threshold == nullptr && capacity > byDefault) {
        pool.set(Key::Queue, byDefault, {Provenance::Default, {"queueSizeRejectionThreshold = 5"}});
    } else if (threshold != nullptr && limit < capacity) {
        pool.take(Key::Queue, *threshold);
        pool.settings.queue = std::min(pool.settings.queue, capacity);
    }
    if (pool.value(Key::Max) == pool.value(Key::Core)) return;
    pool.notes.push_back({POOLSCOPE_WORDING("Phrase",
                                            "Hystrix refuses at queueSizeRejectionThreshold before its queue "
                                            "is full, so it never grows to its maximumSize of %1."),
                          {pool.valueText(Key::Max)}});
    reader.copy(Key::Core, Key::Max);
    if (pool.isGuess(Key::Queue)) pool.bases[Key::Max] = pool.bases[Key::Queue];
}

void takeCommandTimeout(OptionsReader& reader) {
    FoundPool& pool = reader.pool;
    const Given* timeout = reader.find({hystrixTimeout});
    if (const Given* enabled = reader.find({"executiontimeoutenabled"});
        enabled != nullptr && enabled->number == 0) {
        pool.callersWait = endless;
    } else if (timeout != nullptr) {
        if (timeout->number && *timeout->number > 0 && *timeout->number < toMilliseconds(limit::span))
            pool.callersWait = fromNanoseconds(*timeout->number * 1e6);
        const bool isSure = timeout->number > 0 && !timeout->doubt;
        pool.notes.push_back({isSure
                                  ? POOLSCOPE_WORDING("Phrase", "Callers wait %1, by %2.")
                                  : POOLSCOPE_WORDING("Phrase", "That callers wait %1 is a guess, from %2."),
                              {formatSpan(pool.callersWait), timeout->text}});
    }
    if (reader.word({"executionisolationstrategy"}) == "semaphore")
        pool.notes.push_back({POOLSCOPE_WORDING("Phrase",
                                                "These commands are isolated by a semaphore, so they run on "
                                                "their callers and not in this pool.")});
}

void inheritFromDefaults(Options& own, const std::string& name, const Options& all) {
    inheritKeys(own, "hystrixthreadpooldefault", all);
    if (!name.empty()) inheritKeys(own, "hystrixcommand" + bareName(name), all);
    inheritKeys(own, "hystrixcommanddefault", all);
    // Settings do not say which pool a command uses.
    for (auto each = all.lower_bound("hystrixcommand");
         each != all.end() && each->first.starts_with("hystrixcommand"); ++each) {
        if (each->first.ends_with(hystrixTimeout) &&
            own.try_emplace(std::string(hystrixTimeout), each->second).second)
            own.find(hystrixTimeout)->second.doubt = Phrase{};
    }
}

void inheritIfNoPool(Options& own, const std::string& name, const Options& all) {
    own.clear();
    if (!hasKeys("hystrixthreadpool", all)) inheritFromDefaults(own, name, all);
}

}  // namespace

FoundPool hystrix(const Options& options) {
    OptionsReader reader("hystrix", options);
    FoundPool& pool = reader.pool;
    reader.take(Key::Core, {"coresize"});
    const Given* diverges = reader.find({"allowmaximumsizetodivergefromcoresize"});
    const bool mayGrow = diverges != nullptr && diverges->number != 0;
    if (mayGrow) reader.take(Key::Max, {"maximumsize"});
    if (!mayGrow || pool.value(Key::Max) < pool.value(Key::Core)) reader.copy(Key::Core, Key::Max);
    reader.take(Key::KeepAlive, {"keepalivetimeminutes"}, std::chrono::minutes(1));
    reader.takeOr(Key::Queue, {"maxqueuesize"}, 0, 0);
    takeThreshold(reader);
    takeCommandTimeout(reader);
    return pool;
}

Framework framework::hystrix() {
    return {{{"hystrixthreadpool", evidence::hystrix, KeyFamily::Named, inheritFromDefaults},
             {"hystrixcommand", evidence::hystrix, KeyFamily::One, inheritIfNoPool}},
            {{"HystrixThreadPoolProperties.Setter", evidence::hystrix}},
            {{"couldnotbequeuedforexecution",
              [](const Message&) { return withoutCounts(defaultsOf("hystrix")); }, MessageForm::LastResort}}};
}

}  // namespace poolscope::evidence
