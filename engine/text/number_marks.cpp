#include "poolscope/text/number_marks.h"

#include <algorithm>

namespace poolscope {
namespace {

std::size_t indexOf(char mark) {
    return mark == ',' ? 1 : 0;
}

/// Removes spaces and apostrophes, which can only group digits.
std::string withoutSpacing(std::string_view cell) {
    std::string text(cell);
    for (const std::string_view spacing : {" ", "'", "\u00a0", "\u202f", "\u2019"}) {
        for (std::size_t at = text.find(spacing); at != std::string::npos; at = text.find(spacing, at))
            text.erase(at, spacing.size());
    }
    return text;
}

bool isGrouped(std::string_view whole, char mark) {
    if (whole.size() % 4 == 0 || whole.starts_with('0')) return false;
    for (std::size_t place = 0; place < whole.size(); ++place) {
        const char letter = whole[whole.size() - 1 - place];
        if (place % 4 == 3 ? letter != mark : letter == '.' || letter == ',') return false;
    }
    return true;
}

}  // namespace

std::optional<NumberMarks::Plain> NumberMarks::plain(std::string_view cell) {
    Plain plain{withoutSpacing(cell)};
    std::string& text = plain.text;
    if (text.starts_with('+')) text.erase(0, 1);
    const std::string_view number = std::string_view(text).substr(0, text.find_first_not_of("0123456789.,"));
    const std::size_t first = number.find_first_of(".,");
    if (first == std::string::npos) return plain;
    const std::size_t last = number.find_last_of(".,");
    const char leading = number[first];
    if (first == last) {
        if (isGrouped(number, leading)) {
            plain.doubtful = leading;
        } else {
            m_isDecimal[indexOf(leading)] = true;
        }
    } else {
        if (!isGrouped(number[last] == leading ? number : number.substr(0, last), leading))
            return std::nullopt;
        m_isDecimal[1 - indexOf(leading)] = true;
        std::erase(text, leading);
    }
    std::ranges::replace(text, ',', '.');
    return plain;
}

std::optional<bool> NumberMarks::groups(char mark) const {
    if (m_isDecimal[0] == m_isDecimal[1]) return std::nullopt;
    return !m_isDecimal[indexOf(mark)];
}

}  // namespace poolscope
