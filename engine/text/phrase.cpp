#include "poolscope/text/phrase.h"

#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

namespace poolscope {

std::string worded(std::string_view wording, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t index = 0; index < wording.size(); ++index) {
        const bool placeholder = wording[index] == '%' && index + 1 < wording.size() &&
                                 wording[index + 1] >= '1' && wording[index + 1] <= '9';
        if (placeholder) {
            text += arguments.at(wording[++index] - '1');
        } else {
            text += wording[index];
        }
    }
    return text;
}

std::string Phrase::inEnglish() const {
    std::vector<std::string> all = arguments;
    for (const Phrase& insert : inserts) all.push_back(insert.inEnglish());
    std::string text = (file.empty() ? "" : file + ": ") + worded(wording, all);
    for (const Phrase& next : more) text += '\n' + next.inEnglish();
    return text;
}

std::string validUtf8(const std::string& text) {
    return boost::locale::conv::utf_to_utf<char>(text);
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    return validUtf8(text);
}

}  // namespace poolscope
