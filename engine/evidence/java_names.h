#pragma once

#include <deque>
#include <map>

#include "poolscope/evidence/source_code.h"

namespace poolscope::evidence {

/// A field, a local or a parameter.
struct Variable {
    int declaredAt = -1;  // This is -1 if the text only assigns to it.
    Range scope;
    std::vector<Range> values;  // It is set to each of these. An empty one is `+=` or the like.
    bool isParameter = false;
};

/// Resolves what each name in Java source refers to.
class JavaNames {
public:
    explicit JavaNames(const SourceCode& code);

    /// Returns the variable that the word at this token names, or null.
    const Variable* variableAt(int token) const;

    /// Returns the tokens within the range that name the same thing as this one, in order.
    std::span<const int> usesOf(int token, Range range) const;

    /// Finds a field or a constant of this name, in whichever class.
    const Variable* fieldCalled(std::string_view name) const;

    /// Finds the expression that the method of this name returns, if it takes nothing and does nothing else.
    std::optional<Range> returnedBy(std::string_view method) const;

    /// Returns the text in `@Value("…")` on a declaration.
    std::optional<std::string_view> injectedInto(const Variable& variable) const;

    /// Returns the name of a field's class, or an empty view for any other variable.
    std::string_view classOf(const Variable& variable) const;

private:
    /// A name, and the bracket within which it is declared, or -1 for the whole text.
    using NameInScope = std::pair<std::string_view, int>;

    void declare(int token);
    Variable& add(std::string_view name, const Variable& variable, std::initializer_list<int> brackets);
    Variable* findVariable(int token) const;
    Variable* findField(std::string_view name, std::string_view owner) const;

    const SourceCode& m_code;
    std::deque<Variable> m_variables;
    // These two maps have each name's variables in the order of the text.
    std::map<NameInScope, std::vector<Variable*>> m_inScope;
    std::map<std::string_view, std::vector<Variable*>> m_fields;
    std::map<std::pair<std::string_view, const Variable*>, std::vector<int>> m_uses;
    std::map<std::string_view, Range> m_returns;
};

}  // namespace poolscope::evidence
