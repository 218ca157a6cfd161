#pragma once

#include "poolscope/trace/trace_lines.h"

namespace poolscope {

/// A file's requests in its own order and with its own times, before they are made a `Trace`.
struct TraceRows {
    Trace trace;
    bool timesAreEnds = false;
    bool wholeSeconds = true;
};

/// How a table is laid out.
struct TableLayout {
    TraceKind kind = TraceKind::Csv;
    char separator = ',';
    bool hasHeader = true;
    std::vector<std::string> columns;  // folded
};

/// The layout of the table that begins on this line, if one does.
std::optional<TableLayout> tableBeginningAt(std::string_view line);
bool isAccessLogLine(std::string_view line);

// Each reads on from the present line.
TraceRows readTable(TraceLines& lines, const TableLayout& layout);
TraceRows readAccessLog(TraceLines& lines, Server server);

}  // namespace poolscope
