#include "poolscope/text/csv_row.h"

#include <csv.h>

namespace poolscope {

CsvRow::CsvRow(char separator) : m_parser(std::make_unique<csv_parser>()) {
    csv_init(m_parser.get(), CSV_REPALL_NL);
    csv_set_delim(m_parser.get(), separator);
    csv_set_blk_size(m_parser.get(), std::size_t{1} << 16);
}

CsvRow::~CsvRow() {
    csv_free(m_parser.get());
}

bool CsvRow::add(std::string_view line) {
    if (m_complete) {
        m_cells.clear();
        m_ends.clear();
    }
    m_complete = false;
    const auto onCell = [](void* text, std::size_t length, void* self) {
        auto& row = *static_cast<CsvRow*>(self);
        row.m_cells.append(static_cast<const char*>(text), length);
        row.m_ends.push_back(row.m_cells.size());
    };
    const auto onRow = [](int /*ending*/, void* self) { static_cast<CsvRow*>(self)->m_complete = true; };
    for (const std::string_view part : {line, std::string_view("\n")}) {
        if (csv_parse(m_parser.get(), part.data(), part.size(), onCell, onRow, this) != part.size())
            throw std::bad_alloc();  // the only failure of a parser that is not strict
    }
    return m_complete;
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
    std::string cell(csv_write(nullptr, 0, plain.data(), plain.size()), '\0');
    csv_write(cell.data(), cell.size(), plain.data(), plain.size());
    return cell;
}

}  // namespace poolscope
