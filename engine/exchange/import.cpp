#include "poolscope/exchange/import.h"

#include <algorithm>
#include <array>
#include <span>

#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/readers.h"
#include "poolscope/exchange/settings_file.h"
#include "poolscope/exchange/source_code.h"

namespace poolscope::exchange {
namespace {

/// What editors, web pages and Chinese keyboards put in place of plain characters. The blanks come first.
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

std::string plainText(std::string_view bytes, std::size_t kinds = allLookAlikes.size()) {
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
        } else if (bytes.starts_with("```")) {  // a fence from a chat or a wiki, with its language
            bytes.remove_prefix(
                std::min(bytes.find_first_not_of("`abcdefghijklmnopqrstuvwxyz"), bytes.size()));
        } else {
            text += bytes.front();
            bytes.remove_prefix(1);
        }
    }
    return text;
}

void append(FoundPools& pools, const FoundPools& more) {
    pools.insert(pools.end(), more.begin(), more.end());
}

FoundPools poolsInDefinitions(std::string_view text) {
    const SourceCode code(text);
    FoundPools pools = poolsInJava(code, propertiesOf(readProperties(text, false)));
    append(pools, poolsInCpp(code));
    if (pools.empty()) pools = poolsInXml(text);
    if (pools.empty()) pools = poolsInSettings(text);
    return pools;
}

/// Chinese punctuation in a value is no slip, and making it plain can spoil YAML that was valid.
FoundPools poolsInEither(std::string_view plain, std::string_view bytes) {
    try {
        return poolsInDefinitions(plain);
    } catch (const InputError&) {
        return poolsInDefinitions(plainText(bytes, blankLookAlikes));
    }
}

}  // namespace

FoundPools findPools(std::string_view bytes) {
    if (bytes.size() > mostTextBytes) {
        throw InputError({POOLSCOPE_WORDING("Phrase", "a text to import may be at most %1 MB"),
                          {std::to_string(mostTextBytes >> 20)}});
    }
    const std::string text = plainText(bytes);
    const FoundPools refusing = poolsInRejections(text);
    FoundPools pools;
    try {
        if (text.size() <= mostCodeBytes) pools = poolsInEither(text, bytes);
    } catch (const InputError&) {
        if (refusing.empty()) throw;  // a log may well have a line that looks like YAML or XML
    }
    append(pools, refusing);
    if (pools.size() > mostPools) pools.resize(mostPools);
    if (!pools.empty()) return paired(std::move(pools));
    if (bytes.starts_with("\x1F\x8B"))
        throw InputError({POOLSCOPE_WORDING("Phrase", "this file is gzipped; unpack it first")});
    if (text.find('\0') != std::string::npos) {
        throw InputError(
            {POOLSCOPE_WORDING("Phrase", "this is not UTF-8 text; save the file with the encoding UTF-8")});
    }
    if (text.size() > mostCodeBytes) {
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "no rejection message was found, and source code or settings "
                                            "may be at most %1 MB"),
                          {std::to_string(mostCodeBytes >> 20)}});
    }
    throw InputError({POOLSCOPE_WORDING(
        "Phrase",
        "no pool was found. Poolscope reads Java source that makes a ThreadPoolExecutor, Spring .properties "
        "and .yml, Tomcat's server.xml, and rejection messages from the JDK, Spring, Tomcat, Dubbo and "
        "Elasticsearch")});
}

}  // namespace poolscope::exchange
