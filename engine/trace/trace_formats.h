#pragma once

#include <map>

#include "poolscope/trace/trace_lines.h"

namespace poolscope {

/// A file's requests in its own order and with its own times, before they are made a `Trace`.
class TraceRows {
public:
    explicit TraceRows(TraceKind kind) { trace.kind = kind; }

    /// Returns the label's number. Once the numbers run out, further labels share the last one.
    std::uint16_t labelFor(std::string_view name);

    /// Adds a request. One with no status never reached the server, and is only counted.
    void add(Instant at, Span took, std::string_view label, std::optional<std::int16_t> status);

    /// Marks the last row as doubtful. Such rows are kept only if the file has no others.
    void doubtLast() { m_doubted.push_back(trace.requests.size() - 1); }
    /// Removes the rows that `doubtLast` marked, unless that is all of them. Returns how many it removed.
    std::int64_t dropDoubted();

    Trace trace;
    bool timesAreEnds = false;
    bool wholeSeconds = true;

private:
    std::map<std::string, std::uint16_t, std::less<>> m_labels;
    std::vector<std::size_t> m_doubted;
};

/// One way in which a load file is laid out. layouts/table.cpp lists them.
struct Layout {
    /// Returns the kind of trace, if a file of this layout can begin on this line.
    std::optional<TraceKind> (*opens)(std::string_view line);
    /// Reads the file from that line on.
    TraceRows (*read)(TraceLines& lines, std::optional<Server> server);
    int reach = 100;  // This many lines of a title, or of other output, may come first.
};

std::span<const Layout> layouts();

}  // namespace poolscope
