#include "poolscope/study/row.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace poolscope {
namespace {

// With long double, which Valgrind lacks, Boost.Math throws before main.
using StudentsT = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

/// Returns what the root of the sum of the squared deviations is multiplied by to give an interval's margin.
double marginFactor(double count) {
    return quantile(StudentsT(count - 1), 0.975) / std::sqrt((count - 1) * count);
}

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double squaresAbout(double mean, std::span<const double> values) {
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return squares;
}

bool anyFallBehind(std::span<const TrialResult> runs) {
    for (std::size_t pool = 0; pool < runs.front().pileups.size(); ++pool) {
        std::vector<Pileup> pileups;
        for (const TrialResult& run : runs) pileups.push_back(run.pileups[pool]);
        if (fallsBehind(pileups)) return true;
    }
    return std::ranges::any_of(runs, &TrialResult::reachedLimit);
}

std::vector<std::string_view> commonWarnings(std::span<const TrialResult> runs) {
    std::vector<std::string_view> common;
    for (const TrialResult& run : runs) {
        for (const std::string_view code : run.warnings) {
            if (std::ranges::count(common, code) > 0) continue;
            const auto having = std::ranges::count_if(runs, [code](const TrialResult& each) {
                return std::ranges::count(each.warnings, code) > 0;
            });
            if (having * 2 >= std::ssize(runs) || code == "limit-reached") common.push_back(code);
        }
    }
    return common;
}

}  // namespace

Estimate estimateFrom(std::span<const double> values) {
    const auto [least, most] = std::ranges::minmax(values);
    if (least == most) return {least, least, least};  // This is exact, whatever a sum would round to.
    const double mean = meanOf(values);
    const double margin =
        marginFactor(static_cast<double>(values.size())) * std::sqrt(squaresAbout(mean, values));
    return {mean, std::max(mean - margin, 0.0), mean + margin};
}

double lowestHighAfter(std::span<const double> first, int runs) {
    const double mean = meanOf(first);
    const double squares = squaresAbout(mean, first);
    const double factor = marginFactor(runs);

    // At best the other runs all give one value. The further that is below the mean so far, the more it
    // lowers the mean, and the more it widens the margin.
    const double lowers = 1 - static_cast<double>(first.size()) / runs;
    const double widens = lowers * static_cast<double>(first.size());
    const double excess = factor * factor * widens - lowers * lowers;
    const double below = excess > 0 ? std::min(lowers * std::sqrt(squares / widens / excess), mean) : mean;
    return mean - lowers * below + factor * std::sqrt(squares + widens * below * below);
}

Row asIfOver(int runs, Row row) {
    const auto marginOfOneDeviation = [](double count) { return marginFactor(count) * std::sqrt(count - 1); };
    const double scale = row.runs < runs ? marginOfOneDeviation(runs) / marginOfOneDeviation(row.runs) : 1;
    for (std::optional<Estimate>& figure : row.figures.values) {
        if (!figure || scale == 1) continue;
        const double margin = scale * std::max(figure->high - figure->mean, figure->mean - figure->low);
        figure = {figure->mean, std::max(figure->mean - margin, 0.0), figure->mean + margin};
    }
    for (std::vector<Row>* parts : {&row.underMoreLoad, &row.sources}) {
        for (Row& part : *parts) part = asIfOver(runs, std::move(part));
    }
    return row;
}

Row withoutIntervals(Row row) {
    for (std::optional<Estimate>& figure : row.figures.values) {
        if (figure) figure->low = figure->high = figure->mean;
    }
    for (std::vector<Row>* parts : {&row.underMoreLoad, &row.sources}) {
        for (Row& part : *parts) part = withoutIntervals(std::move(part));
    }
    return row;
}

Row rowFrom(Combination set, std::span<const TrialResult> runs) {
    Row row{.set = std::move(set),
            .warnings = commonWarnings(runs),
            .fallsBehind = anyFallBehind(runs),
            .overCapacity = std::ranges::all_of(runs, &TrialResult::overCapacity),
            .runs = static_cast<int>(runs.size())};
    for (const Metric metric : valuesOf<Metric>()) {
        std::vector<double> values;
        for (const TrialResult& run : runs) {
            if (const std::optional<double> value = run.figures[metric]) values.push_back(*value);
        }
        if (values.empty()) continue;
        Estimate& estimate = row.figures[metric].emplace(estimateFrom(values));
        if (isShare(metric)) estimate.high = std::min(estimate.high, 1.0);
    }
    const auto count = static_cast<double>(runs.size());
    row.pools.resize(runs.front().pools.size());
    for (const TrialResult& run : runs) {
        row.submitted += run.submitted / count;
        row.completed += run.completed / count;
        row.dropped += run.dropped / count;
        row.refused |= run.refused;
        row.stalls |= run.stall.has_value();
        for (std::size_t pool = 0; pool < run.pools.size(); ++pool) {
            row.pools[pool].busyWorkers += run.pools[pool].busyWorkers / count;
            row.pools[pool].rate += run.pools[pool].rate / count;
            row.pools[pool].refused |= run.pools[pool].refused;
            row.pools[pool].largest = std::max(row.pools[pool].largest, run.pools[pool].largest);
        }
    }

    row.source = runs.front().source;
    for (std::size_t source = 0; source < runs.front().sources.size(); ++source) {
        std::vector<TrialResult> own;
        for (const TrialResult& run : runs) own.push_back(run.sources[source]);
        row.sources.push_back(rowFrom({}, own));
    }
    return row;
}

}  // namespace poolscope
