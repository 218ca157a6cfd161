#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name.

namespace poolscope {

/// Splits lines into cells, one row at a time. Cells lose their quotes and the spaces around them.
class CsvRow {
public:
    explicit CsvRow(char separator);
    ~CsvRow();

    /// Takes a line without its ending. False if a quoted cell goes on in the next line.
    bool add(std::string_view line);

    std::size_t size() const { return m_ends.size(); }

    /// Empty past the last cell. Valid until `add`.
    std::string_view operator[](std::size_t column) const;

    /// Whether this cell and all after it are empty.
    bool emptyFrom(std::size_t column) const;

private:
    std::unique_ptr<csv_parser> m_parser;
    std::string m_cells;
    std::vector<std::size_t> m_ends;
    bool m_complete = true;
};

/// A user's text as one cell, which no spreadsheet will take for a formula.
std::string csvCell(std::string_view text);

}  // namespace poolscope
