#pragma once

#include <span>
#include <string_view>

namespace poolscope {

struct BuiltIn {
    std::string_view name;
    std::string_view text;
};

/// Returns the scenarios of resources/scenarios, from the simplest on. The window opens on the first.
std::span<const BuiltIn> builtIns();

}  // namespace poolscope
