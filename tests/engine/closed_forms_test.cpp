// Long runs against queueing theory.

#include <cmath>

#include "play.h"

namespace poolscope::test {
namespace {

Report longRun(std::string_view toml) {
    return runScenario(readScenario(toml));
}

double rejectedShare(const Report& report) {
    return static_cast<double>(report.tally.total(Fate::Rejected)) /
           static_cast<double>(report.tally.submitted);
}

/// The long-run chance of each state of a chain whose rates are given by state.
std::vector<double> birthAndDeath(int states, const std::function<double(int)>& up,
                                  const std::function<double(int)>& down) {
    std::vector<double> chances{1};
    double total = 1;
    for (int state = 1; state <= states; ++state)
        total += chances.emplace_back(chances.back() * up(state - 1) / down(state));
    for (double& chance : chances) chance /= total;
    return chances;
}

void expectWithinFourPercent(double measured, double expected) {
    EXPECT_NEAR(measured, expected, 0.04 * expected);
}

TEST(ClosedForms, LossInMMcK) {
    const Report report = longRun(R"(
        pool = { core = 4, queue = 6 }
        source = [{ rate = 38, count = 1000000, work = { distribution = "exponential", mean = "100ms" } }])");
    const auto chances =
        birthAndDeath(10, [](int) { return 38; }, [](int tasks) { return 10 * std::min(tasks, 4); });
    expectWithinFourPercent(rejectedShare(report), chances.back());
}

TEST(ClosedForms, ErlangBWithLognormalWork) {
    const Report report = longRun(R"(
        pool = { core = 8, queue = 0 }
        source = [{ rate = 50, count = 1000000, work = { distribution = "lognormal", p50 = "100ms", p99 = "800ms" } }])");
    const double mean = 0.1 * std::exp(std::pow(std::log(8) / 2.326348, 2) / 2);
    const auto chances = birthAndDeath(8, [](int) { return 50; }, [mean](int busy) { return busy / mean; });
    expectWithinFourPercent(rejectedShare(report), chances.back());
}

TEST(ClosedForms, MeanWaitInMD1) {
    const Report report = longRun(R"(source = [{ rate = 7, count = 1000000, work = "100ms" }])");
    expectWithinFourPercent(toSeconds(report.wait.value_or(LatencySummary{}).mean),
                            0.7 * 0.1 / (2 * (1 - 0.7)));
}

TEST(ClosedForms, ThroughputOfAClosedLoop) {
    const Report report = longRun(R"(
        duration = "5h"
        [[source]]
        callers = 8
        think = { distribution = "uniform", min = "500ms", max = "1500ms" }
        work = { distribution = "exponential", mean = "100ms" })");
    const auto chances = birthAndDeath(8, [](int inPool) { return 8 - inPool; }, [](int) { return 10; });
    expectWithinFourPercent(report.throughput(), 10 * (1 - chances.front()));
}

TEST(ClosedForms, MeanResponseOnASharedCore) {
    const Report report = longRun(R"(
        pool = { core = 500 }
        machine = { cores = 1 }
        source = [{ rate = 6, count = 500000, cpu = { distribution = "uniform", min = "20ms", max = "180ms" } }])");
    expectWithinFourPercent(toSeconds(report.response.value_or(LatencySummary{}).mean), 0.1 / (1 - 0.6));
}

}  // namespace
}  // namespace poolscope::test
