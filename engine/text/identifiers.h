#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace poolscope {

/// Returns distinct names that are safe in any code, settings or key: "order-service" gives "orderService". A
/// name with no ASCII letter becomes `stem` and its number.
std::vector<std::string> identifiersFor(const std::vector<std::string>& names, const std::string& stem);

std::string capitalized(std::string identifier);

/// Turns "caller-runs" into "callerRuns".
std::string camelCased(std::string dashed);

/// Keeps only the letters and digits, in lower case, so that `core-size` and `CORE_SIZE` are equal.
std::string bareName(std::string_view name);

}  // namespace poolscope
