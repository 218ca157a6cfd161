#pragma once

#include <span>

#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// Cuts sorted requests, the first at zero, wherever their rate or their work shifts by more than chance
/// would. So steady traffic is one stretch, and its luck cannot make a healthy pool look overloaded.
std::vector<Stretch> stretchesOf(std::span<const Request> requests);

}  // namespace poolscope
