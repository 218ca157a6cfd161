#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace poolscope {

/// Names that are safe in any code, settings or key, and all different: "order-service" gives "orderService".
/// One with no ASCII letter becomes `stem` and its number.
std::vector<std::string> identifiersFor(const std::vector<std::string>& names, const std::string& stem);

std::string capitalized(std::string identifier);

/// Only the letters and digits, in lower case, so that `core-size` and `CORE_SIZE` meet.
std::string bareName(std::string_view name);

}  // namespace poolscope
