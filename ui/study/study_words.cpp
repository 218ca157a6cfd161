#include "poolscope/ui/study/study_words.h"

#include <QFileInfo>
#include <cmath>

#include "poolscope/scenario/flow.h"
#include "poolscope/ui/look/theme.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

/// Round values from a half to twice the centre, or from the present value if that is less; or three of them.
Variable around(std::string key, double centre, double least, double present = HUGE_VAL) {
    const double wanted = std::max(centre / 8, 1.0);
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double step = power * (wanted >= 5 * power ? 5 : wanted >= 2 * power ? 2 : 1);
    const auto stop = [&](double factor) {
        return QString::number(std::max(std::round(centre * factor / step) * step, least), 'f', 0);
    };
    const QString title = keyTitle(key);
    return {std::move(key), title, QStringList{stop(1), stop(1.5), stop(2)}.join(", "),
            stop(least == 0 ? 0 : std::min(0.5, present / centre)) + ".." +
                stop(present < centre / 2 ? 1.25 : 2) +
                (step > 1 ? ":" + QString::number(step, 'f', 0) : "")};
}

QString sourceSummary(const Load& source) {
    const Distribution& work = source.traits.work;
    const QString each = work.shape == Shape::Lognormal
                             ? Words::tr("p50 %1, p99 %2").arg(spanText(work.first), spanText(work.second))
                             : spanText(work.mean() + source.traits.cpu.mean());
    if (source.trace)
        return Words::tr("%1, %2 tasks/s of %3")
            .arg(QFileInfo(oneLine(source.trace->file, 4000)).fileName(), numberText(source.rate), each);
    if (source.pace == Pace::Think)
        return Words::tr("%1 callers in a closed loop, tasks of %2").arg(countText(source.callers), each);
    if (source.pace == Pace::Every && source.every == Span{})
        return Words::tr("tasks of %1, all at once").arg(each);
    const QString steady = Words::tr("%1 tasks/s of %2").arg(numberText(source.rate), each);
    return source.pattern
               ? Words::tr("%1, peaking at %2/s").arg(steady, numberText(source.rate * source.pattern->peak))
               : steady;
}

}  // namespace

QString titleOf(Metric metric) {
    switch (metric) {
        case Metric::Lost: break;
        case Metric::Throughput: return Words::tr("Throughput");
        case Metric::Goodput: return Words::tr("Goodput");
        case Metric::P50: return Words::tr("Response p50");
        case Metric::P95: return Words::tr("Response p95");
        case Metric::P99: return Words::tr("Response p99");
        case Metric::CallerRan: return Words::tr("Run by callers");
        case Metric::TimedOut: return Words::tr("Timed out");
    }
    return Words::tr("Lost");
}

QColor colourOf(Metric metric) {
    if (metric == Metric::CallerRan) return theme().callerRun;
    if (isShare(metric)) return theme().alarm;
    return isResponse(metric) ? theme().running : theme().completed;
}

std::pair<QString, QString> metricParts(Metric metric, double value) {
    if (isResponse(metric)) return spanParts(fromSeconds(value / 1000));
    if (!isShare(metric)) return {numberText(value), Words::tr("/s")};
    return {value > 0 && value < 1e-5      ? "<0.001"
            : value >= 0.01 && value < 0.1 ? QString::number(value * 100, 'g', 3)
                                           : numberText(value * 100),
            "%"};
}

QString metricText(Metric metric, double value) {
    const auto [number, unit] = metricParts(metric, value);
    return number + ' ' + unit;
}

QString intervalText(Metric metric, const Estimate& estimate) {
    const QString low = metricText(metric, estimate.low);
    const QString high = metricText(metric, estimate.high);
    return low == high ? QString() : Words::tr("%1 to %2").arg(low, high);
}

std::vector<Variable> variablesOf(const Scenario& scenario) {
    const Setup setup = initialSetup(scenario);
    double needed = 0;
    for (const Offered& part :
         forecast(scenario, std::min<Span>(lengthOfLoad(scenario), std::chrono::hours(1)), 10))
        needed = std::max(needed, part.workers);
    const double workers = std::clamp(needed > 0 ? needed * 1.2 : setup.pool.core, 3.0, 5000.0);
    const QString jdks = "abort, discard, discard-oldest, caller-runs";
    std::vector<Variable> variables{
        around(std::string(sizeKey), workers, 1, setup.pool.max),
        around(std::string(queueKey),
               std::max({setup.pool.queue == unbounded ? 0.0 : setup.pool.queue, workers, 10.0}), 0),
        {"pool.policy", keyTitle("pool.policy"), jdks, jdks + ", compensate, block, retry, new-thread"},
        around("pool.core", std::clamp(setup.pool.max / 2.0, 1.0, workers), 1),
        around("pool.max", std::max<double>(workers, setup.pool.core), std::max(setup.pool.core, 1)),
        {"pool.growth", keyTitle("pool.growth"), "queue-first, threads-first", "queue-first, threads-first"},
        {"pool.order", keyTitle("pool.order"), "fifo, lifo", "fifo, lifo"},
    };
    if (setup.connections)
        variables.push_back(around("connections.size", std::max(setup.connections->size, 2), 1));
    if (!scenario.sources.empty() && scenario.sources.front().load.rate > 0)
        variables.push_back(around("source.0.rate", std::max(setup.sources.front().rate, 2.0), 1));
    return variables;
}

QString keyTitle(const std::string& key) {
    if (key == sizeKey) return Words::tr("Workers");
    if (key == queueKey) return Words::tr("Queue capacity");
    if (key == "pool.policy") return Words::tr("Policy");
    if (key == "pool.core") return Words::tr("Core workers");
    if (key == "pool.max") return Words::tr("Max workers");
    if (key == "pool.growth") return Words::tr("With no idle worker");
    if (key == "pool.order") return Words::tr("Queue order");
    if (key == "connections.size") return Words::tr("Connections in all");
    return key == "source.0.rate" ? Words::tr("Arrivals") : oneLine(key, 40);
}

QString valueText(const Assignment& assignment) {
    const std::optional<PolicyKind> policy =
        assignment.key == "pool.policy" ? named<PolicyKind>(assignment.value) : std::nullopt;
    if (policy) return shortTitleOf(*policy);
    bool isCount = false;
    const qlonglong count = QString::fromStdString(assignment.value).toLongLong(&isCount);
    if (isCount) return countText(count);
    return foldedName(assignment.value) == "unbounded" ? "∞" : oneLine(assignment.value, 40);
}

QString describe(const Combination& combination) {
    QStringList parts;
    for (const Assignment& each : combination) {
        const bool speaksForItself = each.key == "pool.policy" || each.key == "pool.growth";
        parts << (speaksForItself ? valueText(each) : keyTitle(each.key) + ' ' + valueText(each));
    }
    return parts.join(" · ");
}

QString poolSummary(const Setup& setup, const std::vector<Axis>& leftOut) {
    const PoolSettings& pool = setup.pool;
    const auto size = [](int count) { return count == unbounded ? "∞" : countText(count); };
    const auto holds = [&leftOut](std::string_view key) {
        return std::ranges::count(leftOut, key, &Axis::key) == 0;
    };
    QStringList parts;
    if (holds(sizeKey) && holds("pool.core") && holds("pool.max")) {
        parts << (pool.core == pool.max ? Words::tr("workers %1").arg(size(pool.max))
                                        : Words::tr("core %1, max %2").arg(size(pool.core), size(pool.max)));
    } else if (holds(sizeKey) && holds("pool.core") != holds("pool.max")) {
        parts << (holds("pool.core") ? keyTitle("pool.core") + ' ' + size(pool.core)
                                     : keyTitle("pool.max") + ' ' + size(pool.max));
    }
    if (holds(queueKey)) parts << Words::tr("queue %1").arg(size(pool.queue));
    if (holds("pool.growth") && pool.growth == Growth::ThreadsFirst) parts << Words::tr("threads first");
    if (holds("pool.policy")) parts << chainText(setup.policies);
    if (holds("connections.size") && setup.connections)
        parts << Words::tr("connections %1").arg(size(setup.connections->size));
    return parts.join(" · ");
}

QString loadSummary(const Scenario& scenario) {
    const QString opening = loadSummary(scenario, initialSetup(scenario));
    const bool changes =
        std::ranges::any_of(scenario.changes, [](const Change& change) { return change.load != LoadKeys{}; });
    return changes ? opening + " · " + Words::tr("changing as it runs") : opening;
}

QString loadSummary(const Scenario& scenario, const Setup& setup) {
    constexpr int mostShown = 3;
    QStringList parts;
    for (const Load& source : setup.sources) {
        const bool silent = source.pace != Pace::Think && source.pace != Pace::Trace && source.rate == 0 &&
                            (source.pace == Pace::Rate || source.every != Span{});
        if (!silent) parts << sourceSummary(source);
    }
    if (parts.size() > mostShown)
        parts = parts.mid(0, mostShown) << Words::tr("%1 more").arg(parts.size() - mostShown);
    if (!scenario.tasks.empty())
        parts << Words::tr("single tasks: %1").arg(countText(std::ssize(scenario.tasks)));

    return parts.isEmpty() ? Words::tr("no load") : parts.join(" · ");
}

}  // namespace poolscope::ui
