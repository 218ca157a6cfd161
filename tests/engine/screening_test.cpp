#include "poolscope/study/screening.h"

#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/study/tuning.h"
#include "poolscope/study/variants.h"

namespace poolscope::test {
namespace {

Scenario screened(int rate, const char* policy = "abort", int seed = 1) {
    return readScenario(fmt::format(R"(
        duration = "12s"
        seed = {}
        pool = {{ core = 2, queue = 2, policy = "{}" }}
        source = [{{ rate = {}, work = {{ distribution = "exponential", mean = "100ms" }} }}])",
                                    seed, policy, rate));
}

TEST(Screening, NoLaterRunsGoBelowTheLowestHighAndSomeReachIt) {
    std::mt19937 bits(7);
    for (int known = 2; known < 10; ++known) {
        std::vector<double> values(10);
        std::generate_n(values.begin(), known, [&] { return 5.0 + static_cast<double>(bits() % 100) / 10; });
        double lowest = HUGE_VAL;
        for (double rest = 0; rest < 16; rest += 0.02) {
            std::fill(values.begin() + known, values.end(), rest);
            lowest = std::min(lowest, estimateFrom(values).high);
        }
        const double bound = lowestHighAfter(std::span(values).first(known), 10);
        EXPECT_NEAR(bound, lowest, 1e-3) << known;
        for (int draw = 0; draw < 50; ++draw) {
            std::generate(values.begin() + known, values.end(),
                          [&] { return static_cast<double>(bits() % 16); });
            EXPECT_GE(estimateFrom(values).high, bound - 1e-9);
        }
    }
}

TEST(Screening, SpendsRunsOnlyWhileTheVerdictIsOpenOnAnyNumberOfCores) {
    const Scenario scenario = screened(15);
    const Row whole = measure(scenario, {});
    const double high = whole.figures[Metric::Lost].value_or(Estimate{}).high;
    const auto against = [&](double limit, int jobs = 1) {
        return screen(scenario, {{{Metric::Lost, limit}}}, {.jobs = jobs});
    };
    EXPECT_EQ(against(high), whole);
    EXPECT_EQ(against(high / 20).runs, 2);
    EXPECT_THAT(against(high * 0.7).runs, testing::AllOf(testing::Gt(2), testing::Lt(10)));
    EXPECT_EQ(against(high * 0.7, 7), against(high * 0.7));
}

/// What the search is known to miss: a pool that keeps up by luck, since with a longer queue it does not.
bool keepsUpByLuck(std::span<const Row> fromIt) {
    return std::ranges::any_of(fromIt, [&](const Row& row) {
        return row.set.front() == fromIt.front().set.front() && !keepsUp(row);
    });
}

TEST(Screening, TuneFindsWhatTryingEveryCellFindsOnSeededLoads) {
    std::mt19937 bits(11);
    const std::vector axes{parseAxis("pool.size=1..8"), parseAxis("pool.queue=0..20")};
    int answers = 0;
    for (const char* policy : {"abort", "discard", "caller-runs", "discard-oldest", "abort"}) {
        const int rate = 12 + static_cast<int>(bits() % 30);
        const Scenario scenario = screened(rate, policy, static_cast<int>(bits() % 1000));
        const std::vector<Row> all = compare(scenario, axes, {.runs = 5}).rows;
        for (int question = 0; question < 4; ++question) {
            Aims aims{{{Metric::Lost, static_cast<double>(bits() % 60) / 1000}}};
            if (question > 0) aims.goals.push_back({Metric::P95, 350 + static_cast<double>(bits() % 500)});
            const auto first =
                std::ranges::find_if(all, [&](const Row& row) { return meets(row, aims.goals); });
            const Tuning tuning = findSmallest(scenario, aims, axes, {.runs = 5});
            SCOPED_TRACE(fmt::format("{} {} {}", policy, formatGoal(aims.goals.front()),
                                     formatGoal(aims.goals.back())));
            if (tuning.met) {
                EXPECT_THAT(all, testing::Contains(tuning.best));
                EXPECT_TRUE(meets(withoutIntervals(tuning.best), aims.goals));
            }
            EXPECT_TRUE(first != all.end() || !tuning.met);
            if (first == all.end() || keepsUpByLuck({first, all.end()})) continue;
            ++answers;
            // The first cell is the answer, unless it met the goals only by the luck of these seeds.
            const bool holds = verify(withValues(scenario, first->set), aims, {.runs = 5}).holds;
            EXPECT_EQ(tuning.best.set == first->set, holds);
        }
    }
    EXPECT_GE(answers, 17);
}

TEST(Screening, EachAnswerOnTheWayMeetsTheGoalsAndTheLastIsTheBest) {
    const Aims aims = parseAims({"lost<=0.5%"});
    std::vector<Row> found;
    const Tuning tuning =
        findSmallest(screened(70), aims, {}, {.improved = [&](const Row& row) { found.push_back(row); }});
    ASSERT_GT(found.size(), 1);
    for (const Row& row : found) EXPECT_TRUE(meets(row, aims.goals) && row.runs == 10);
    EXPECT_EQ(found.back(), tuning.best);
}

TEST(Screening, AComparisonGoesFromCoarseToFineAndKeepsItsRowsInOrder) {
    std::vector<std::string> measured;
    const auto note = [&](const Row& row) { measured.push_back(row.set[0].value + ',' + row.set[1].value); };
    const Comparison comparison =
        compare(screened(2), {parseAxis("pool.size=1..17"), parseAxis("pool.queue=0..8")},
                {.runs = 1, .jobs = 1, .finished = note});
    measured.resize(6);
    EXPECT_THAT(measured, testing::ElementsAre("1,0", "17,0", "1,8", "9,0", "9,8", "17,8"));
    ASSERT_EQ(comparison.rows.size(), 17 * 9);
    EXPECT_EQ(comparison.rows[10].set, (Combination{{"pool.size", "2"}, {"pool.queue", "1"}}));
}

}  // namespace
}  // namespace poolscope::test
