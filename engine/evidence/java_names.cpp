#include "poolscope/evidence/java_names.h"

#include <algorithm>

#include "poolscope/text/searching.h"

namespace poolscope::evidence {
namespace {

constexpr std::size_t mostValues = 200;
constexpr int mostNesting = 100;

bool isDeclaration(const SourceCode& code, int token) {
    if (isAnyOf(code[token - 1], {"val", "var"})) return true;
    if (!isAnyOf(code[token + 1], {"=", ";", ",", ")"})) return false;
    if (code[token - 1] == ",")
        // It is like `int a = 1, b = 2`.
        return code[token + 1] == "=" && code[code.enclosing(token)] != "(";
    const bool endsKotlinStatement = code.lineOf(token - 1) < code.lineOf(token) && !code.isWord(token - 2);
    return code.isWord(token - 1) && !endsKotlinStatement &&
           !isAnyOf(code[token - 1], {"return", "new", "else", "throw", "case", "throws"});
}

/// Returns the body of the method whose parameters close here.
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
        // Kotlin may put a type before the sign, as in `val n: Int = 4`.
        const int sign = code[token + 1] == ":" && code[token + 3] == "=" ? token + 3 : token + 1;
        if (!code.isWord(token) || !isAnyOf(code[sign], {"=", "+=", "-=", "*=", "/=", "++", "--"})) continue;
        Variable* named = findVariable(token);
        Variable& variable = named != nullptr ? *named : add(code[token], {.scope = {0, code.size()}}, {-1});
        const Range value = code[sign] == "=" ? code.expressionAt(sign + 1) : Range{sign, sign};
        if (code[value.begin] != "null" && variable.values.size() < mostValues)
            variable.values.push_back(value);
    }
    for (int token = 0; token < code.size(); ++token) {
        if (code.isWord(token)) m_uses[{code[token], variableAt(token)}].push_back(token);
    }
}

Variable& JavaNames::add(std::string_view name, const Variable& variable,
                         std::initializer_list<int> brackets) {
    Variable& added = m_variables.emplace_back(variable);
    for (const int bracket : brackets) m_inScope[{name, bracket}].push_back(&added);
    const bool isLocal = added.isParameter || (classOf(added).empty() && added.scope.begin > 0);
    if (!isLocal) m_fields[name].push_back(&added);
    return added;
}

void JavaNames::declare(int token) {
    const int bracket = m_code.enclosing(token);
    if (m_code[bracket] != "(") {
        const Range block = m_code.blockAround(token);
        add(m_code[token], {.declaredAt = token, .scope = block}, {block.begin - 1});
        return;
    }
    const Range body = bodyAfter(m_code, m_code.partnerOf(bracket));
    add(m_code[token],
        {.declaredAt = token,
         .scope = {token, std::max(body.end, token + 1)},
         .isParameter = m_code[token + 1] != "="},
        {bracket, body.size() > 0 ? body.begin : bracket});
}

const Variable* JavaNames::variableAt(int token) const {
    return findVariable(token);
}

/// It looks outwards from the token, bracket by bracket, so its cost does not grow with the text.
Variable* JavaNames::findVariable(int token) const {
    const std::string_view name = m_code[token];
    const std::string_view owner = m_code[token - 1] == "." ? m_code[token - 2] : "";
    if (!owner.empty() && owner != "this") return findField(name, owner);
    int bracket = token;
    for (int depth = 0; bracket >= 0 && depth < mostNesting; ++depth) {
        bracket = m_code.enclosing(bracket);
        const auto known = m_inScope.find({name, bracket});
        if (known == m_inScope.end()) continue;
        // A fragment may declare a name twice in one block. The latest before the token counts.
        const auto later = std::ranges::partition_point(
            known->second, [token](const Variable* each) { return each->declaredAt <= token; });
        Variable* variable = later == known->second.begin() ? *later : *std::prev(later);
        if (variable->scope.contains(token) && !(owner == "this" && variable->isParameter)) return variable;
    }
    return findField(name, {});
}

std::span<const int> JavaNames::usesOf(int token, Range range) const {
    const auto uses = m_uses.find({m_code[token], variableAt(token)});
    if (uses == m_uses.end()) return {};
    return {std::ranges::lower_bound(uses->second, range.begin),
            std::ranges::lower_bound(uses->second, std::max(range.end, range.begin))};
}

const Variable* JavaNames::fieldCalled(std::string_view name) const {
    return findField(name, {});
}

Variable* JavaNames::findField(std::string_view name, std::string_view owner) const {
    const auto known = m_fields.find(name);
    if (known == m_fields.end()) return nullptr;
    const bool ownerIsClass = !owner.empty() && owner.front() >= 'A' && owner.front() <= 'Z';
    const auto found = std::ranges::find_if(known->second, [&](const Variable* field) {
        return !ownerIsClass || classOf(*field).empty() || classOf(*field) == owner;
    });
    return found != known->second.end() ? *found : nullptr;
}

std::optional<Range> JavaNames::returnedBy(std::string_view method) const {
    const auto found = m_returns.find(method);
    return found == m_returns.end() ? std::nullopt : std::optional(found->second);
}

std::string_view JavaNames::classOf(const Variable& variable) const {
    const int brace = variable.scope.begin - 1;
    for (int token = brace - 1; token >= std::max(brace - 30, 0) && !isAnyOf(m_code[token], {";", "{", "}"});
         --token) {
        if (isAnyOf(m_code[token], {"class", "interface", "enum", "object"}) && m_code[token - 1] != ".")
            return m_code[token + 1];
    }
    return {};
}

std::optional<std::string_view> JavaNames::injectedInto(const Variable& variable) const {
    for (int token = variable.declaredAt - 1;
         token >= std::max(variable.declaredAt - 20, 0) && !isAnyOf(m_code[token], {";", ",", "{", "}"});
         --token) {
        if (m_code[token] == "Value" && m_code[token - 1] == "@")
            return m_code[token + (m_code[token + 3] == "=" ? 4 : 2)];
    }
    return std::nullopt;
}

}  // namespace poolscope::evidence
