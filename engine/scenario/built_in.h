#pragma once

#include <span>
#include <string>
#include <string_view>

namespace poolscope {

struct BuiltIn {
    std::string_view name;
    std::string_view text;
};

/// The scenarios of resources/scenarios, from the simplest on. The window opens on the first.
std::span<const BuiltIn> builtIns();

/// The text of the file at this path or, if there is none, of the built-in scenario with this name.
/// Throws `ScenarioError`.
std::string scenarioText(const std::string& pathOrName);

}  // namespace poolscope
