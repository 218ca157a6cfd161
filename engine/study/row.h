#pragma once

#include <array>
#include <span>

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

/// For headings and flags.
inline constexpr std::array<Name, namesOf<Metric>.size()> shortMetricNames{
    {{"lost"}, {"throughput"}, {"goodput"}, {"p50"}, {"p95"}, {"p99"}, {"caller-ran"}, {"timed-out"}}};

constexpr bool isShare(Metric metric) {
    return metric == Metric::Lost || metric == Metric::CallerRan || metric == Metric::TimedOut;
}

constexpr bool isResponse(Metric metric) {
    return metric == Metric::P50 || metric == Metric::P95 || metric == Metric::P99;
}

template <class Value>
struct PerMetric {
    std::array<std::optional<Value>, namesOf<Metric>.size()>
        values;  // a response time is empty if no task completed

    auto& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    const auto& operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
    bool operator==(const PerMetric&) const = default;
};

/// How the tasks that wait piled up, in the time during which tasks kept arriving. All zero for a mere burst.
struct Pileup {
    std::array<double, 8> waiting{};  // the mean in each eighth of the arrivals
    double arrivals = 0;
    bool overloaded = false;  // at the end, whether or not it sheds some
    double unshedLoad = 0;    // at the end: the work offered over what the pool can do, unless it sheds some
};

/// One run.
struct Outcome {
    PerMetric<double> figures;
    std::vector<std::string_view> warnings;
    Pileup pileup;
    double submitted = 0;
    double completed = 0;
    double busyWorkers = 0;
    int largest = 0;
    bool refused = false;
    bool reachedLimit = false;
};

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
    std::vector<std::string_view> warnings;  // of at least half the runs
    double submitted = 0;                    // in the mean run, as are the next two
    double completed = 0;
    double busyWorkers = 0;
    int largest = 0;
    bool refused = false;  // some task, in some run
    bool fallsBehind = false;

    bool operator==(const Row&) const = default;
};

Estimate estimateFrom(std::span<const double> values);
Row rowFrom(Combination set, std::span<const Outcome> runs);

}  // namespace poolscope
