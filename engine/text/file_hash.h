#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace poolscope {

/// Tells one file from another that has the same name. It guards against mistakes, and not against forgery.
struct FileHash {
    std::uint64_t bytes = 0;
    std::uint32_t crc = 0;

    bool operator==(const FileHash&) const = default;
};

/// Hashes at most this many bytes from the file's beginning. A pipe or a missing file has no hash.
std::optional<FileHash> hashOfFile(const std::string& path, std::uint64_t mostBytes = -1);

/// Returns a text such as "52417-9c3f01aa".
std::string formatHash(const FileHash& hash);
std::optional<FileHash> parseHash(std::string_view text);

}  // namespace poolscope
