#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

constexpr std::string_view timeoutAnchor = "Connectionisnotavailable,requesttimedout";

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

/// Older versions put no counts in the message, but log them just before it. Counts with nobody waiting are
/// from another moment.
std::string_view countsOf(const Message& message) {
    constexpr std::size_t length = 160;
    if (const std::size_t own = message.text.substr(0, length).find("(total="); own != std::string_view::npos)
        return message.text.substr(own, length);
    const std::size_t logged = message.before.rfind("stats(total=");
    if (logged == std::string_view::npos) return {};
    const std::string_view counts = message.before.substr(logged, length);
    const bool isOfTimeout = message.before.substr(0, logged).ends_with("Timeoutfailure");
    return isOfTimeout || countAfter(counts, "waiting=") > 0 ? counts : std::string_view();
}

FoundPool timeoutOfHikari(const Message& message) {
    FoundPool pool = defaultsOf("hikaricp");
    pool.threw = true;
    pool.take(Key::MaxWait, waited("timed out after (ms)", countAfter(message.text, "timedoutafter")));
    const std::string_view counts = countsOf(message);
    const std::optional<double> total = countAfter(counts, "(total=");
    pool.take(Key::Size, counted("total", total == 0 ? std::nullopt : total, true));
    noteLent(pool, countAfter(counts, "active="), countAfter(counts, "waiting="));
    const std::string_view rest = message.nearby.substr(message.text.data() - message.nearby.data());
    if (total == 0 || contains(rest, "ms(total=0,")) {
        noteCannotConnect(pool, counted("total", 0, false));
    } else if (const std::string_view failure = connectFailureIn(rest); !failure.empty()) {
        noteCannotConnect(pool, {.text = std::string(failure)});
    }
    return pool;
}

/// HikariCP logs its counts every half minute. They show that it was full, and never why.
FoundPool statsOfHikari(const Message& message) {
    const std::optional<double> waiting = countAfter(message.text.substr(0, 100), "waiting=");
    if (waiting.value_or(0) == 0 || contains(message.nearby, timeoutAnchor)) return {};
    return remark(
        {POOLSCOPE_WORDING("Phrase",
                           "HikariCP's pool stats show threads waiting for a connection (%1), but "
                           "not who holds the connections. A thread dump taken then would show that."),
         {counted("waiting", waiting, false).text}});
}

}  // namespace

FoundPool hikari(const Options& options) {
    FoundPool pool = simpleConnections("hikaricp", options, {"maximumpoolsize"}, {"connectiontimeout"});
    if (constexpr Span least = std::chrono::milliseconds(250); pool.value(Key::MaxWait) < least.count()) {
        pool.fault = {POOLSCOPE_WORDING(
                          "Phrase", "HikariCP refuses a connectionTimeout of %1, since that is under 250 ms"),
                      {pool.valueText(Key::MaxWait)}};
        pool.set(Key::MaxWait, least.count(), {Provenance::Guess, *pool.fault});
    }
    return pool;
}

Framework framework::hikari() {
    return {{{"hikari", evidence::hikari}},
            {{"HikariConfig", evidence::hikari},
             {"HikariDataSource", evidence::hikari},
             {"HikariJNDIFactory", evidence::hikari}},
            {{timeoutAnchor, timeoutOfHikari, MessageForm::First},
             {"stats(total=", statsOfHikari, MessageForm::First}}};
}

}  // namespace poolscope::evidence
