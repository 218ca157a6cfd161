#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// Reads a number and a unit, such as "12.5 ms". A bare number gives nothing, unless there is a `bareUnit`.
std::optional<Span> parseSpan(std::string_view typed, std::optional<Span> bareUnit = std::nullopt);

/// Returns a short text that `parseSpan` reads back exactly, such as "1.5s".
std::string formatSpan(Span span);

/// Formats a span to about three digits, for a message.
std::string roughSpan(Span span);

}  // namespace poolscope
