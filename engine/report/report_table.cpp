#include <algorithm>
#include <ostream>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "poolscope/report/report.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {
namespace {

std::string readable(Span span) {
    using namespace std::chrono_literals;
    if (span == endless) return "-";
    if (span >= 1s) return fmt::format("{:.3f} s", toSeconds(span));
    return span >= 1ms || span == 0s ? fmt::format("{:.1f} ms", toMilliseconds(span))
                                     : fmt::format("{:.4f} ms", toMilliseconds(span));
}

void writeTrace(std::ostream& out, const TraceKeys& keys) {
    const std::string part = keys.reading.label.value_or(keys.source);
    const Trace& trace = *keys.data;
    out << fmt::format("Read {}{} ({})\n", part.empty() ? "" : printable(part) + " from ",
                       printable(keys.file),
                       namesOf<TraceKind>.at(static_cast<std::size_t>(trace.kind)).java);
    out << (trace.stretches.empty() ? fmt::format("  requests  {}, all at once\n", trace.requests.size())
                                    : fmt::format("  requests  {} in {}, {:.2f} /s\n", trace.requests.size(),
                                                  readable(trace.length()), trace.meanRate()));
    if (trace.noneEnded) out << "  work      not known, since none was seen from its start to its end\n";
    if (!trace.lacksWork && !trace.noneEnded)
        out << fmt::format("  work      mean {}, p50 {}, p95 {}, p99 {}, max {}\n", readable(trace.meanWork),
                           readable(trace.p50), readable(trace.p95), readable(trace.p99),
                           readable(trace.longest));
}

void writeTotals(std::ostream& out, const Tally& tally) {
    const auto row = [&](std::string_view name, std::int64_t count) {
        const double percent = 100 * static_cast<double>(count) / static_cast<double>(tally.submitted);
        if (count > 0) out << fmt::format("  {:<16}{:>12}{:>8.1f} %\n", name, count, percent);
    };
    out << fmt::format("{:<18}{:>12}\n", "Submitted", tally.submitted);
    row("served", tally.served());
    row("lost", tally.lost);
    for (const Outcome reason : lossReasons)
        row("  " + boost::replace_all_copy(std::string(nameOf(reason)), "_", " "), tally.total(reason));
    row("unfinished", tally.unfinished());
    row("  deferred", std::min(tally.total(Fate::Compensated), tally.unfinished()));
    if (tally.callerRan + tally.completedLate > 0) out << "Of all those\n";
    row("run by a caller", tally.callerRan);
    row("completed late", tally.completedLate);
    if (tally.backlog > 0) out << fmt::format("{:<18}{:>12}\n", "Due, never sent", tally.backlog);
}

void writeLatency(std::ostream& out, const Report& report) {
    if (!report.wait || !report.response) return;
    constexpr std::string_view columns = "{:<18}{:>12}{:>12}{:>12}{:>12}{:>12}\n";
    const auto row = [&](std::string_view name, const LatencySummary& latency) {
        out << fmt::format(columns, name, readable(latency.mean), readable(latency.p50),
                           readable(latency.p95), readable(latency.p99), readable(latency.max));
    };
    out << '\n' << fmt::format(columns, "Completed tasks", "mean", "p50", "p95", "p99", "max");
    row("  wait", *report.wait);
    row("  response", *report.response);
}

void writeParts(std::ostream& out, std::string_view heading, const std::vector<SourceReport>& sources) {
    constexpr std::string_view columns = "{:<{}}{:>12}{:>12}{:>12}{:>12}{:>12}{:>12}\n";
    std::size_t width = 18;
    for (const SourceReport& source : sources)
        width = std::max(width, std::min<std::size_t>(source.name.size() + 2, 50));
    out << '\n'
        << fmt::format(columns, heading, width, "submitted", "served", "lost", "unfinished", "p50", "p99");
    for (const auto& [name, tally, wait, response] : sources) {
        out << fmt::format(columns, "  " + printable(name), width, tally.submitted, tally.served(),
                           tally.lost, tally.unfinished(), readable(response ? response->p50 : endless),
                           readable(response ? response->p99 : endless));
    }
}

void writeThreads(std::ostream& out, const PoolReport& pool) {
    const Tally& tally = pool.figures.tally;
    const bool isVirtual = pool.kind == PoolKind::Virtual;
    out << fmt::format("{:<18}{:>12}\n", isVirtual ? "Most carriers" : "Most workers", tally.largest);
    if (isSizedByCores(pool.kind) && tally.mostOwnThreads > 0)
        out << fmt::format("{:<22}{:>8}\n", isVirtual ? "Most virtual threads" : "Most one-task threads",
                           tally.mostOwnThreads);
}

void writeJobs(std::ostream& out, const std::vector<JobReport>& jobs) {
    constexpr std::string_view columns = "{:<18}{:>12}{:>12}  {}\n";
    out << '\n' << fmt::format(columns, "By job", "runs", "late", "state");
    for (const JobReport& job : jobs)
        out << fmt::format(columns, "  " + printable(job.name), job.runs, job.lateRuns, job.state);
}

void writeTime(std::ostream& out, const PoolReport& pool) {
    constexpr double leastShown = 0.01;
    const auto wasSeen = [](const TimeShare& time) {
        return time.on != TimeOn::Unknown || !time.name.empty();
    };
    if (!pool.time || std::ranges::none_of(*pool.time, wasSeen)) return;
    out << fmt::format("\nThe busy workers of {} spent their time on\n", printable(pool.label));
    for (const TimeShare& time : *pool.time) {
        if (time.share >= leastShown)
            out << fmt::format("{:>7.1f} %  {}\n", time.share * 100, subjectAndPlaceOf(time).inEnglish());
    }
}

std::string remarksOn(const TaskRecord& task, const Report& report) {
    std::string remarks = task.timedOut ? "  timed out" : "";
    if (!report.isSystem) return remarks;
    return "  in " + printable(report.pools[task.pool].figures.name) +
           (task.parent != noTask ? fmt::format(", for task {}", task.parent) : "") + remarks;
}

void writeTasks(std::ostream& out, const std::deque<TaskRecord>& tasks, const Report& report) {
    constexpr std::string_view columns = "{:>8}  {:<13}{:<7}{:>13}{:>13}{:>13}{}\n";
    out << '\n' << fmt::format(columns, "task", "fate", "ran on", "submitted", "started", "ended", "");
    std::size_t id = 0;
    for (const TaskRecord& task : tasks) {
        out << fmt::format(columns, id++, task.fateName(),
                           task.runner == Runner::None ? "-" : nameOf(task.runner), readable(task.submitted),
                           readable(task.started), readable(task.ended), remarksOn(task, report));
    }
}

void writeSamples(std::ostream& out, const std::vector<Sample>& samples) {
    constexpr std::string_view columns = "{:>13}{:>9}{:>9}{:>9}  {}\n";
    out << '\n' << fmt::format(columns, "at", "workers", "active", "queued", "state");
    for (const Sample& sample : samples) {
        out << fmt::format(columns, readable(sample.at), sample.workers, sample.active, sample.queued,
                           nameOf(sample.state));
    }
}

}  // namespace

void writeTable(std::ostream& out, const Report& report) {
    if (!report.name.empty()) out << printable(report.name) << '\n';
    for (const TraceKeys& trace : report.traces) writeTrace(out, trace);
    out << (report.isRecorded ? fmt::format("Recorded for {}. These figures are what really happened.\n\n",
                                            readable(report.ended))
                              : fmt::format("Ran for {} on the {} clock. These figures are simulated.\n\n",
                                            readable(report.ended), nameOf(report.clock)));
    writeTotals(out, report.tally);
    if (report.tally.offered == 0)
        out << "No task fell due. Tasks come from [[source]] and [[task]] entries.\n";
    out << fmt::format("\n{:<18}{:>12.2f} /s\n", "Throughput", report.throughput());
    if (report.tally.served() != report.tally.total(Fate::Completed))
        out << fmt::format("{:<18}{:>12.2f} /s\n", "  of that, served",
                           report.perSecond(report.tally.served()));
    if (!report.isSystem) writeThreads(out, report.pools.front());
    writeLatency(out, report);
    if (report.sources.size() > 1) writeParts(out, "By source", report.sources);
    std::vector<SourceReport> pools;
    for (const PoolReport& pool : report.pools) pools.emplace_back(pool.figures).name = pool.label;
    // A lone pool has more tasks than there are requests, if those submit others to it.
    if (pools.size() > 1 ||
        (!report.traces.empty() && report.isSystem && pools.front().tally.submitted > report.tally.submitted))
        writeParts(out, "By pool", pools);
    if (!report.jobs.empty()) writeJobs(out, report.jobs);
    for (const PoolReport& pool : report.pools) writeTime(out, pool);
    if (report.tasks) writeTasks(out, *report.tasks, report);
    for (const PoolReport& pool : report.pools) {
        if (pool.samples && pools.size() > 1) out << "\nSamples of " << printable(pool.figures.name);
        if (pool.samples) writeSamples(out, *pool.samples);
    }
    for (const Warning& warning : report.warnings) {
        const std::string where = warning.isInSystem ? " at " + printable(warning.shownName) : "";
        out << fmt::format("\nWarning, {}{}: {}\n", warning.code, where, warning.message());
        if (warning.remedy) out << "  → " << warning.remedy->label.inEnglish() << '\n';
    }
    if (!report.notes.empty()) out << '\n';
    for (const Phrase& note : report.notes) out << "Note: " << note.inEnglish() << '\n';
}

}  // namespace poolscope
