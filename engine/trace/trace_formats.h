#pragma once

#include <map>

#include "poolscope/trace/trace_lines.h"

namespace poolscope {

/// A file's requests in its own order and with its own times, before they are made a `Trace`.
class TraceRows {
public:
    explicit TraceRows(TraceKind kind) { trace.kind = kind; }

    /// Past the last number, labels share it.
    std::uint16_t labelFor(std::string_view name);

    /// With no status it never reached the server, and is only counted.
    void add(Instant at, Span took, std::string_view label, std::optional<std::int16_t> status);

    /// Marks the last row as one that stays only if the file has no other kind.
    void doubtLast() { m_doubted.push_back(trace.requests.size() - 1); }
    /// Returns how many went.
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
    /// What the file is, if one of this layout can begin on this line.
    std::optional<TraceKind> (*opens)(std::string_view line);
    /// It reads on from that line.
    TraceRows (*read)(TraceLines& lines, std::optional<Server> server);
    int reach = 100;  // the lines of a title, or of other output, that may come first
};

std::span<const Layout> layouts();

}  // namespace poolscope
