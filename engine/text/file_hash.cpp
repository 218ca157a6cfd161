#include "poolscope/text/file_hash.h"

#include <charconv>
#include <fstream>
#include <memory>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>

#include "poolscope/text/paths.h"

namespace poolscope {

std::optional<FileHash> hashOfFile(const std::string& path, std::uint64_t mostBytes) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(toPath(path), ignored))
        return std::nullopt;
    std::ifstream file(toPath(path), std::ios::binary);
    if (!file) return std::nullopt;
    FileHash hash;
    for (std::vector<char> block(std::size_t{1} << 16); file && hash.bytes < mostBytes;) {
        const std::uint64_t wanted = std::min<std::uint64_t>(block.size(), mostBytes - hash.bytes);
        const std::streamsize count = file.read(block.data(), static_cast<std::streamsize>(wanted)).gcount();
        hash.crc = static_cast<std::uint32_t>(
            crc32_z(hash.crc, reinterpret_cast<const Bytef*>(block.data()), count));
        hash.bytes += count;
    }
    return hash;
}

std::string formatHash(const FileHash& hash) {
    return fmt::format("{}-{:08x}", hash.bytes, hash.crc);
}

std::optional<FileHash> parseHash(std::string_view text) {
    FileHash hash;
    const char* end = text.data() + text.size();
    const char* dash = std::from_chars(std::to_address(text.begin()), end, hash.bytes).ptr;
    if (dash != end) std::from_chars(dash + 1, end, hash.crc, 16);
    return formatHash(hash) == text ? std::optional(hash) : std::nullopt;
}

}  // namespace poolscope
