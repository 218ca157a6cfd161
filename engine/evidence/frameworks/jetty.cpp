#include <algorithm>

#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

/// Reads as `QueuedThreadPool[NAME]@HASH{STARTED,MIN<=N<=MAX,i=IDLE,q=QUEUED} rejected JOB`.
FoundPool refusedByJetty(const Message& message) {
    const std::string_view counts = message.text.substr(0, message.text.find('}'));
    const std::optional<double> max = countAfter(following(counts, "<="), "<=");
    if (!max || !contains(message.text, "rejected")) return {};
    FoundPool pool = refusingPool(defaultsOf("jetty"), !counts.starts_with("{STARTED"));
    pool.trustFixedDefaults();
    if (const std::size_t end = message.before.rfind("]@"); end != std::string_view::npos) {
        const std::string_view named = message.before.substr(0, end);
        pool.label = excerpt(named.substr(named.rfind('[') + 1));
    }
    pool.take(Key::Core, counted("min", countAfter(counts, ","), false));
    pool.take(Key::Max, counted("max", max, false));
    if (!pool.shutDown) pool.take(Key::Queue, counted("q", countAfter(counts, ",q="), true));
    const double workers = countAfter(counts, "<=").value_or(0);
    noteActive(pool, std::max(workers - countAfter(counts, ",i=").value_or(0), 0.0), workers);
    return pool;
}

}  // namespace

FoundPool jetty(const Options& options) {
    OptionsReader reader("jetty", options);
    reader.take(Key::Core, {"threadsmin", "minthreads", "threadpoolminthreads"});
    reader.take(Key::Max, {"threadsmax", "maxthreads", "threadpoolmaxthreads"});
    reader.take(Key::KeepAlive,
                {"threadsidletimeout", "idletimeout", "threadidletimeout", "threadpoolidletimeout"});
    reader.takeOr(Key::Queue, {"threadsmaxqueuecapacity"}, 0, noLimit);
    FoundPool& pool = reader.pool;
    if (pool.bases[Key::Core].origin == Provenance::Default)
        pool.settings.core = std::min(pool.settings.core, pool.settings.max);
    pool.notes.push_back({POOLSCOPE_WORDING(
        "Phrase", "Jetty's acceptors and selectors use some of these threads, so fewer serve requests.")});
    return pool;
}

Framework framework::jetty() {
    return {{{"jetty", evidence::jetty}},
            {{"QueuedThreadPool", evidence::jetty, {"maxthreads", "minthreads", "idletimeout"}}},
            {{"{STARTED,", refusedByJetty}, {"{STOPPING,", refusedByJetty}, {"{STOPPED,", refusedByJetty}}};
}

}  // namespace poolscope::evidence
