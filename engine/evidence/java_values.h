#pragma once

#include "poolscope/evidence/given.h"
#include "poolscope/evidence/java_names.h"

namespace poolscope::evidence {

/// Works out expressions in Java source, as far as the text settles them.
class JavaValues {
public:
    JavaValues(const SourceCode& source, Properties properties)
        : code(source), names(source), m_properties(std::move(properties)) {}

    /// Evaluates a number, a flag or a span. A `TimeUnit` gives the span of one such unit.
    Given valueOf(Range expression) const;

    /// Evaluates a count, with the `TimeUnit` that follows it.
    Given spanOf(Range count, Range unit) const;

    /// Returns the expression that this one comes to, through variables that are set once and methods that
    /// only return.
    Range origin(Range expression) const;

    /// Returns the last call in the expression's `origin`, if that ends in one.
    std::optional<Call> creation(Range expression) const;

    const SourceCode& code;
    JavaNames names;

private:
    class Evaluation;

    Properties m_properties;
};

}  // namespace poolscope::evidence
