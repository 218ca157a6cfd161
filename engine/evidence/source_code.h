#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace poolscope::evidence {

/// Tokens from `begin` up to `end`.
struct Range {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool contains(int token) const { return token >= begin && token < end; }
};

/// `name(arguments)`, perhaps after `new` and before a body.
struct Call {
    int at = 0;  // This is the token of the name.
    std::string_view name;
    std::vector<Range> arguments;
    Range body;
    int end = 0;
};

/// Java, Kotlin or C++ as tokens, without comments and type arguments. It may be any fragment of a file.
/// The text must outlive it.
class SourceCode {
public:
    explicit SourceCode(std::string_view text);

    int size() const { return static_cast<int>(m_tokens.size()); }

    /// Returns a token's text, or an empty view outside the text.
    std::string_view operator[](int token) const {
        return has(token) ? m_tokens[token].text : std::string_view{};
    }
    bool isWord(int token) const;
    int lineOf(int token) const { return has(token) ? m_tokens[token].line : 0; }

    /// Returns the other bracket of a pair. One that is never closed ends with the text.
    int partnerOf(int bracket) const { return m_tokens[bracket].partner; }

    /// Returns the bracket that this token is directly within, or -1.
    int enclosing(int token) const { return has(token) ? m_tokens[token].enclosing : -1; }

    /// Returns the inside of the nearest braces, or else the whole text.
    Range blockAround(int token) const;

    /// Returns the expression that starts here.
    Range expressionAt(int token) const;

    std::optional<Call> callAt(int name) const;

    /// Returns where a dotted name or a chain of calls that includes this token begins.
    int startOfChain(int token) const;

    std::optional<int> find(Range range, std::string_view text) const;

    /// Returns every token that has this text, in order.
    std::span<const int> all(std::string_view text) const;

    /// Returns the text of a range as an `excerpt`, which is fit to show.
    std::string textOf(Range range) const;

private:
    struct Token {
        std::string_view text;
        int line = 0;
        int partner = -1;
        int enclosing = -1;
    };

    bool has(int token) const { return token >= 0 && token < size(); }
    void pairBrackets();

    std::vector<Token> m_tokens;
    std::unordered_map<std::string_view, std::vector<int>> m_byText;
};

}  // namespace poolscope::evidence
