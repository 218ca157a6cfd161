#pragma once

#include "poolscope/evidence/java_values.h"

namespace poolscope::evidence {

/// Finds what Java or Kotlin source does to an object. Kotlin's `pool.size = 4` counts as the call `size(4)`.
class JavaSetters {
public:
    explicit JavaSetters(const JavaValues& java) : m_java(java), m_code(java.code) {}

    /// Returns the token of the variable that the result of this call is put in.
    std::optional<int> targetOf(const Call& call) const;

    /// Returns the calls on the object that `creation` makes.
    std::vector<Call> after(const Call& creation) const;

    /// Returns the calls on the variable that `holder` names, until it is given another object.
    std::vector<Call> on(int holder, Range range) const;

    /// Returns whether the object made at the token `made` may do without the call at the token `call`. A
    /// check of the object's type does not count as a condition.
    bool isConditional(int call, int made) const;

    /// Finds the annotation on a method or a class around this token.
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
