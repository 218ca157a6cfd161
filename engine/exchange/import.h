#pragma once

#include "poolscope/exchange/found_pool.h"

namespace poolscope::exchange {

/// A longer text is refused.
inline constexpr std::size_t mostTextBytes = std::size_t{64} << 20;

/// A longer text is taken for a log, and searched only for rejection messages.
inline constexpr std::size_t mostCodeBytes = std::size_t{1} << 20;

/// The pools in any text that docs/import.md lists: at least one, and each can run. Throws `InputError`.
FoundPools findPools(std::string_view bytes);

}  // namespace poolscope::exchange
