#include "poolscope/exchange/frameworks/frameworks.h"

namespace poolscope::exchange {
namespace {

FoundPool timeoutOfHikari(const Message& message) {
    FoundPool pool = defaultsOf("hikaricp");
    pool.threw = true;
    pool.take(Key::MaxWait, waited("timed out after (ms)", countAfter(message.text, "timedoutafter")));
    const std::optional<double> total = countAfter(message.text, "(total=");
    pool.take(Key::Size, counted("total", total == 0 ? std::nullopt : total, true));
    if (total == 0) noteCannotConnect(pool, counted("total", total, false));
    return pool;
}

}  // namespace

FoundPool hikari(const Options& options) {
    OptionsReader reader("hikaricp", options);
    reader.take(Key::Size, {"maximumpoolsize"});
    reader.takeOr(Key::MaxWait, {"connectiontimeout"}, 1, noLimit);
    return reader.pool;
}

Framework framework::hikari() {
    return {{{"hikari", exchange::hikari}},
            {{"HikariConfig", exchange::hikari},
             {"HikariDataSource", exchange::hikari},
             {"HikariJNDIFactory", exchange::hikari}},
            {{"Connectionisnotavailable,requesttimedout", timeoutOfHikari, MessageForm::First}}};
}

}  // namespace poolscope::exchange
