#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "poolscope/analysis/pileup.h"
#include "poolscope/analysis/warning.h"
#include "poolscope/scenario/names.h"
#include "poolscope/study/axis.h"

namespace poolscope {

/// What is measured of each run. Response times are in milliseconds.
enum class Metric : std::uint8_t { Lost, Throughput, Goodput, P50, P95, P99, CallerRan, TimedOut };

template <>
inline constexpr auto namesOf<Metric> = std::to_array<Name>({{"lost_share"},
                                                             {"throughput_per_s"},
                                                             {"goodput_per_s"},
                                                             {"response_p50_ms"},
                                                             {"response_p95_ms"},
                                                             {"response_p99_ms"},
                                                             {"caller_ran_share"},
                                                             {"timed_out_share"}});

/// Headings and flags use these names.
inline constexpr std::array<Name, namesOf<Metric>.size()> shortMetricNames{
    {{"lost"}, {"throughput"}, {"goodput"}, {"p50"}, {"p95"}, {"p99"}, {"caller-ran"}, {"timed-out"}}};

constexpr std::string_view shortNameOf(Metric metric) {
    return shortMetricNames.at(static_cast<std::size_t>(metric)).own;
}

constexpr bool isShare(Metric metric) {
    return metric == Metric::Lost || metric == Metric::CallerRan || metric == Metric::TimedOut;
}

constexpr bool isResponse(Metric metric) {
    return metric == Metric::P50 || metric == Metric::P95 || metric == Metric::P99;
}

template <class Value>
struct PerMetric {
    /// A response time is empty if no task completed.
    std::array<std::optional<Value>, namesOf<Metric>.size()> values;

    auto& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    const auto& operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
    bool operator==(const PerMetric&) const = default;
};

/// How much of one pool was used.
struct PoolUse {
    double busyWorkers = 0;
    int largest = 0;
    double rate = 0;  // This many tasks were submitted a second.
    bool refused = false;

    bool operator==(const PoolUse&) const = default;
};

/// One run, or one source's part in it. In a system, its figures are from end to end.
struct TrialResult {
    PerMetric<double> figures;
    std::vector<std::string_view> warnings;
    std::optional<Warning> stall;       // This is the first warning that says that workers hang or deadlock.
    std::optional<Warning> fixedLimit;  // This is the first that says that a lock or a service binds.
    std::optional<Warning> shortage;    // This is the first that says that any other resource does.
    std::vector<Pileup> pileups;        // There is one for each pool that its tasks come to.
    double submitted = 0;
    double completed = 0;
    double dropped = 0;  // The pools discarded or evicted this many tasks, whether or not a request waited.
    std::vector<PoolUse> pools;
    bool refused = false;
    bool reachedLimit = false;
    bool overCapacity = false;
    std::string source;
    std::vector<TrialResult> sources;
};

/// Returns one source's part of a run or a row or, with no name or no such part, the whole.
template <class Whole>
const Whole& partOf(const Whole& whole, std::string_view source) {
    const auto found = std::ranges::find(whole.sources, source, &Whole::source);
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a temporary is refused below.
    return found != whole.sources.end() ? *found : whole;
}
template <class Whole>
const Whole& partOf(const Whole&& temporary, std::string_view source) = delete;

/// A mean over runs, and its 95 % confidence interval. One run has none, so its bounds are the mean.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Estimate&) const = default;
};

/// All the runs of one combination.
struct Row {
    Combination set;
    PerMetric<Estimate> figures;
    std::vector<std::string_view> warnings;  // At least half the runs got each of these.
    double submitted = 0;                    // This and the next two are of the mean run.
    double completed = 0;
    double dropped = 0;
    bool refused = false;  // Some task was refused in some run.
    bool fallsBehind = false;
    /// In some run its workers hung or deadlocked, and unfinished tasks are not counted as lost.
    bool stalls = false;
    bool overCapacity = false;  // The steady load is more than it can ever do, whether or not it sheds some.
    /// With a goal for headroom, this has the same pool under that much more load.
    std::vector<Row> underMoreLoad;
    std::vector<PoolUse> pools;
    std::string source;
    std::vector<Row> sources;  // This is filled only if the sources were measured apart.
    int runs = 0;

    const Row& of(std::string_view name) const { return partOf(*this, name); }
    bool warnsOf(std::string_view code) const { return std::ranges::count(warnings, code) > 0; }

    std::optional<double> knownMean(Metric metric) const {
        const std::optional<Estimate>& figure = figures[metric];
        return figure ? std::optional(figure->mean) : std::nullopt;
    }

    /// Returns 0 for a figure that is not known.
    double mean(Metric metric) const { return knownMean(metric).value_or(0); }

    PoolUse busiestPool() const {
        return pools.empty() ? PoolUse{} : std::ranges::max(pools, {}, &PoolUse::busyWorkers);
    }
    const Row& underMostLoad() const { return underMoreLoad.empty() ? *this : underMoreLoad.front(); }
    bool operator==(const Row&) const = default;
};

Estimate estimateFrom(std::span<const double> values);

/// Returns the lowest that `high` can still be over `runs` values, given the first ones. None is negative.
double lowestHighAfter(std::span<const double> first, int runs);

/// Returns the row with the intervals that so many runs would have, if they were like its own.
Row asIfOver(int runs, Row row);

/// Returns the row with its means alone, so that a wide confidence interval is not taken for a miss.
Row withoutIntervals(Row row);

Row rowFrom(Combination set, std::span<const TrialResult> runs);

}  // namespace poolscope
