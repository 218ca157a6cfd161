#include "poolscope/text/paths.h"

namespace poolscope {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string fromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string fileNameOf(std::string_view path) {
    return fromPath(toPath(path).filename());
}

}  // namespace poolscope
