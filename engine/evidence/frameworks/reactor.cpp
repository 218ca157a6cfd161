#include <algorithm>
#include <cmath>

#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool boundedElastic(const Options& options) {
    OptionsReader reader("reactor-bounded-elastic", options);
    FoundPool& pool = reader.pool;
    reader.supposeProcessors(Key::Max);
    reader.take(Key::Max, {"threadcap"});
    reader.take(Key::KeepAlive, {"ttlseconds"}, std::chrono::seconds(1));
    const Given* given = reader.find({"queuedtaskcap"});
    const Given each = given != nullptr ? *given : Given{.text = "queuedTaskCap"};
    Given all = each.number ? meaning(each, *each.number * pool.settings.max) : each;
    all.doubt = {POOLSCOPE_WORDING("Phrase", "%1 for each thread"), {each.text}};
    pool.take(Key::Queue, all);
    pool.notes.push_back({POOLSCOPE_WORDING(
        "Phrase",
        "Reactor's capacity is for each thread's own queue, so one can be full while others have room. The "
        "one queue here is their sum, and refuses later than they do.")});
    return pool;
}

FoundPool fullBoundedElastic(const Message& message) {
    return refusingPool(
        boundedElastic({{"queuedtaskcap", counted("capacity", countAfter(message.text, "/"), false)}}),
        false);
}

/// Requests hold no thread as they wait for a connection, so a worker stands for one that has or awaits it.
FoundPool nettyConnections(const Options& options) {
    OptionsReader reader("reactor-netty", options);
    reader.supposeProcessors(Key::Size);
    reader.take(Key::Size, {"maxconnections"});
    reader.take(Key::MaxWait, {"pendingacquiretimeout"});
    FoundPool pool = plainPool(reader.pool.kind);
    pool.connections = reader.pool.connections;
    pool.bases.merge(reader.pool.bases);
    pool.fault = reader.pool.fault;
    pool.secondChoice = true;

    const auto size = static_cast<double>(pool.value(Key::Size));
    const Given* limit = reader.find({"pendingacquiremaxcount"});
    const double pending = limit != nullptr ? limit->number.value_or(2 * size) : 2 * size;
    const Phrase why{POOLSCOPE_WORDING("Phrase", "the connections, and the requests that may wait for one")};
    pool.set(Key::Core, 0, {});
    pool.set(Key::Queue, 0, {});
    pool.take(Key::Max, {.number = pending < 0 ? noLimit : size + pending, .doubt = why});
    pool.notes.push_back(
        {POOLSCOPE_WORDING("Phrase",
                           "These are the connections of Reactor Netty to one host. A request holds no "
                           "thread as it waits for one, so a worker here stands for a request.")});
    return pool;
}

FoundPool nettyRefusal(const Message& message) {
    Options options;
    if (const auto pending = countAfter(message.nearby, "acquirequeuehasreacheditsmaximumsizeof")) {
        options["pendingacquiremaxcount"] = counted("pending", pending, false);
        Given& size = options["maxconnections"] =
            meaning(counted("pending", pending, true), std::max(std::floor(*pending / 2), 1.0));
        size.doubt = {POOLSCOPE_WORDING("Phrase", "by default, half the %1 that may wait"),
                      {std::to_string(static_cast<std::int64_t>(std::min(*pending, 9e18)))}};
    }
    const auto timeout = countAfter(message.nearby, "pendingformorethantheconfiguredtimeoutof");
    if (timeout) options["pendingacquiretimeout"] = counted("timeout (ms)", timeout, false);
    FoundPool pool = nettyConnections(options);
    if (!timeout) pool.bases[Key::MaxWait] = untoldByMessage();
    if (!options.contains("maxconnections")) pool.bases[Key::Size] = untoldByMessage();
    pool.threw = true;
    return pool;
}

}  // namespace

Framework framework::reactor() {
    return {{},
            {{"newBoundedElastic", boundedElastic, {"threadcap", "queuedtaskcap", "name", "ttlseconds"}},
             {"ConnectionProvider.builder", nettyConnections},
             {"ConnectionProvider.create", nettyConnections, {"name", "maxconnections"}}},
            {{"capacityofboundedelasticschedulerreached", fullBoundedElastic, MessageForm::First},
             {"acquirequeuehasreacheditsmaximumsizeof", nettyRefusal, MessageForm::First},
             {"pendingformorethantheconfiguredtimeoutof", nettyRefusal, MessageForm::First}}};
}

}  // namespace poolscope::evidence
