#include "poolscope/evidence/java_setters.h"

#include <algorithm>

namespace poolscope::evidence {

std::optional<int> JavaSetters::targetOf(const Call& call) const {
    int start = m_code.startOfChain(call.at);
    if (m_code[start - 1] == ")") start = m_code.partnerOf(start - 1);  // This skips a cast.
    if (m_code[start - 1] != "=") return std::nullopt;
    return m_code[start - 3] == ":" ? start - 4 : start - 2;
}

std::optional<Call> JavaSetters::callOrAssignmentAt(int name) const {
    if (!m_code.isWord(name) || m_code[name + 1] != "=") return m_code.callAt(name);
    const Range value = m_code.expressionAt(name + 2);
    return Call{.at = name, .name = m_code[name], .arguments = {value}, .end = value.end};
}

void JavaSetters::appendChained(std::vector<Call>& calls, int dot) const {
    while (m_code[dot] == ".") {
        if (m_code[dot + 2] == "{") {  // This is Kotlin's `apply` or `also`.
            appendWithoutReceiver(calls, {dot + 3, m_code.partnerOf(dot + 2)});
            dot = m_code.partnerOf(dot + 2) + 1;
        } else if (const std::optional<Call> call = callOrAssignmentAt(dot + 1)) {
            dot = calls.emplace_back(*call).end;
        } else {
            break;
        }
    }
}

void JavaSetters::appendWithoutReceiver(std::vector<Call>& calls, Range body) const {
    for (int token = body.begin; token < body.end; ++token) {
        const std::string_view before = m_code[token - 1];
        const bool onItself = before != "." || m_code[token - 2] == "this" || m_code[token - 2] == "it";
        const bool declares = m_code.isWord(token - 1) && before != "else" && m_code[token + 1] == "=" &&
                              m_code.lineOf(token - 1) == m_code.lineOf(token);
        if (const auto call = onItself && !declares ? callOrAssignmentAt(token) : std::nullopt;
            call && call->body.size() == 0)
            calls.push_back(*call);
    }
}

std::vector<Call> JavaSetters::on(int holder, Range range) const {
    std::vector<Call> calls;
    for (const int token : m_java.names.usesOf(holder, range)) {
        if (token > holder && m_code[token + 1] == "=") break;
        if (m_code[token - 2] == "with" && m_code[token + 2] == "{")
            appendWithoutReceiver(calls, {token + 3, m_code.partnerOf(token + 2)});
        appendChained(calls, token + 1);
    }
    return calls;
}

std::vector<Call> JavaSetters::after(const Call& creation) const {
    std::vector<Call> calls;
    appendChained(calls, creation.end);
    if (const std::optional<int> target = targetOf(creation))
        std::ranges::move(on(*target, {creation.end, m_code.size()}), std::back_inserter(calls));
    // In a subclass, and between double braces, the calls have no receiver.
    appendWithoutReceiver(calls, creation.name == "super"
                                     ? Range{creation.end, m_code.blockAround(creation.at).end}
                                     : creation.body);
    return calls;
}

bool JavaSetters::followsCondition(int token) const {
    if (m_code[token - 1] == "else") return true;
    const int open = m_code[token - 1] == ")" ? m_code.partnerOf(token - 1) : -1;
    if (open < 0 || m_code.find({open, token}, "instanceof") || m_code.find({open, token}, "is"))
        return false;
    return isAnyOf(m_code[open - 1], {"if", "switch", "when", "catch"});
}

bool JavaSetters::isConditional(int call, int made) const {
    if (followsCondition(m_code.startOfChain(call)) && m_code.startOfChain(call) > made) return true;
    int bracket = m_code.enclosing(call);
    for (int depth = 0; bracket > made && depth < 50; ++depth, bracket = m_code.enclosing(bracket)) {
        if (followsCondition(bracket) || m_code[bracket - 1] == "ifPresent") return true;
    }
    return false;
}

std::optional<int> JavaSetters::annotationOver(std::string_view annotation, int token) const {
    for (int depth = 0; token >= 0 && depth < 50; ++depth, token = m_code.enclosing(token)) {
        for (int at = token - 1; at > m_code.enclosing(token) && m_code[at] != ";" && m_code[at] != "}";
             --at) {
            if (m_code[at] == ")") at = m_code.partnerOf(at);
            if (m_code[at] == annotation && m_code[at - 1] == "@") return at;
        }
    }
    return std::nullopt;
}

}  // namespace poolscope::evidence
