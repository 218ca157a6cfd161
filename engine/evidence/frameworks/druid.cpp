#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool timeoutOfDruid(const Message& message) {
    const std::optional<double> active = countAfter(message.text.substr(0, 40), ",active");
    if (!active) return {};
    FoundPool pool = defaultsOf("druid");
    pool.threw = true;
    noteLent(pool, active);
    pool.take(Key::MaxWait, waited("wait millis", countAfter(message.text, "waitmillis")));
    const std::optional<double> most = countAfter(message.text, "maxActive");
    pool.take(Key::Size, most ? counted("maxActive", most, false)
                              : counted("active", active == 0 ? std::nullopt : active, true));
    // The count is read after the wait, by when most connections may have come back. So a low count shows
    // that the pool cannot connect only if the pool is also trying to.
    constexpr double nearlyFull = 0.8;
    const std::optional<double> creating = countAfter(message.text, ",creating");
    const bool isTrying = creating > 0 || countAfter(message.text, "createErrorCount") > 0;
    const bool isLow = *active < most.value_or(0) * nearlyFull;
    if (*active == 0 || (isTrying && isLow)) noteCannotConnect(pool, counted("active", active, false));
    pool.hadSpareAfterWait = *active > 0 && isLow && creating && !isTrying;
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
