#include "poolscope/study/row.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace poolscope {
namespace {

// In long double, which Valgrind lacks, Boost.Math throws before main.
using StudentsT = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

/// The waiting tasks grow at the end by more than chance would let them, or they must, since more work is
/// offered than can be done.
bool fallsBehind(std::span<const Outcome> runs) {
    const auto count = static_cast<double>(runs.size());
    Pileup mean;
    for (const Outcome& run : runs) {
        if (run.reachedLimit) return true;
        for (std::size_t part = 0; part < mean.waiting.size(); ++part)
            mean.waiting[part] += run.pileup.waiting[part] / count;
        mean.arrivals += run.pileup.arrivals / count;
        mean.unshedLoad += run.pileup.unshedLoad;
    }
    const auto unshed = static_cast<double>(
        std::ranges::count_if(runs, [](const Outcome& run) { return run.pileup.unshedLoad > 0; }));
    mean.unshedLoad = unshed * 2 >= count ? mean.unshedLoad / unshed : 0;
    const auto& waiting = mean.waiting;
    const double byChance =
        3 * std::sqrt(mean.arrivals / 4 / count);  // as far as a random walk strays in a quarter
    if (waiting[5] < waiting[6] && waiting[6] < waiting[7] && waiting[7] - waiting[5] > byChance) return true;
    // A long queue that fills only as the run ends has hidden nearly all of the loss to come.
    const bool neverLevelsOff = std::ranges::adjacent_find(waiting, std::greater_equal()) == waiting.end();
    if (neverLevelsOff && std::ranges::all_of(runs, [](const Outcome& run) { return run.pileup.overloaded; }))
        return true;
    // At exactly full load, only random arrivals or work make a queue grow.
    return mean.unshedLoad > 1.001 ||
           (mean.unshedLoad > 0.999 && waiting[6] + waiting[7] > waiting[0] + waiting[1] + 2);
}

std::vector<std::string_view> commonWarnings(std::span<const Outcome> runs) {
    std::vector<std::string_view> common;
    for (const Outcome& run : runs) {
        for (const std::string_view code : run.warnings) {
            if (std::ranges::count(common, code) > 0) continue;
            const auto having = std::ranges::count_if(
                runs, [code](const Outcome& each) { return std::ranges::count(each.warnings, code) > 0; });
            if (having * 2 >= std::ssize(runs) || code == "limit-reached") common.push_back(code);
        }
    }
    return common;
}

}  // namespace

Estimate estimateFrom(std::span<const double> values) {
    const auto [least, most] = std::ranges::minmax(values);
    if (least == most) return {least, least, least};  // exactly, whatever a sum would round to
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const double margin = quantile(StudentsT(count - 1), 0.975) * std::sqrt(squares / (count - 1) / count);
    return {mean, std::max(mean - margin, 0.0), mean + margin};
}

Row rowFrom(Combination set, std::span<const Outcome> runs) {
    Row row{.set = std::move(set), .warnings = commonWarnings(runs), .fallsBehind = fallsBehind(runs)};
    for (const Metric metric : valuesOf<Metric>()) {
        std::vector<double> values;
        for (const Outcome& run : runs) {
            if (const std::optional<double> value = run.figures[metric]) values.push_back(*value);
        }
        if (values.empty()) continue;
        Estimate& estimate = row.figures[metric].emplace(estimateFrom(values));
        if (isShare(metric)) estimate.high = std::min(estimate.high, 1.0);
    }
    const auto count = static_cast<double>(runs.size());
    for (const Outcome& run : runs) {
        row.submitted += run.submitted / count;
        row.completed += run.completed / count;
        row.busyWorkers += run.busyWorkers / count;
        row.largest = std::max(row.largest, run.largest);
        row.refused |= run.refused;
    }
    return row;
}

}  // namespace poolscope
