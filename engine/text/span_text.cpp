#include "poolscope/text/span_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "poolscope/text/names.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

struct Unit {
    Span length;
    std::array<std::string_view, 7> spellings;
};

constexpr auto units = std::to_array<Unit>({
    {1h, {"h", "hr", "hrs", "hour", "hours", "小时"}},
    {1min, {"m", "min", "mins", "minute", "minutes", "分", "分钟"}},
    {1s, {"s", "sec", "secs", "second", "seconds", "秒"}},
    {1ms, {"ms", "msec", "millis", "millisecond", "milliseconds", "毫秒"}},
    {1us,
     {"us", "µs", "μs", "usec", "microsecond", "microseconds", "微秒"}},  // the micro sign, then Greek mu
    {1ns, {"ns", "nanosecond", "nanoseconds", "纳秒"}},
});

std::optional<Span> unitCalled(std::string_view spelling) {
    for (const Unit& unit : units) {
        if (std::ranges::find(unit.spellings, spelling) != unit.spellings.end()) return unit.length;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Span> parseSpan(std::string_view typed, std::optional<Span> bareUnit) {
    // A copy, since GCC 12's from_chars reads a long double as far as a terminating zero.
    const std::string text(typed.substr(std::min(typed.find_first_not_of(" \t"), typed.size())));
    long double number = 0;  // a double would lose nanoseconds past 104 days
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number) || std::signbit(number)) return std::nullopt;
    const std::string spelling = foldedName(text.substr(rest - text.data()));
    const std::optional<Span> unit = spelling.empty() ? bareUnit : unitCalled(spelling);
    if (!unit) return std::nullopt;
    const long double count = number * static_cast<long double>(unit->count());
    return count >= static_cast<long double>(endless.count()) ? endless : Span(std::llround(count));
}

std::string formatSpan(Span span) {
    for (const Unit& unit : units) {
        const Span rest = span % unit.length;
        if (span < unit.length || (unit.length > 1s && (rest != 0s || span == unit.length))) continue;
        std::string text = std::to_string(span / unit.length);
        if (rest != 0s) {
            text += fmt::format(".{:09}", rest.count() * (1s / unit.length));
            text.erase(text.find_last_not_of('0') + 1);
        }
        return text.append(unit.spellings.front());
    }
    return "0s";
}

std::string roughSpan(Span span) {
    Span step(1);
    while (span / step >= 1000 && step < 1s) step *= 10;
    if (span >= 10ms) step = std::max<Span>(step, 1ms);
    return formatSpan(span / step * step + (span % step * 2 >= step ? step : 0s));
}

}  // namespace poolscope
