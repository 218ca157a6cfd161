#pragma once

#include <functional>
#include <set>
#include <string>

namespace poolscope {

/// Returns a class's name without its package. A lambda or an anonymous class has that of its outer class.
std::string labelFrom(const std::string& className);

/// What a key cannot hold becomes "-".
std::string fitForKey(const std::string& name);

/// Says whether a scenario gives this word another meaning.
using NameTest = std::function<bool(const std::string&)>;

/// Gives out each name once, and after that with a suffix.
class NameBook {
public:
    NameBook() = default;
    explicit NameBook(NameTest isReserved) : m_isReserved(std::move(isReserved)) {}

    /// `kind` stands in for a name that is empty, and goes before one that is reserved.
    std::string take(std::string name, const std::string& kind);

private:
    NameTest m_isReserved;
    std::set<std::string> m_taken;
};

}  // namespace poolscope
