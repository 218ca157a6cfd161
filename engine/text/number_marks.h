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
        std::string text;   // It has a decimal point, no grouping, and whatever followed the number.
        char doubtful = 0;  // This is the ambiguous mark of a number such as 1,234, read as decimal.
    };

    /// Normalises a number. Returns nothing if its marks are in places where no convention puts them.
    std::optional<Plain> plain(std::string_view cell);

    /// Returns whether this mark groups thousands, if the numbers so far settle it.
    std::optional<bool> groups(char mark) const;

private:
    std::array<bool, 2> m_isDecimal{};  // The first is for the point, and the second for the comma.
};

}  // namespace poolscope
