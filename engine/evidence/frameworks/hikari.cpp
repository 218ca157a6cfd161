#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

/// Returns the known failure to connect that HikariCP gives as the cause, or else an empty view.
std::string_view connectFailureIn(std::string_view rest) {
    const std::size_t cause = rest.find("Causedby:");
    if (cause == std::string_view::npos || cause > rest.find("Exception:"))
        return {};  // The cause belongs to another exception.
    for (const std::string_view failure :
         {"Connection refused", "Communications link failure", "Too many connections", "too many clients",
          "connection attempt failed", "could not establish the connection"}) {
        if (contains(bareName(rest.substr(cause, 300)), bareName(failure))) return failure;
    }
    return {};
}

FoundPool timeoutOfHikari(const Message& message) {
    FoundPool pool = defaultsOf("hikaricp");
    pool.threw = true;
    pool.take(Key::MaxWait, waited("timed out after (ms)", countAfter(message.text, "timedoutafter")));
    const std::optional<double> total = countAfter(message.text, "(total=");
    pool.take(Key::Size, counted("total", total == 0 ? std::nullopt : total, true));
    const std::string_view rest = message.nearby.substr(message.text.data() - message.nearby.data());
    if (total == 0 || contains(rest, "ms(total=0,")) {
        noteCannotConnect(pool, counted("total", 0, false));
    } else if (const std::string_view failure = connectFailureIn(rest); !failure.empty()) {
        noteCannotConnect(pool, {.text = std::string(failure)});
    }
    return pool;
}

}  // namespace

FoundPool hikari(const Options& options) {
    return simpleConnections("hikaricp", options, {"maximumpoolsize"}, {"connectiontimeout"});
}

Framework framework::hikari() {
    return {{{"hikari", evidence::hikari}},
            {{"HikariConfig", evidence::hikari},
             {"HikariDataSource", evidence::hikari},
             {"HikariJNDIFactory", evidence::hikari}},
            {{"Connectionisnotavailable,requesttimedout", timeoutOfHikari, MessageForm::First}}};
}

}  // namespace poolscope::evidence
