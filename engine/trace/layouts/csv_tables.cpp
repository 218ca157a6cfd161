// This file reads the traces that are tables: plain CSV, JMeter's, k6's and hey's.

#include <algorithm>
#include <map>
#include <utility>

#include "poolscope/text/csv_row.h"
#include "poolscope/text/date_text.h"
#include "poolscope/text/names.h"
#include "poolscope/text/number_marks.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/summary.h"
#include "poolscope/trace/replies.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;
using Columns = std::vector<std::string>;

constexpr std::size_t absent = std::string_view::npos;

struct TableLayout {
    TraceKind kind = TraceKind::Csv;
    char separator = ',';
    bool hasHeader = true;
    Columns columns;  // The names have been through `foldedColumn`.
};

/// "Work (ms)" and "work_ms" are both "workms".
std::string foldedColumn(std::string_view name) {
    std::string folded = foldedName(withPlainBlanks(name));
    std::erase_if(folded, [](char letter) { return std::string_view("()[]").find(letter) != absent; });
    return folded;
}

std::size_t columnCalled(const Columns& columns, std::string_view name) {
    const auto found = std::ranges::find(columns, name);
    return found == columns.end() ? absent : found - columns.begin();
}

struct Column {
    std::size_t index = absent;
    std::optional<Span> unit;  // This is the unit of a bare number.
};

/// Finds the column with this name, which a unit may follow.
Column columnWithUnit(const Columns& columns, std::string_view name) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (!columns[index].starts_with(name)) continue;
        const std::optional<Span> unit = parseSpan("1 " + columns[index].substr(name.size()));
        if (unit || columns[index] == name) return {index, unit};
    }
    return {};
}

std::optional<TraceKind> kindWith(const Columns& columns) {
    const auto has = [&columns](std::string_view name) { return columnCalled(columns, name) != absent; };
    if (has("metricname") && has("timestamp") && has("metricvalue")) return TraceKind::K6;
    if (has("timestamp") && has("elapsed")) return TraceKind::JMeter;
    if (has("responsetime") && has("offset")) return TraceKind::Hey;
    if (columnWithUnit(columns, "at").index != absent && columnWithUnit(columns, "work").index != absent)
        return TraceKind::Csv;
    return std::nullopt;
}

const Columns bareJMeterColumns{"timestamp",    "elapsed",         "label",
                                "responsecode", "responsemessage", "threadname"};

/// JMeter can be set to write no header. Its usual columns then give it away.
bool isBareJMeterRow(const Columns& cells) {
    constexpr std::size_t success = 7;
    return cells.size() > success && cells[0].size() == 13 && parseCount(cells[0]) && parseCount(cells[1]) &&
           (cells[success] == "true" || cells[success] == "false");
}

/// k6 does not say which unit it was set to, but only one of them gives a date near the present.
Span unitOfEpoch(std::string_view cell) {
    const auto digits =
        std::ranges::count_if(cell, [](char letter) { return letter >= '0' && letter <= '9'; });
    const bool fraction = std::ranges::count(cell, '.') + std::ranges::count(cell, ',') == 1;
    if (digits <= 11 || fraction) return 1s;
    return digits <= 14 ? 1ms : digits <= 17 ? Span(1us) : 1ns;
}

class TableReader {
public:
    TableReader(TraceLines& lines, const TableLayout& layout)
        : m_lines(lines), m_layout(layout), m_row(layout.separator), m_rows(layout.kind) {
        m_rows.timesAreEnds = layout.kind == TraceKind::K6;
        if (layout.kind == TraceKind::Csv) {
            m_time = columnWithUnit(layout.columns, "at");
            m_work = columnWithUnit(layout.columns, "work");
        } else if (layout.kind == TraceKind::Hey) {
            m_time = {columnOf("offset"), 1s};
            m_work = {columnOf("responsetime"), 1s};
        } else {
            m_time = {columnOf("timestamp"), 1ms};
            m_work = {columnOf(layout.kind == TraceKind::K6 ? "metricvalue" : "elapsed"), 1ms};
        }
        m_rows.trace.hasReplies = m_status != absent;
    }

    TraceRows read() {
        if (m_layout.hasHeader && !m_lines.next()) return std::move(m_rows);
        do {
            m_line = m_lines.number();
            while (!m_row.add(m_lines.text())) {
                if (!m_lines.next()) m_lines.refuse(Problem::OpenQuote, m_line);
            }
            if (m_row.emptyFrom(0) || isComment()) continue;
            if (!repeatsHeader()) {
                takeRow();
            } else if (m_layout.kind == TraceKind::Hey && std::exchange(m_runBegan, m_lastEnd) != m_lastEnd) {
                ++m_rows.trace.runs;
            }
        } while (m_lines.next());
        settleDoubts();
        m_rows.trace.ofScripts = m_rows.dropDoubted();
        // A test plan may save its transactions and nothing else.
        if (requests().empty()) requests().swap(m_transactions);
        m_rows.trace.leftOut += std::ssize(m_transactions);
        return std::move(m_rows);
    }

private:
    /// A number such as 1,234, which later rows may show to be a thousand times what it was taken for.
    struct Doubt {
        std::vector<std::pair<std::size_t, Span Request::*>> places;
        std::int64_t firstLine = 0;
        std::string firstCell;
    };
    struct Sample {
        std::string label;
        Request request;
    };

    std::vector<Request>& requests() { return m_rows.trace.requests; }
    std::size_t columnOf(std::string_view name) const { return columnCalled(m_layout.columns, name); }

    /// A label such as "#1 login" begins an ordinary row, and is no comment.
    bool isComment() const {
        return m_row[0].starts_with("# ") || (m_row[0].starts_with('#') && m_row.emptyFrom(1));
    }

    /// The header comes again where several files were joined.
    bool repeatsHeader() const {
        const std::string_view time = m_row[m_time.index];
        return !time.empty() && time.front() > '9' && foldedColumn(time) == m_layout.columns[m_time.index];
    }

    void takeRow() {
        const bool tooMany = m_layout.kind == TraceKind::Csv && !m_row.emptyFrom(m_layout.columns.size());
        if (tooMany || m_row.size() <= std::max(m_time.index, m_work.index))
            m_lines.refuse(Problem::RowMisfits, m_line);
        if (m_layout.kind == TraceKind::K6 && !isK6Request()) return;
        const std::optional<std::int16_t> status = statusOfRow();
        if (!status) {
            ++m_rows.trace.neverArrived;
            return;
        }
        const Request request{.at = after(m_runBegan, time()),
                              .work = span(m_work, &Request::work, Problem::BadDuration),
                              .label = m_rows.labelFor(m_row[m_name]),
                              .status = *status};
        if (request.work > limit::span) m_lines.refuse(Problem::BadDuration, m_line, m_row[m_work.index]);
        if (m_layout.kind == TraceKind::JMeter && !isJMeterRequest(request)) return;
        requests().push_back(request);
        m_lastEnd = std::max(m_lastEnd, after(request.at, request.work));
        const bool hasNoUrl = m_url != absent ? m_row[m_url].empty() || m_row[m_url] == "null"
                                              : isScriptSampler(m_row[m_label]);
        if (m_layout.kind == TraceKind::JMeter && hasNoUrl && request.reply() == Reply::Served)
            m_rows.doubtLast();
    }

    std::optional<std::int16_t> statusOfRow() const {
        if (m_layout.kind == TraceKind::K6) return k6Status(m_row[m_status], m_row[m_error]);
        if (m_layout.kind == TraceKind::JMeter) return jMeterStatus(m_row[m_status], m_row[m_message]);
        return httpStatus(m_row[m_status]);
    }

    bool isK6Request() {
        const std::string metric = foldedName(m_row[m_label]);
        if (metric == "droppediterations") {
            const Span count = parseSpan(m_row[m_work.index], 1ns).value_or(1ns);
            m_rows.trace.neverSent += std::min<std::int64_t>(count.count(), unbounded);
        }
        return metric == "httpreqduration";
    }

    /// A transaction spans its samples. A sample spans its sub-results, which follow it as "label-0" and so
    /// on.
    bool isJMeterRequest(const Request& request) {
        if (isTransactionMessage(m_row[m_message])) {
            m_transactions.push_back(request);
            return false;
        }
        auto last = m_lastOfThread.find(m_row[m_thread]);
        if (last == m_lastOfThread.end()) last = m_lastOfThread.emplace(m_row[m_thread], Sample{}).first;
        Sample& parent = last->second;
        const std::string_view label = m_row[m_label];
        const std::size_t stem = parent.label.size();
        const bool numbered = label.size() > stem + 1 && label.starts_with(parent.label) &&
                              label[stem] == '-' && label.find_first_not_of("-0123456789", stem) == absent;
        if (numbered && request.at >= parent.request.at &&
            request.at - parent.request.at + request.work <= parent.request.work + 1ms) {
            ++m_rows.trace.leftOut;
            return false;
        }
        parent.label = label;
        parent.request = request;
        return true;
    }

    Instant time() {
        const std::string_view cell = m_row[m_time.index];
        if (cell.find(':') != absent) {
            const std::optional<LoggedTime> date = parseDate(cell);
            if (!date) m_lines.refuse(Problem::BadTime, m_line, cell);
            m_rows.wholeSeconds &= !date->hasFraction;
            return date->sinceEpoch;
        }
        if (m_layout.kind != TraceKind::Csv && containsAny(cell, {"E+", "e+"}))
            m_lines.refuse(Problem::RoundedTime, m_line, cell);
        if (m_layout.kind == TraceKind::JMeter) {
            const bool isEpochSeconds = cell.substr(0, cell.find_first_of(".,")).size() == 10;
            m_time.unit = isEpochSeconds ? Span(1s) : 1ms;
        }
        if (m_layout.kind == TraceKind::K6) m_time.unit = unitOfEpoch(cell);
        const Instant at = span(m_time, &Request::at, Problem::BadTime);
        m_rows.wholeSeconds &= m_layout.kind != TraceKind::Csv && m_time.unit == 1s && at % 1s == 0s;
        return at;
    }

    Span span(const Column& column, Span Request::* field, Problem otherwise) {
        const std::string_view cell = m_row[column.index];
        if (const auto count = parseCount(cell); count && column.unit && *count < endless / *column.unit)
            return *count * *column.unit;
        const std::optional<NumberMarks::Plain> plain = m_marks.plain(cell);
        const std::optional<Span> span = plain ? parseSpan(plain->text, column.unit) : std::nullopt;
        if (!plain || !span || *span == endless)
            m_lines.refuse(plain && !span && parseSpan(plain->text, 1s) ? Problem::CellNeedsUnit : otherwise,
                           m_line, cell);
        if (plain->doubtful == 0) return *span;
        if (m_layout.kind == TraceKind::JMeter) return thousandfold(*span);  // JMeter writes no fractions.
        Doubt& doubt =
            m_doubts.try_emplace(plain->doubtful, Doubt{{}, m_line, std::string(cell)}).first->second;
        doubt.places.emplace_back(requests().size(), field);
        return *span;
    }

    static Span thousandfold(Span span) { return std::min(span, limit::span / 1000) * 1000; }

    void settleDoubts() {
        for (const auto& [mark, doubt] : m_doubts) {
            const std::optional<bool> groups = m_marks.groups(mark);
            const bool usualDecimal = mark == '.' ? !m_doubts.contains(',') : m_layout.separator == ';';
            if (!groups && !usualDecimal)
                m_lines.refuse(Problem::DoubtfulNumber, doubt.firstLine, doubt.firstCell);
            if (!groups.value_or(false)) continue;
            for (const auto& [row, field] : doubt.places)
                requests()[row].*field = thousandfold(requests()[row].*field);
        }
    }

    TraceLines& m_lines;
    const TableLayout& m_layout;
    CsvRow m_row;
    std::int64_t m_line = 0;  // This is the line on which the row begins.
    Column m_time;
    Column m_work;
    std::size_t m_label = columnOf(m_layout.kind == TraceKind::K6 ? "metricname" : "label");
    std::size_t m_message = columnOf("responsemessage");
    std::size_t m_thread = columnOf("threadname");
    std::size_t m_status = std::min({columnOf("responsecode"), columnOf("status"), columnOf("statuscode")});
    std::size_t m_url = columnOf("url");
    std::size_t m_error = columnOf("errorcode");
    std::size_t m_name = columnOf(m_layout.kind == TraceKind::K6 ? "name" : "label");
    TraceRows m_rows;
    Instant m_runBegan{};  // hey counts each run's time from zero, so this is added.
    Instant m_lastEnd{};
    NumberMarks m_marks;
    std::map<char, Doubt> m_doubts;
    std::vector<Request> m_transactions;
    std::map<std::string, Sample, std::less<>> m_lastOfThread;
};

std::optional<TableLayout> tableBeginningAt(std::string_view line) {
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvRow row(separator);
        if (!row.add(line)) continue;
        Columns cells;
        for (std::size_t column = 0; column < row.size(); ++column)
            cells.push_back(foldedColumn(row[column]));
        if (const std::optional<TraceKind> kind = kindWith(cells))
            return TableLayout{*kind, separator, true, cells};
        if (isBareJMeterRow(cells))
            return TableLayout{TraceKind::JMeter, separator, false, bareJMeterColumns};
    }
    return std::nullopt;
}

}  // namespace

std::optional<TraceKind> opensTable(std::string_view line) {
    const std::optional<TableLayout> layout = tableBeginningAt(line);
    return layout ? std::optional(layout->kind) : std::nullopt;
}

TraceRows readTable(TraceLines& lines, std::optional<Server> /*server*/) {
    const TableLayout layout = tableBeginningAt(lines.text()).value_or(TableLayout{});
    return TableReader(lines, layout).read();
}

}  // namespace poolscope
