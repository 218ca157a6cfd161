#pragma once

#include "poolscope/evidence/given.h"
#include "poolscope/evidence/java_names.h"

namespace poolscope::evidence {

/// Works out expressions in Java source, as far as the text settles them.
class JavaValues {
public:
    JavaValues(const SourceCode& source, Properties properties)
        : code(source), names(source), m_properties(std::move(properties)) {}

    /// A number, a flag or a span: a `TimeUnit` is the span of one of it.
    Given valueOf(Range expression) const;

    /// A count, with the `TimeUnit` that follows it.
    Given spanOf(Range count, Range unit) const;

    /// The expression that this one comes to, through variables that are set once and methods that only
    /// return.
    Range origin(Range expression) const;

    /// The last call in the origin, if that ends in one.
    std::optional<Call> creation(Range expression) const;

    const SourceCode& code;
    JavaNames names;

private:
    class Evaluation;

    Properties m_properties;
};

}  // namespace poolscope::evidence
