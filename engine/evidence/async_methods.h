#pragma once

#include <map>
#include <string>
#include <string_view>

namespace poolscope::evidence {

/// Adds each executor that an `@Async` in this source names, and whether any such method returns a future.
void noteAsyncMethods(std::string_view source, std::map<std::string, bool>& returnsFuture);

}  // namespace poolscope::evidence
