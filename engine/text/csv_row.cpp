#include "poolscope/text/csv_row.h"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>

namespace poolscope {

bool CsvRow::add(std::string_view line) {
    if (!m_inQuotes) {
        m_cells.clear();
        m_ends.clear();
        if (blanksAt(line) == line.size()) return true;
    }
    while (true) {
        if (!m_inQuotes) {
            line.remove_prefix(blanksAt(line));
            m_inQuotes = line.starts_with('"');
            if (m_inQuotes) line.remove_prefix(1);
        }
        if (m_inQuotes) takeQuoted(line);
        if (m_inQuotes) return false;
        const std::size_t end = line.find(m_separator);
        const std::string_view bare = line.substr(0, end);
        m_cells += bare.substr(0, bare.find_last_not_of(" \t") + 1);
        m_ends.push_back(m_cells.size());
        if (end == std::string_view::npos) return true;
        line.remove_prefix(end + 1);
    }
}

/// Some programs do not double a quote inside a cell, so only one at the cell's end closes it.
void CsvRow::takeQuoted(std::string_view& line) {
    for (std::size_t quote = line.find('"'); quote != std::string_view::npos; quote = line.find('"')) {
        m_cells += line.substr(0, quote);
        line.remove_prefix(quote + 1);
        const std::size_t next = blanksAt(line);
        m_inQuotes = next < line.size() && line[next] != m_separator;
        if (!m_inQuotes) return;
        m_cells += '"';
        if (line.starts_with('"')) line.remove_prefix(1);
    }
    m_cells.append(line) += '\n';
}

std::size_t CsvRow::blanksAt(std::string_view text) const {
    return std::min(text.find_first_not_of(m_separator == '\t' ? " " : " \t"), text.size());
}

std::string_view CsvRow::operator[](std::size_t column) const {
    if (column >= size()) return {};
    const std::size_t start = column == 0 ? 0 : m_ends[column - 1];
    std::string_view cell = std::string_view(m_cells).substr(start, m_ends[column] - start);
    while (cell.starts_with(' ')) cell.remove_prefix(1);
    while (cell.ends_with(' ')) cell.remove_suffix(1);
    return cell;
}

bool CsvRow::emptyFrom(std::size_t column) const {
    while (column < size() && (*this)[column].empty()) ++column;
    return column >= size();
}

std::string csvCell(std::string_view text) {
    const bool isNumber =
        text.find_first_not_of("0123456789.", 1) == std::string_view::npos && text.starts_with('-');
    const bool isFormula = !isNumber && text.find_first_of("=+-@\t\r") == 0;
    std::string plain = (isFormula ? "'" : "") + std::string(text);
    if (plain.find_first_of(",;\"\t\r\n") == std::string::npos) return plain;
    return '"' + boost::replace_all_copy(plain, "\"", "\"\"") + '"';
}

}  // namespace poolscope
