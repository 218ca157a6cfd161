#include <random>

#include "play.h"
#include "poolscope/analysis/trend.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::test {
namespace {

Trend trendOf(std::string_view toml) {
    Trend trend;
    const auto fold = [&trend](const Batch& batch) {
        for (const Event& event : batch.events) trend.add(event);
    };
    VirtualRuntime runtime;
    Run run(runtime, readScenario(toml), fold, Delivery::AlsoWhenFull);
    run.playToEnd();
    trend.advanceTo(run.flush());
    return trend;
}

TEST(Histogram, PercentilesAreWithinOnePercentOfTheNearestRank) {
    std::mt19937_64 bits(1);
    std::vector<Span> spans;
    std::array<Histogram, 2> halves;
    for (int count = 0; count < 10'001; ++count) {
        halves.at(count % 2).add(spans.emplace_back(bits() >> (20 + bits() % 44)));
    }
    halves[0].add(halves[1]);
    std::ranges::sort(spans);
    for (const int percent : {1, 50, 95, 99, 100}) {
        const double exact = toSeconds(spans[(spans.size() * percent + 99) / 100 - 1]);
        EXPECT_NEAR(toSeconds(halves[0].percentile(percent)), exact, exact / 100) << percent;
    }
}

TEST(Trend, ShowsSteadyRates) {
    const Trend trend = trendOf(R"(
        duration = "30s"
        pool = { queue = 0 }
        source = [{ every = "100ms", work = "350ms" }])");
    EXPECT_EQ(trend.series(Measure::Offered, 10s, 300).back().value, 10);
    EXPECT_EQ(trend.series(Measure::Rejected, 10s, 300).back().value, 7.5);
    EXPECT_EQ(trend.series(Measure::ResponseP99, 10s, 300).back().value, 0.35);
    EXPECT_EQ(trend.headline().throughput, 2.5);
    EXPECT_NEAR(trend.headline().lostShare, 0.75, 0.01);
}

TEST(Trend, KeepsAPeakWhenItThinsOutPoints) {
    const Trend trend = trendOf(R"(
        duration = "5m"
        source = [{ start = "100050ms", every = "0s", count = 50, work = "1ms" }])");
    const std::vector<TrendPoint> points = trend.series(Measure::Queued, 5min, 20);
    EXPECT_LE(points.size(), 21);
    EXPECT_EQ(std::ranges::max(points, {}, &TrendPoint::value).value, 49);
}

TEST(Trend, SkipsALongSilence) {
    const Trend trend = trendOf(R"(task = [{ at = "80000h", work = "1s" }])");
    EXPECT_EQ(trend.latest(), 80000h + 800ms);
    EXPECT_EQ(trend.series(Measure::Offered, 10s, 300).back().value, 0.5);
}

}  // namespace
}  // namespace poolscope::test
