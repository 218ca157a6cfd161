#pragma once

#include <optional>
#include <string_view>

namespace poolscope {

/// Returns the finite number that is the whole of the text, such as "2.5", "+5" or "1_000".
std::optional<double> parseNumber(std::string_view text);

/// Takes a finite number from the front of the text, and leaves the rest.
std::optional<double> takeNumber(std::string_view& text);

}  // namespace poolscope
