#include "poolscope/exchange/java_names.h"

#include <algorithm>

namespace poolscope::exchange {
namespace {

constexpr std::size_t mostOfOneName = 200;

bool isOneOf(std::string_view token, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, token) != choices.end();
}

bool isDeclaration(const SourceCode& code, int token) {
    if (isOneOf(code[token - 1], {"val", "var"})) return true;
    if (!isOneOf(code[token + 1], {"=", ";", ",", ")"})) return false;
    if (code[token - 1] == ",")
        return code[token + 1] == "=" && code[code.enclosing(token)] != "(";  // int a = 1, b = 2
    const bool endsKotlinStatement = code.lineOf(token - 1) < code.lineOf(token) && !code.isWord(token - 2);
    return code.isWord(token - 1) && !endsKotlinStatement &&
           !isOneOf(code[token - 1], {"return", "new", "else", "throw", "case", "throws"});
}

/// The body of the method whose parameters close here.
Range bodyAfter(const SourceCode& code, int close) {
    for (int token = close + 1; token < close + 20 && code[token] != ";"; ++token) {
        if (code[token] == "{") return {token, code.partnerOf(token)};
    }
    return {};
}

}  // namespace

JavaNames::JavaNames(const SourceCode& code) : m_code(code) {
    for (int token = 0; token < code.size(); ++token) {
        if (code.isWord(token) && isDeclaration(code, token)) declare(token);
        if (code[token] == "return" && code[token - 1] == "{" && code[token - 3] == "(")
            m_returns[code[token - 4]] = code.expressionAt(token + 1);
    }
    for (int token = 0; token < code.size(); ++token) {
        const int sign =
            code[token + 1] == ":" && code[token + 3] == "=" ? token + 3 : token + 1;  // val n: Int = 4
        if (!code.isWord(token) || !isOneOf(code[sign], {"=", "+=", "-=", "*=", "/=", "++", "--"})) continue;
        std::vector<Variable>& known = m_variables[code[token]];
        const Variable* named = variableAt(token);
        if (named == nullptr && known.size() >= mostOfOneName) continue;
        Variable& variable = named != nullptr ? known[named - known.data()]
                                              : known.emplace_back(Variable{.scope = {0, code.size()}});
        const Range value = code[sign] == "=" ? code.expressionAt(sign + 1) : Range{sign, sign};
        if (code[value.begin] != "null" && variable.values.size() < mostOfOneName)
            variable.values.push_back(value);
    }
}

void JavaNames::declare(int token) {
    std::vector<Variable>& known = m_variables[m_code[token]];
    if (known.size() >= mostOfOneName) return;
    const int bracket = m_code.enclosing(token);
    const bool inParentheses = m_code[bracket] == "(";
    known.push_back(
        {.declaredAt = token,
         .scope = inParentheses
                      ? Range{token, std::max(bodyAfter(m_code, m_code.partnerOf(bracket)).end, token + 1)}
                      : m_code.blockAround(token),
         .isParameter = inParentheses && m_code[token + 1] != "="});
}

const Variable* JavaNames::variableAt(int token) const {
    const auto known = m_variables.find(m_code[token]);
    if (known == m_variables.end()) return nullptr;
    const std::string_view owner = m_code[token - 1] == "." ? m_code[token - 2] : "";
    if (!owner.empty() && owner != "this") return fieldCalled(m_code[token], owner);
    const Variable* innermost = nullptr;
    for (const Variable& variable : known->second) {
        if (!variable.scope.contains(token) || (owner == "this" && variable.isParameter)) continue;
        const bool redeclared = innermost != nullptr && variable.scope.size() == innermost->scope.size() &&
                                variable.declaredAt <= token;
        if (innermost == nullptr || variable.scope.size() < innermost->scope.size() || redeclared)
            innermost = &variable;
    }
    return innermost != nullptr ? innermost : fieldCalled(m_code[token]);
}

const Variable* JavaNames::fieldCalled(std::string_view name, std::string_view owner) const {
    const auto known = m_variables.find(name);
    if (known == m_variables.end()) return nullptr;
    const bool ownerIsClass = !owner.empty() && owner.front() >= 'A' && owner.front() <= 'Z';
    for (const Variable& variable : known->second) {
        const std::string_view home = classOf(variable);
        const bool isLocal = variable.isParameter || (home.empty() && variable.scope.begin > 0);
        if (!isLocal && (!ownerIsClass || home.empty() || home == owner)) return &variable;
    }
    return nullptr;
}

std::optional<Range> JavaNames::returnedBy(std::string_view method) const {
    const auto found = m_returns.find(method);
    return found == m_returns.end() ? std::nullopt : std::optional(found->second);
}

std::string_view JavaNames::classOf(const Variable& variable) const {
    const int brace = variable.scope.begin - 1;
    for (int token = brace - 1; token >= std::max(brace - 30, 0) && !isOneOf(m_code[token], {";", "{", "}"});
         --token) {
        if (isOneOf(m_code[token], {"class", "interface", "enum", "object"}) && m_code[token - 1] != ".")
            return m_code[token + 1];
    }
    return {};
}

std::optional<std::string_view> JavaNames::injectedInto(const Variable& variable) const {
    for (int token = variable.declaredAt - 1;
         token >= std::max(variable.declaredAt - 20, 0) && !isOneOf(m_code[token], {";", ",", "{", "}"});
         --token) {
        if (m_code[token] == "Value" && m_code[token - 1] == "@")
            return m_code[token + (m_code[token + 3] == "=" ? 4 : 2)];
    }
    return std::nullopt;
}

}  // namespace poolscope::exchange
