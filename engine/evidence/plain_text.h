#pragma once

#include <string>
#include <string_view>

namespace poolscope::evidence {

/// Puts plain line ends, blanks and punctuation in place of what editors, web pages and keyboards make of
/// them.
std::string plainText(std::string_view text);

std::string withOnlyBlanksMadePlain(std::string_view text);

}  // namespace poolscope::evidence
