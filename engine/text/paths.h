#pragma once

// Poolscope keeps a path as a string in UTF-8. On Windows, std::filesystem takes a plain string for something
// else, so every conversion goes through these.

#include <filesystem>
#include <string>
#include <string_view>

namespace poolscope {

std::filesystem::path toPath(std::string_view text);

/// Returns the path with forward slashes, on every system.
std::string fromPath(const std::filesystem::path& path);

/// Returns the file's name without its folder.
std::string fileNameOf(std::string_view path);

/// Returns a file's first bytes, which tell its kind. A pipe gives none, since reading would consume them.
std::string openingOf(const std::string& path, std::size_t bytes = 256);

}  // namespace poolscope
