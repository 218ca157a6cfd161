#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool timeoutOfDruid(const Message& message) {
    const std::optional<double> active = countAfter(message.text.substr(0, 40), ",active");
    if (!active) return {};
    FoundPool pool = defaultsOf("druid");
    pool.threw = true;
    pool.take(Key::MaxWait, waited("wait millis", countAfter(message.text, "waitmillis")));
    const std::optional<double> most = countAfter(message.text, "maxActive");
    pool.take(Key::Size, most ? counted("maxActive", most, false)
                              : counted("active", active == 0 ? std::nullopt : active, true));
    // The count is read after the wait, by when a connection or two may have come back.
    constexpr double nearlyFull = 0.8;
    if (*active == 0 || *active < most.value_or(0) * nearlyFull)
        noteCannotConnect(pool, counted("active", active, false));
    return pool;
}

}  // namespace

FoundPool druid(const Options& options) {
    return simpleConnections("druid", options, {"maxactive"}, {"maxwait"});
}

Framework framework::druid() {
    return {{{"druid", evidence::druid}},
            {{"DruidDataSource", evidence::druid}, {"DruidDataSourceFactory", evidence::druid}},
            {{"waitmillis", timeoutOfDruid, MessageForm::First}}};
}

}  // namespace poolscope::evidence
