#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace poolscope {

/// Returns the finite number that is the whole of the text, such as "2.5", "+5" or "1_000".
std::optional<double> parseNumber(std::string_view text);

/// Returns the whole number, zero or more, that is all of the text.
std::optional<std::int64_t> parseCount(std::string_view text);

/// Takes a finite number from the front of the text, and leaves the rest.
std::optional<double> takeNumber(std::string_view& text);

}  // namespace poolscope
