#include "poolscope/evidence/frameworks/messages.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace poolscope::evidence {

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

Given counted(std::string_view label, std::optional<double> count, bool inferred) {
    Given given{.number = count, .text = std::string(label), .inferred = inferred && count};
    if (count) given.text += " = " + std::to_string(static_cast<std::int64_t>(std::min(*count, 9e18)));
    if (inferred) given.doubt = {POOLSCOPE_WORDING("Phrase", "inferred from %1"), {given.text}};
    return given;
}

Basis untoldByMessage() {
    return guessBecause(POOLSCOPE_WORDING("Phrase", "the message does not tell"));
}

void takeNameAndSizes(FoundPool& pool, std::string_view message, std::string_view nameLabel) {
    const std::string_view name = following(message, nameLabel);
    pool.label = excerpt(name.substr(0, name.find(',')));
    pool.take(Key::Core, counted("core", countAfter(message, "core:"), false));
    pool.take(Key::Max, counted("max", countAfter(message, "max:"), false));
}

FoundPool refusingPool(FoundPool pool, bool shutDown) {
    pool.doubtDefaults(untoldByMessage().why);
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

Given waited(std::string_view label, std::optional<double> milliseconds) {
    Given given = counted(label, milliseconds, true);
    const double overshoot = std::fmod(milliseconds.value_or(0), 100);
    return milliseconds && *milliseconds >= 1000 && overshoot < 50 ? meaning(given, *milliseconds - overshoot)
                                                                   : given;
}

FoundPool withoutCounts(FoundPool pool, bool shutDown) {
    pool = refusingPool(std::move(pool), shutDown);
    if (pool.settings.queue == unbounded) pool.settings.queue = 100;  // An unbounded queue is never full.
    if (!shutDown) {
        pool.notes.push_back({POOLSCOPE_WORDING("Phrase",
                                                "This message gives no thread counts. Paste it with its "
                                                "\"Caused by\" lines, or paste the pool's settings.")});
    }
    return pool;
}

FoundPool timedOutIn(FoundPool pool) {
    pool.threw = true;
    for (const Key key : {Key::Size, Key::MaxWait}) pool.bases[key] = untoldByMessage();
    if (pool.value(Key::MaxWait) == endless.count())
        pool.set(Key::MaxWait, Span(std::chrono::seconds(5)).count(), untoldByMessage());
    return pool;
}

void noteActive(FoundPool& pool, std::optional<double> active, std::optional<double> workers) {
    if (active && workers && *active < *workers && !pool.shutDown)
        pool.activeSeen = static_cast<int>(std::min<double>(*active, limit::size));
}

void noteLent(FoundPool& pool, std::optional<double> lent, std::optional<double> waiting) {
    const auto asCount = [](std::optional<double> count) {
        return count ? std::optional(static_cast<int>(std::min<double>(*count, limit::size))) : std::nullopt;
    };
    pool.lentSeen = asCount(lent);
    pool.waitingSeen = asCount(waiting);
}

void noteCannotConnect(FoundPool& pool, const Given& open) {
    pool.cannotConnect = true;
    pool.notes.push_back(
        {POOLSCOPE_WORDING(
             "Phrase",
             "The pool could not open the connections that it had room for (%1), so its size is not the "
             "cause. Find out whether the database can be reached, and takes more connections."),
         {open.text}});
}

}  // namespace poolscope::evidence
