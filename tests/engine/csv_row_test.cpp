#include "poolscope/text/csv_row.h"

#include <gmock/gmock.h>

namespace poolscope::test {
namespace {

/// The cells of the row that these lines make, with a bar after each.
std::string cellsOfRow(std::initializer_list<std::string_view> lines, char separator = ',') {
    CsvRow row(separator);
    std::size_t left = lines.size();
    for (const std::string_view line : lines) EXPECT_EQ(row.add(line), --left == 0) << line;
    std::string cells;
    for (std::size_t column = 0; column < row.size(); ++column) cells.append(row[column]) += '|';
    return cells;
}

TEST(CsvRow, SplitsAsSpreadsheetsAndLoadToolsWrite) {
    EXPECT_EQ(cellsOfRow({"a, b\t,,c,"}), "a|b||c||");
    EXPECT_EQ(cellsOfRow({R"("a,b" , "say ""hi""","","""")"}), R"(a,b|say "hi"||"|)");
    EXPECT_EQ(cellsOfRow({R"(5" disk,"a "loose" quote",x)"}), R"(5" disk|a "loose" quote|x|)");
    EXPECT_EQ(cellsOfRow({R"("ends in "",",x)"}), R"(ends in ",|x|)");
    EXPECT_EQ(cellsOfRow({"1,\"two", "", "lines\",3"}), "1|two\n\nlines|3|");
    EXPECT_EQ(cellsOfRow({"\ta,b\t\"c\"\t"}, '\t'), "|a,b|c||");
    EXPECT_EQ(cellsOfRow({"  "}), "");
}

TEST(CsvRow, ReadsBackTheCellsThatAreWritten) {
    for (const std::string text : {"plain", "a,b", "\"", "x\",\"y", "订单;1"})
        EXPECT_EQ(cellsOfRow({csvCell(text) + ",end"}), text + "|end|");
}

}  // namespace
}  // namespace poolscope::test
