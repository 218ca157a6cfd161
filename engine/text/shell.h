#pragma once

#include <string>

namespace poolscope {

/// Quotes a user's text, if it needs that, as one word of a command that they may paste into their shell.
std::string shellWord(const std::string& text);

}  // namespace poolscope
