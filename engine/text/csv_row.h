#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace poolscope {

/// Splits lines into cells, one row at a time. Cells lose their quotes and the spaces around them.
/// Debian and conda-forge have no CSV library in common.
class CsvRow {
public:
    explicit CsvRow(char separator) : m_separator(separator) {}

    /// Takes a line without its ending. Returns false if a quoted cell goes on in the next line.
    bool add(std::string_view line);

    std::size_t size() const { return m_ends.size(); }

    /// Returns an empty view past the last cell. The view is valid until the next `add`.
    std::string_view operator[](std::size_t column) const;

    /// Returns whether this cell and all after it are empty.
    bool emptyFrom(std::size_t column) const;

private:
    void takeQuoted(std::string_view& line);
    std::size_t blanksAt(std::string_view text) const;

    char m_separator;
    std::string m_cells;
    std::vector<std::size_t> m_ends;
    bool m_inQuotes = false;
};

/// Returns a user's text as one cell, which no spreadsheet will take for a formula.
std::string csvCell(std::string_view text);

}  // namespace poolscope
