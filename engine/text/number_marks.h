#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace poolscope {

/// Learns from a file's numbers which of "." and "," is its decimal mark, and which groups thousands.
class NumberMarks {
public:
    struct Plain {
        std::string text;   // with a decimal point, no grouping, and whatever followed the number
        char doubtful = 0;  // the mark of a number such as 1,234, which was taken for a decimal one
    };

    /// Empty if the marks are in places where no convention puts them.
    std::optional<Plain> plain(std::string_view cell);

    /// Whether this mark groups thousands, if the numbers so far settle it.
    std::optional<bool> groups(char mark) const;

private:
    std::array<bool, 2> m_isDecimal{};  // the point, then the comma
};

}  // namespace poolscope
