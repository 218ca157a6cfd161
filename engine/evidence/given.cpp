#include "poolscope/evidence/given.h"

#include <algorithm>

#include "poolscope/text/number_text.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

constexpr int mostPlaceholders = 16;

/// Reads Spring's "90s" and "1d", or ISO 8601's "PT1M30S".
std::optional<Span> spanIn(std::string_view text) {
    const bool iso = text.starts_with('P') || text.starts_with('p');
    if (!iso && !text.ends_with('d')) return parseSpan(text);
    std::optional<Span> total;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of("PpTt"), text.size()));
        const std::size_t unit = text.find_first_of("DdHhMmSs");
        if (unit == std::string_view::npos) return text.empty() ? total : std::nullopt;
        const bool days = text[unit] == 'D' || text[unit] == 'd';
        const auto part = days ? parseSpan(text.substr(0, unit), std::chrono::days(1))
                               : parseSpan(text.substr(0, unit + 1));
        if (!part) return std::nullopt;
        total = after(total.value_or(Span{}), *part);
        text.remove_prefix(unit + 1);
    }
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    const bool quoted =
        text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::string_view withoutPlaceholders(std::string_view value, const Properties& properties) {
    for (int turn = 0; turn < mostPlaceholders && value.starts_with("${") && value.ends_with('}'); ++turn) {
        const std::string_view inside = value.substr(2, value.size() - 3);
        const std::size_t colon = inside.find(':');
        const auto named = properties.find(bareName(inside.substr(0, colon)));
        if (named != properties.end() && named->second != value) {
            value = unquoted(named->second);
        } else if (colon != std::string_view::npos) {
            value = trimmed(inside.substr(colon + 1));
            // Tomcat and the shell write the default after ":-". Spring's negative default is -1 or -1ms.
            if (value.starts_with('-') && !isAnyOf(value, {"-1", "-1ms", "-1s"})) value.remove_prefix(1);
        } else {
            break;
        }
    }
    return value;
}

}  // namespace

Phrase doubtAboutProcessors() {
    return {POOLSCOPE_WORDING("Phrase", "supposing %1 processors"), {std::to_string(supposedProcessors)}};
}

Given readValue(std::string_view value, const Properties& properties) {
    Given given{.text = excerpt(value)};
    value = withoutPlaceholders(unquoted(value), properties);
    if (value.find_first_of("${@") != std::string_view::npos) return given;
    const std::string word = bareName(value);
    if (isAnyOf(word, {"true", "yes", "on"})) {
        given.number = 1;
    } else if (isAnyOf(word, {"false", "no", "off"})) {
        given.number = 0;
    } else if (const auto number = parseNumber(value)) {
        given.number = number;
    } else if (const auto span = spanIn(value)) {
        given.span = span;
    } else if (value.starts_with('-') && spanIn(value.substr(1))) {
        given.number = -1;  // A wait without limit is written "-1ms".
    } else {
        given.word = excerpt(value);
    }
    return given;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t mostBytes = 72;
    std::string line;
    for (const char letter : trimmed(text)) {
        const bool blank = static_cast<unsigned char>(letter) <= ' ' || letter == '\x7f';
        if (!blank || !line.ends_with(' ')) line += blank ? ' ' : letter;
        if (line.size() > mostBytes) break;
    }
    return printable(line) + (line.size() > mostBytes ? "…" : "");
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\n\f";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmed(line);
}

}  // namespace poolscope::evidence
