#pragma once

#include <map>

#include "poolscope/exchange/source_code.h"

namespace poolscope::exchange {

/// A field, a local or a parameter.
struct Variable {
    int declaredAt = -1;  // -1 if the text only assigns to it
    Range scope;
    std::vector<Range> values;  // all that it is ever set to. An empty one stands for `+=` and the like
    bool isParameter = false;
};

/// What each name in Java source refers to.
class JavaNames {
public:
    explicit JavaNames(const SourceCode& code);

    /// The variable that the word at this token names, or null.
    const Variable* variableAt(int token) const;

    /// A field or a constant of this name, in whichever class.
    const Variable* fieldCalled(std::string_view name, std::string_view owner = {}) const;

    /// What the method of this name returns, if it takes nothing and does nothing else.
    std::optional<Range> returnedBy(std::string_view method) const;

    /// The text in `@Value("…")` on a declaration.
    std::optional<std::string_view> injectedInto(const Variable& variable) const;

    /// Empty unless it is a field.
    std::string_view classOf(const Variable& variable) const;

private:
    void declare(int token);

    const SourceCode& m_code;
    std::map<std::string_view, std::vector<Variable>> m_variables;
    std::map<std::string_view, Range> m_returns;
};

}  // namespace poolscope::exchange
