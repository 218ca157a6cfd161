#include "poolscope/text/shell.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include <boost/algorithm/string/replace.hpp>

#include "poolscope/text/phrase.h"

namespace poolscope {

std::string shellWord(const std::string& text) {
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("-_./:=+,").find(letter) != std::string_view::npos;
    };
    std::string word = printable(text);
    if (!word.empty() && std::ranges::all_of(word, isPlain)) return word;
#ifdef _WIN32  // cmd knows only double quotes.
    return '"' + boost::replace_all_copy(word, "\"", "\"\"") + '"';
#else
    return '\'' + boost::replace_all_copy(word, "'", R"('\'')") + '\'';
#endif
}

}  // namespace poolscope
