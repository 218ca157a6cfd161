#include "poolscope/text/span_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "poolscope/text/names.h"
#include "poolscope/text/number_text.h"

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
     {"us", "µs", "μs", "usec", "microsecond", "microseconds", "微秒"}},  // The micro sign precedes Greek mu.
    {1ns, {"ns", "nanosecond", "nanoseconds", "纳秒"}},
});

std::optional<Span> unitCalled(std::string_view spelling) {
    for (const Unit& unit : units) {
        if (std::ranges::find(unit.spellings, spelling) != unit.spellings.end()) return unit.length;
    }
    return std::nullopt;
}

Span roundedTimes(double count, Span unit) {
    return Span(std::llround(count * static_cast<double>(unit.count())));
}

/// Multiplies a number that has no exponent by a unit. The whole part stays an integer, since a double loses
/// nanoseconds past 104 days.
Span exactlyTimes(std::string_view number, Span unit) {
    std::int64_t whole = 0;
    const char* point = std::from_chars(number.data(), number.data() + number.size(), whole).ptr;
    return whole * unit + roundedTimes(parseNumber(number.substr(point - number.data())).value_or(0), unit);
}

}  // namespace

std::optional<Span> parseSpan(std::string_view typed, std::optional<Span> bareUnit) {
    typed.remove_prefix(std::min(typed.find_first_not_of(" \t"), typed.size()));
    std::string_view rest = typed;
    const std::optional<double> count = takeNumber(rest);
    if (!count || std::signbit(*count)) return std::nullopt;
    const std::string spelling = foldedName(rest);
    const std::optional<Span> unit = spelling.empty() ? bareUnit : unitCalled(spelling);
    if (!unit) return std::nullopt;
    if (*count * toSeconds(*unit) >= toSeconds(endless) - 1) return endless;
    const std::string_view number = typed.substr(0, typed.size() - rest.size());
    return number.find_first_of("eE") == std::string_view::npos ? exactlyTimes(number, *unit)
                                                                : roundedTimes(*count, *unit);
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
