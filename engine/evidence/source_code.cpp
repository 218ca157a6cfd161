#include "poolscope/evidence/source_code.h"

#include <algorithm>
#include <utility>

#include "poolscope/evidence/given.h"

namespace poolscope::evidence {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           letter == '$' || (letter & 0x80) != 0;
}

bool opens(std::string_view token) {
    return token == "(" || token == "{" || token == "[";
}

bool closes(std::string_view token) {
    return token == ")" || token == "}" || token == "]";
}

std::size_t through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == std::string::npos ? text.size() : at + closer.size();
}

/// Returns the length of `<Runnable>` or `<>` at the start of the text, or else 0.
std::size_t typeArgumentsLength(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < std::min<std::size_t>(text.size(), 200); ++at) {
        depth += static_cast<int>(text[at] == '<') - static_cast<int>(text[at] == '>');
        if (depth == 0) return at + 1;
        if (!isLetter(text[at]) && !isDigit(text[at]) && !contains("<>,.?[]: ", text.substr(at, 1))) break;
    }
    return 0;
}

/// Returns the length of the comment, blank or type arguments at the start of the text.
std::size_t skippedLength(std::string_view text) {
    if (text.starts_with("//")) return through(text, "\n", 0);
    if (text.starts_with("/*")) return through(text, "*/", 2);
    if (text.starts_with('<')) return typeArgumentsLength(text);
    return static_cast<unsigned char>(text.front()) <= ' ' ? 1 : 0;
}

std::size_t tokenLength(std::string_view text) {
    if (text.starts_with(R"(""")")) return through(text, R"(""")", 3);
    std::size_t length = 1;
    if (text.front() == '"' || text.front() == '\'') {
        while (length < text.size() && text[length] != text.front() && text[length] != '\n')
            length += text[length] == '\\' ? 2 : 1;
        return std::min(length + 1, text.size());
    }
    if (isLetter(text.front()) || isDigit(text.front())) {
        const auto continues = [text](char letter) {
            return isLetter(letter) || isDigit(letter) || (letter == '.' && isDigit(text.front()));
        };
        return std::ranges::find_if_not(text, continues) - text.begin();
    }
    const bool isPair = isAnyOf(text.substr(0, 2), {"<<", ">>", "==", "!=", "<=", ">=", "->",
                                                    "::", "+=", "-=", "*=", "/=", "++", "--"});
    return isPair ? 2 : 1;
}

}  // namespace

SourceCode::SourceCode(std::string_view text) {
    for (int line = 1; !text.empty();) {
        std::size_t length = skippedLength(text);
        if (length == 0) m_tokens.push_back({text.substr(0, length = tokenLength(text)), line});
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
    pairBrackets();
    for (int token = 0; token < size(); ++token) m_byText[m_tokens[token].text].push_back(token);
}

void SourceCode::pairBrackets() {
    std::vector<int> open;
    for (int index = 0; index < size(); ++index) {
        Token& token = m_tokens[index];
        if (closes(token.text) && !open.empty()) {
            token.partner = open.back();
            m_tokens[open.back()].partner = index;
            open.pop_back();
        }
        token.enclosing = open.empty() ? -1 : open.back();
        if (!opens(token.text)) continue;
        token.partner = size();
        open.push_back(index);
    }
}

bool SourceCode::isWord(int token) const {
    return has(token) && isLetter(m_tokens[token].text.front());
}

Range SourceCode::blockAround(int token) const {
    int bracket = enclosing(token);
    for (int depth = 0; bracket >= 0 && (*this)[bracket] != "{" && depth < 50; ++depth)
        bracket = enclosing(bracket);
    return bracket < 0 ? Range{0, size()} : Range{bracket + 1, partnerOf(bracket)};
}

Range SourceCode::expressionAt(int token) const {
    int end = token;
    for (; has(end) && end - token < 2000; end = opens((*this)[end]) ? partnerOf(end) + 1 : end + 1) {
        const std::string_view text = (*this)[end];
        if (text == ";" || text == "," || closes(text)) break;
        // Kotlin, and people who type from memory, end a statement with its line.
        const std::string_view last = (*this)[end - 1];
        const bool afterOperand =
            end > token && last != "new" && (closes(last) || isLetter(last.front()) || isDigit(last.front()));
        if (afterOperand && lineOf(end) > lineOf(end - 1) && (isWord(end) || text == "@")) break;
    }
    return {token, std::min(end, size())};
}

std::optional<Call> SourceCode::callAt(int name) const {
    if (!isWord(name) || (*this)[name + 1] != "(") return std::nullopt;
    const int close = partnerOf(name + 1);
    Call call{.at = name, .name = (*this)[name], .end = std::min(close + 1, size())};
    for (int start = name + 2, at = start; at <= close && close > name + 2; ++at) {
        if (at < close && opens((*this)[at])) at = std::min(partnerOf(at), close - 1);
        if (at == close || (*this)[at] == ",") call.arguments.push_back({std::exchange(start, at + 1), at});
    }
    if (!call.arguments.empty() && call.arguments.back().size() == 0)
        call.arguments.pop_back();  // The list had a trailing comma.
    if ((*this)[call.end] == "{") {
        call.body = {call.end + 1, partnerOf(call.end)};
        call.end = std::min(call.body.end + 1, size());
    }
    return call;
}

int SourceCode::startOfChain(int token) const {
    for (int links = 0; (*this)[token - 1] == "." && links < 100; ++links) {
        const int before = (*this)[token - 2] == ")" ? partnerOf(token - 2) - 1 : token - 2;
        if (!isWord(before)) break;
        token = before;
    }
    return (*this)[token - 1] == "new" ? token - 1 : token;
}

std::optional<int> SourceCode::find(Range range, std::string_view text) const {
    const std::span<const int> tokens = all(text);
    const auto first = std::ranges::lower_bound(tokens, range.begin);
    return first != tokens.end() && *first < range.end ? std::optional(*first) : std::nullopt;
}

std::span<const int> SourceCode::all(std::string_view text) const {
    const auto found = m_byText.find(text);
    return found != m_byText.end() ? found->second : std::span<const int>{};
}

std::string SourceCode::textOf(Range range) const {
    if (range.size() <= 0 || !has(range.begin)) return {};
    const std::string_view last = (*this)[std::min(range.end, size()) - 1];
    return excerpt({(*this)[range.begin].begin(), last.end()});
}

}  // namespace poolscope::evidence
