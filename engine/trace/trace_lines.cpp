#include "poolscope/trace/trace_lines.h"

#include <algorithm>
#include <filesystem>

#include "poolscope/text/paths.h"

namespace poolscope {
namespace {

constexpr std::size_t longestLine = std::size_t{4} << 20;
constexpr std::size_t longestQuote = 40;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

[[noreturn]] void refuseSize(const std::string& name) {
    throw ScenarioError(Problem::TraceTooLarge, {name, std::to_string(limit::traceBytes >> 30)});
}

}  // namespace

TraceLines::TraceLines(const std::string& path, TraceProgress progress)
    : m_name(fileNameOf(path)), m_progress(std::move(progress)), m_file(path) {
    std::error_code unknown;
    if (const auto size = std::filesystem::file_size(toPath(path), unknown); !unknown) m_size = size;
    if (m_size > limit::traceBytes) refuseSize(m_name);
}

bool TraceLines::refill() {
    m_buffer.erase(0, m_start);
    m_start = 0;
    const std::size_t kept = m_buffer.size();
    if (kept > longestLine) refuse(Problem::LineTooLong, m_number + 1);
    const bool hasMore = m_file.readMore(m_buffer);
    m_unpacked += m_buffer.size() - kept;
    if (m_unpacked > limit::traceBytes) refuseSize(m_name);
    if (m_progress && m_size > 0)
        m_progress(static_cast<double>(m_file.bytesRead()) / static_cast<double>(m_size));
    return hasMore;
}

bool TraceLines::next() {
    if (m_start == m_buffer.size() && !refill()) return false;
    if (m_afterReturn && m_buffer[m_start] == '\n') ++m_start;
    if (m_start == m_buffer.size() && !refill()) return false;
    std::size_t length = 0;
    do {
        const std::string_view rest = std::string_view(m_buffer).substr(m_start);
        const auto isBreak = [](char letter) { return letter == '\n' || letter == '\r'; };
        length = std::find_if(rest.begin() + length, rest.end(), isBreak) - rest.begin();
    } while (m_start + length == m_buffer.size() && refill());

    m_text = std::string_view(m_buffer).substr(m_start, length);
    m_afterReturn = m_buffer[m_start + length] == '\r';
    m_start = std::min(m_start + length + 1, m_buffer.size());
    if (m_text.starts_with(byteOrderMark)) m_text.remove_prefix(byteOrderMark.size());
    ++m_number;
    return true;
}

void TraceLines::refuse(Problem problem, std::int64_t line, std::string_view quoted) const {
    const std::string shown = printable(std::string(quoted.substr(0, longestQuote)));
    throw ScenarioError(problem, {m_name, std::to_string(line), shown});
}

}  // namespace poolscope
