#include "poolscope/scenario/built_in.h"

namespace poolscope {

std::span<const BuiltIn> builtIns() {
    static constexpr auto all = std::to_array<BuiltIn>({
#include "scenarios_rows.inc"
    });
    return all;
}

}  // namespace poolscope
