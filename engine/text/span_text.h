#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// Reads a number and a unit, such as "12.5 ms". With no unit it is empty, unless `bareUnit` gives one.
std::optional<Span> parseSpan(std::string_view typed, std::optional<Span> bareUnit = std::nullopt);

/// A short text that `parseSpan` reads back exactly, such as "1.5s".
std::string formatSpan(Span span);

/// To about three digits, for a message.
std::string roughSpan(Span span);

}  // namespace poolscope
