#include <pugixml.hpp>

#include "poolscope/text/searching.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/replies.h"

namespace poolscope {
namespace {

class SampleWalker final : public pugi::xml_tree_walker {
public:
    SampleWalker(TraceRows& rows, const TraceLines& lines) : m_rows(rows), m_lines(lines) {}

    bool for_each(pugi::xml_node& node) override {
        if (depth() <= m_requestDepth) m_requestDepth = unbounded;
        if (!isAnyOf(node.name(), {"httpSample", "sample"})) return true;
        const bool isHttp = std::string_view(node.name()) == "httpSample";
        const bool isTransaction = isTransactionMessage(node.attribute("rm").value()) ||
                                   (!isHttp && !node.child("httpSample").empty());
        if (isTransaction || depth() > m_requestDepth) {
            ++m_rows.trace.leftOut;
            return true;
        }
        m_requestDepth = depth();  // Any deeper samples are its sub-results.
        const long long start = node.attribute("ts").as_llong(-1);
        const long long took = node.attribute("t").as_llong(-1);
        constexpr auto most = std::chrono::duration_cast<std::chrono::milliseconds>(endless).count() / 2;
        if (start < 0 || start > most || took < 0 || took > limit::span / std::chrono::milliseconds(1))
            throw ScenarioError(Problem::SampleLacksTimes,
                                {m_lines.fileName(), printable(node.attribute("lb").value())});
        const std::size_t before = m_rows.trace.requests.size();
        m_rows.add(std::chrono::milliseconds(start), std::chrono::milliseconds(took),
                   node.attribute("lb").value(),
                   jMeterStatus(node.attribute("rc").value(), node.attribute("rm").value()));
        m_rows.trace.hasReplies |= !node.attribute("rc").empty();
        if (!isHttp && m_rows.trace.requests.size() > before &&
            m_rows.trace.requests.back().reply() == Reply::Served)
            m_rows.doubtLast();
        return true;
    }

private:
    TraceRows& m_rows;
    const TraceLines& m_lines;
    int m_requestDepth = unbounded;
};

}  // namespace

std::optional<TraceKind> opensJMeterXml(std::string_view line) {
    return line.starts_with('<') && contains(line, "<testResults") ? std::optional(TraceKind::JMeter)
                                                                   : std::nullopt;
}

TraceRows readJMeterXml(TraceLines& lines, std::optional<Server> /*server*/) {
    const std::int64_t firstLine = lines.number();
    std::string text(lines.text());
    while (lines.next()) text.append(1, '\n').append(lines.text());
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_minimal | pugi::parse_escapes | pugi::parse_fragment,
        pugi::encoding_utf8);
    // A test that was stopped leaves its elements unclosed, so an error after the last sample is allowed.
    const auto offset = std::min(static_cast<std::size_t>(parsed.offset), text.size());
    if (!parsed && text.find("ample ", offset) != std::string::npos)
        lines.refuse(Problem::NotXml,
                     firstLine + std::ranges::count(std::string_view(text).substr(0, offset), '\n'),
                     parsed.description());
    TraceRows rows(TraceKind::JMeter);
    rows.wholeSeconds = false;
    if (pugi::xml_node last = document.last_child().last_child(); !parsed && last.attribute("rc").empty())
        last.parent().remove_child(last);
    SampleWalker walker(rows, lines);
    document.traverse(walker);
    rows.trace.ofScripts = rows.dropDoubted();
    return rows;
}

}  // namespace poolscope
