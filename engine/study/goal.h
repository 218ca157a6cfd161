#pragma once

#include "poolscope/study/row.h"

namespace poolscope {

/// Goodput must be at least the limit. Any other metric must be at most that.
struct Goal {
    Metric metric = Metric::Lost;
    double limit = 0;
    std::string source;  // if empty, it is for all tasks together

    bool operator==(const Goal&) const = default;
};

using Goals = std::vector<Goal>;

/// All that is asked of a pool.
struct Aims {
    Goals goals;
    std::optional<double> headroom;  // 0.3: the goals also hold under 1.3 times the load

    /// The figures are from end to end, so they do not show the loss of a task that no request waits for.
    bool forbidsSilentLoss = false;

    bool operator==(const Aims&) const = default;
};

/// Headroom is not looked for beyond this: four times the load.
inline constexpr double mostHeadroom = 3;

/// Reads goals, one of which may be `headroom>=30%`. Throws `InputError`.
Aims parseAims(const std::vector<std::string>& texts);
std::string formatHeadroomGoal(double headroom);

/// Reads `lost<=0.1%`, `p99<=250ms`, `throughput>=500` or, for one source, `checkout.p99<=1s`. Throws
/// `InputError`.
Goal parseGoal(std::string_view text);
std::string formatGoal(const Goal& goal);

/// A figure with its unit, to three digits: "1.84 %", "250 ms", "49.6 /s".
std::string figureText(Metric metric, double value);

const std::optional<Estimate>& figureFor(const Row& row, const Goal& goal);

/// Across the whole confidence interval.
bool reaches(const Row& row, const Goal& goal);

/// It does all the work that comes, or sheds it, and does not fall behind.
bool keepsUp(const Row& row);

/// The same, for the tasks that these goals are about.
bool keepsUp(const Row& row, const Goals& goals);

/// Its figures hang on workers that wake at once.
bool hangsOnRace(const Row& row);

/// It keeps up and reaches them all, by no luck in a race, also under more load if it was tried so.
bool meets(const Row& row, const Goals& goals);
bool meetsAims(const Row& row, const Aims& aims);

/// How far it is from the goals: the sum of the logarithms of the factors by which it misses each.
double shortfall(const Row& row, const Goals& goals);

}  // namespace poolscope
