#include "poolscope/text/number_text.h"

#include <charconv>
#include <cmath>
#include <string>

#include <fast_float/fast_float.h>

namespace poolscope {

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    std::string digits(text);
    std::erase(digits, '_');
    std::string_view rest = digits;
    const std::optional<double> number = takeNumber(rest);
    return rest.empty() ? number : std::nullopt;
}

std::optional<std::int64_t> parseCount(std::string_view text) {
    std::int64_t count = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const bool whole = error == std::errc{} && rest == text.data() + text.size() && count >= 0;
    return whole ? std::optional(count) : std::nullopt;
}

// Not every standard library has from_chars for fractions.
std::optional<double> takeNumber(std::string_view& text) {
    double number = 0;
    const auto [rest, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(rest - text.data());
    return number;
}

}  // namespace poolscope
