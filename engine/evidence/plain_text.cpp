#include "poolscope/evidence/plain_text.h"

#include <algorithm>
#include <array>
#include <span>

namespace poolscope::evidence {
namespace {

/// The table below has what editors, web pages and Chinese keyboards put in place of plain characters. This
/// many blanks come first in it.
constexpr std::size_t blankLookAlikes = 6;
constexpr auto allLookAlikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u3000", " "},
    {"“", "\""},
    {"”", "\""},
    {"，", ","},
    {"；", ";"},
    {"：", ": "},
    {"＝", "="},
    {"（", "("},
    {"）", ")"},
});

std::string withoutLookAlikes(std::string_view bytes, std::size_t kinds) {
    const auto lookAlikes = std::span(allLookAlikes).first(kinds);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const bool ordinary = bytes.front() != '\r' && static_cast<unsigned char>(bytes.front()) < 0xC2;
        const auto opens = [bytes](const auto& pair) { return bytes.starts_with(pair.first); };
        const auto found = ordinary ? lookAlikes.end() : std::ranges::find_if(lookAlikes, opens);
        if (found != lookAlikes.end()) {
            text += found->second;
            bytes.remove_prefix(found->first.size());
        } else if (bytes.starts_with("```")) {  // This drops a Markdown fence and its language.
            bytes.remove_prefix(
                std::min(bytes.find_first_not_of("`abcdefghijklmnopqrstuvwxyz"), bytes.size()));
        } else {
            text += bytes.front();
            bytes.remove_prefix(1);
        }
    }
    return text;
}

}  // namespace

std::string plainText(std::string_view text) {
    return withoutLookAlikes(text, allLookAlikes.size());
}

std::string withOnlyBlanksMadePlain(std::string_view text) {
    return withoutLookAlikes(text, blankLookAlikes);
}

}  // namespace poolscope::evidence
