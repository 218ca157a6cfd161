#include "poolscope/study/safe_goals.h"

#include <algorithm>
#include <cmath>

namespace poolscope {
namespace {

constexpr double overUnqueued = 1.5;  // The p99 may always be this many times what it is with no queueing.

double upToThreeDigits(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)) - 2);
    return std::ceil(value / unit - 1e-9) * unit;
}

double highOf(const Row& row, Metric metric) {
    return row.figures[metric].value_or(Estimate{}).high;
}

/// No size saves the tasks that fail by themselves, but that is no reason to leave the others lost.
double safeLossGiven(const Row& present, const Row& unqueued) {
    constexpr double leeway = 1.2;  // The unavoidable loss differs from one seed to the next.
    // With more loss than this left, no size deserves to be called an answer.
    constexpr double hopeless = 0.25;
    const double unavoidable = highOf(unqueued, Metric::Lost);
    const double relaxed = unavoidable * leeway + safeLoss;
    const bool canGain =
        present.figures[Metric::Lost].value_or(Estimate{}).low > relaxed || !keepsUp(present);
    return unavoidable > safeLoss && unavoidable < hopeless && canGain ? upToThreeDigits(relaxed) : safeLoss;
}

}  // namespace

double safeP99(const Row& present, const Row& unqueued) {
    // The present settings always meet it, however widely their runs differ.
    const double limit = std::max({safeSlowdown * present.mean(Metric::P99), highOf(present, Metric::P99),
                                   overUnqueued * unqueued.mean(Metric::P99)});
    return limit > 0 ? upToThreeDigits(limit) : 0;
}

double defaultP99(const Setup& setup, const Row& present, const Row& unqueued, double realP99) {
    // Clients that wait for their answers lose nothing, so a shortage shows only in how long they wait.
    const bool clientsQueue = std::ranges::any_of(setup.sources, &Load::tracedClients) &&
                              (present.warnsOf("overloaded") || present.warnsOf("connection-bound"));
    const double limit = clientsQueue ? overUnqueued * unqueued.mean(Metric::P99)
                                      : std::max(safeP99(present, unqueued), realP99);
    return limit > 0 ? upToThreeDigits(limit) : 0;
}

bool losesMore(const Row& changed, const Row& present) {
    constexpr double chanceFactor = 1.01;
    return changed.mean(Metric::Lost) > present.mean(Metric::Lost) * chanceFactor + safeLoss / 10;
}

std::vector<Goals> safeGoals(const Goals& given, const Row& present, const Row& unqueued, double p99) {
    std::vector<Goals> lists{given};
    for (const Goal& byDefault :
         {Goal{Metric::Lost, safeLossGiven(present, unqueued)}, Goal{Metric::P99, p99}}) {
        const auto replaces = [&](const Goal& goal) {
            return goal.metric == byDefault.metric && goal.source.empty();
        };
        if (byDefault.limit == 0 || std::ranges::any_of(given, replaces)) continue;
        Goals stricter = lists.front();
        stricter.push_back(byDefault);
        lists.insert(lists.begin(), std::move(stricter));
    }
    if (given.empty()) lists.resize(1);
    return lists;
}

}  // namespace poolscope
