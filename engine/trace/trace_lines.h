#pragma once

#include "poolscope/text/problem.h"
#include "poolscope/text/text_file.h"
#include "poolscope/trace/trace_file.h"

namespace poolscope {

/// The lines of a trace file, gzipped or not, whatever they end in. Everything may throw `ScenarioError`.
class TraceLines {
public:
    TraceLines(const std::string& path, TraceProgress progress);

    /// Moves to the next line. Returns false at the end of the file.
    bool next();

    /// Returns the current line, which is valid until `next`.
    std::string_view text() const { return m_text; }
    std::int64_t number() const { return m_number; }
    const std::string& fileName() const { return m_name; }

    /// Throws `ScenarioError`, with the file and the line as the problem's first two arguments.
    [[noreturn]] void refuse(Problem problem, std::int64_t line, std::string_view quoted = {}) const;

private:
    bool refill();

    std::string m_name;
    TraceProgress m_progress;
    TextFile m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_unpacked = 0;
    std::string m_buffer;
    std::size_t m_start = 0;
    std::string_view m_text;
    std::int64_t m_number = 0;
    bool m_afterReturn = false;
};

}  // namespace poolscope
