#pragma once

#include <span>
#include <string>

namespace poolscope {

/// Everything that writes to a path of the user's asks this first. It throws `InputError` if a file is there
/// that is one of the `inputs`, or that is not empty and not of the kind to be written.
void requireReplaceable(const std::string& path, bool isOfSameKind, std::span<const std::string> inputs = {});

}  // namespace poolscope
