#pragma once

#include "poolscope/study/row.h"

namespace poolscope {

/// Goodput must be at least the limit. Any other metric must be at most that.
struct Goal {
    Metric metric = Metric::Lost;
    double limit = 0;

    bool operator==(const Goal&) const = default;
};

using Goals = std::vector<Goal>;

/// Reads `lost<=0.1%`, `p99<=250ms` or `throughput>=500`. Throws `InputError`.
Goal parseGoal(std::string_view text);
std::string formatGoal(const Goal& goal);

/// A figure with its unit, to three digits: "1.84 %", "250 ms", "49.6 /s".
std::string figureText(Metric metric, double value);

/// Across the whole confidence interval.
bool reaches(const Row& row, const Goal& goal);

/// It reaches them all, and does not fall behind.
bool meets(const Row& row, const Goals& goals);

/// How far it is from the goals: the sum of the logarithms of the factors by which it misses each.
double shortfall(const Row& row, const Goals& goals);

}  // namespace poolscope
