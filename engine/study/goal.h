#pragma once

#include "poolscope/study/row.h"

namespace poolscope {

/// Goodput must be at least the limit. Any other metric must be at most that.
struct Goal {
    Metric metric = Metric::Lost;
    double limit = 0;
    std::string source;  // If this is empty, the goal is for all tasks together.

    bool operator==(const Goal&) const = default;
};

using Goals = std::vector<Goal>;

/// All that is asked of a pool.
struct Aims {
    Goals goals;
    std::optional<double> headroom;  // With 0.3, the goals must also hold under 1.3 times the load.

    /// The figures are from end to end, so they do not show the loss of a task that no request waits for.
    bool forbidsSilentLoss = false;

    bool operator==(const Aims&) const = default;
};

/// Headroom is not looked for beyond this, which is four times the load.
inline constexpr double mostHeadroom = 3;

/// Reads goals, one of which may be `headroom>=30%`. Throws `InputError`.
Aims parseAims(const std::vector<std::string>& texts);
std::string formatHeadroomGoal(double headroom);

/// Reads `lost<=0.1%`, `p99<=250ms`, `throughput>=500` or, for one source, `checkout.p99<=1s`. Throws
/// `InputError`.
Goal parseGoal(std::string_view text);
std::string formatGoal(const Goal& goal);

/// Writes a figure with its unit, to three digits: "1.84 %", "250 ms", "49.6 /s".
std::string figureText(Metric metric, double value);

const std::optional<Estimate>& figureFor(const Row& row, const Goal& goal);

/// Tells whether the row reaches the goal across its whole confidence interval.
bool reaches(const Row& row, const Goal& goal);

/// Tells whether the pool does all the work that comes, or sheds it, and does not fall behind.
bool keepsUp(const Row& row);

/// Tells the same for the tasks that these goals are about.
bool keepsUp(const Row& row, const Goals& goals);

/// Tells whether the row's figures depend on workers that wake at once.
bool hangsOnRace(const Row& row);

/// Tells whether it keeps up and reaches all goals without luck in a race.
bool meetsAtThisLoad(const Row& row, const Goals& goals);

/// Tells the same, under more load too if so tried.
bool meets(const Row& row, const Goals& goals);
bool meetsAims(const Row& row, const Aims& aims);

/// Returns how far the row is from the goals: the sum of the logarithms of the factors by which it misses.
double shortfall(const Row& row, const Goals& goals);

}  // namespace poolscope
