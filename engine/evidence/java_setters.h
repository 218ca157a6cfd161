#pragma once

#include "poolscope/evidence/java_values.h"

namespace poolscope::evidence {

/// Finds what Java or Kotlin source does to an object. Kotlin's `pool.size = 4` counts as the call `size(4)`.
class JavaSetters {
public:
    explicit JavaSetters(const JavaValues& java) : m_java(java), m_code(java.code) {}

    /// The token of the variable that the result of this call is put in.
    std::optional<int> targetOf(const Call& call) const;

    /// The calls on the object that this one makes.
    std::vector<Call> after(const Call& creation) const;

    /// The calls on the variable that `holder` names, until it is given another object.
    std::vector<Call> on(int holder, Range range) const;

    /// Whether the object that is made at one token may do without the call at the other. A check of its type
    /// does not count.
    bool isConditional(int call, int made) const;

    /// Whether a method or a class around this token has the annotation.
    std::optional<int> annotationOver(std::string_view annotation, int token) const;
    bool isUnder(std::string_view annotation, int token) const {
        return annotationOver(annotation, token).has_value();
    }

private:
    std::optional<Call> callOrAssignmentAt(int name) const;
    void appendChained(std::vector<Call>& calls, int dot) const;
    void appendWithoutReceiver(std::vector<Call>& calls, Range body) const;
    bool followsCondition(int token) const;

    const JavaValues& m_java;
    const SourceCode& m_code;
};

}  // namespace poolscope::evidence
