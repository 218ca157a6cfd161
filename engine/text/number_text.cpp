#include "poolscope/text/number_text.h"

#include <charconv>
#include <cmath>
#include <string>

namespace poolscope {

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    std::string digits(text);
    std::erase(digits, '_');
    double number = 0;
    const auto [rest, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool isNumber = error == std::errc{} && rest == digits.data() + digits.size();
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace poolscope
