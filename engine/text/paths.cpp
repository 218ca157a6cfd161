#include "poolscope/text/paths.h"

#include <fstream>

namespace poolscope {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string fromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string openingOf(const std::string& path, std::size_t bytes) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(toPath(path), ignored)) return {};
    std::string opening(bytes, '\0');
    opening.resize(
        std::ifstream(toPath(path), std::ios::binary).read(opening.data(), std::ssize(opening)).gcount());
    return opening;
}

std::string fileNameOf(std::string_view path) {
    return fromPath(toPath(path).filename());
}

}  // namespace poolscope
