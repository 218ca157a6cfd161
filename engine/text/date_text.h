#pragma once

#include <optional>
#include <string_view>

#include "poolscope/runtime/span.h"

namespace poolscope {

struct LoggedTime {
    Span sinceEpoch{};
    bool hasFraction = false;  // This says whether the text had a fraction of a second.
};

/// Reads a date with a time of day: "2025-02-07T03:41:19.5Z", "2025/2/7 3:41:19", "07.02.2025 03:41:19" or
/// "07/Feb/2025:03:41:19 +0100". It refuses "07/02/2025", whose month may be either number.
std::optional<LoggedTime> parseDate(std::string_view text);

}  // namespace poolscope
