#pragma once

#include <string>
#include <string_view>

namespace poolscope::test {

/// Gives the bytes to the parser of this name, which is that of a folder in `inputs`.
/// Refusing them as bad input is fine. Anything else that it throws is a fault.
void feedParser(std::string_view name, std::string_view bytes);

/// The bytes of a recording that has these as its records.
std::string recordingOf(std::string_view records);

}  // namespace poolscope::test
