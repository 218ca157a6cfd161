#pragma once

#include <string>
#include <vector>

namespace poolscope::exchange {

/// Names that are safe in any code, settings or key, and all different: "order-service" gives "orderService".
/// One with no ASCII letter becomes `stem` and its number.
std::vector<std::string> identifiersFor(const std::vector<std::string>& names, const std::string& stem);

std::string capitalized(std::string identifier);

}  // namespace poolscope::exchange
