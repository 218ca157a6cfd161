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

bool anyFallBehind(std::span<const Outcome> runs) {
    std::vector<Pileup> pileups(runs.size());
    std::ranges::transform(runs, pileups.begin(), &Outcome::pileup);
    return std::ranges::any_of(runs, &Outcome::reachedLimit) || fallsBehind(pileups);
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
    Row row{.set = std::move(set),
            .warnings = commonWarnings(runs),
            .fallsBehind = anyFallBehind(runs),
            .overCapacity = std::ranges::all_of(runs, &Outcome::overCapacity)};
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
