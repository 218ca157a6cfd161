#pragma once

// Poolscope keeps a path as a string in UTF-8. On Windows, std::filesystem takes a plain string for something
// else, so every conversion goes through these.

#include <filesystem>
#include <string>
#include <string_view>

namespace poolscope {

std::filesystem::path toPath(std::string_view text);

/// With forward slashes, on every system.
std::string fromPath(const std::filesystem::path& path);

/// Without its folder.
std::string fileNameOf(std::string_view path);

/// The first bytes of a file, which tell its kind. A pipe has none, since a look would take them away.
std::string openingOf(const std::string& path, std::size_t bytes = 256);

}  // namespace poolscope
