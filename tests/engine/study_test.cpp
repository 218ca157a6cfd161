#include <cmath>

#include <gmock/gmock.h>

#include "play.h"
#include "poolscope/study/tuning.h"
#include "poolscope/study/variants.h"
#include "poolscope/text/problem.h"

namespace poolscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* erlang = R"(
    duration = "200s"
    pool = { core = 4, queue = 0 }
    source = [{ rate = 50, work = { distribution = "exponential", mean = "100ms" } }])";

std::vector<Axis> axesOf(const Lines& texts) {
    std::vector<Axis> axes;
    for (const std::string& text : texts) axes.push_back(parseAxis(text));
    return axes;
}

Comparison compared(const Lines& overrides, const Lines& vary, const Effort& effort = {}) {
    return compare(readScenario(erlang, {overrides}), axesOf(vary), effort);
}

Tuning tuned(Lines overrides, const Lines& goalTexts, const Lines& vary = {}) {
    overrides.insert(overrides.begin(), "duration=40s");
    return findSmallest(readScenario(erlang, {overrides}), parseAims(goalTexts), axesOf(vary), {.runs = 5});
}

Estimate figure(const Row& row, Metric metric) {
    return row.figures[metric].value_or(Estimate{-1, -1, -1});
}

std::string textOf(const std::vector<Phrase>& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) text += phrase.inEnglish();
    return text;
}

TEST(Axis, ReadsListsAndRanges) {
    EXPECT_THAT(parseAxis("pool.queue=0..200:90, unbounded").values,
                ElementsAre("0", "90", "180", "unbounded"));
    EXPECT_THAT(parseAxis("k=0.1..0.3:0.1").values, ElementsAre("0.1", "0.2", "0.3"));
    EXPECT_THAT(parseAxis("k=500ms..1.5s:500ms").values, ElementsAre("500ms", "1s", "1.5s"));
    EXPECT_THAT(parseAxis("k=abort,['retry', 'discard'],abort").values,
                ElementsAre("abort", "['retry', 'discard']"));
    EXPECT_EQ(parseAxis("Source.My-Web.On-Timeout=cancel").key, "source.My-Web.on_timeout");
    for (const char* bad :
         {"k", "k=", "=1", "k=5..1", "k=1..5:0", "k=1..x", "k=1..1e9", "k=1s..5s", "k=1..inf"})
        EXPECT_THROW(parseAxis(bad), InputError) << bad;
    EXPECT_THROW(combinationsOf(axesOf({"pool.size=1,2", "pool.max=3"})), InputError);
}

TEST(Goal, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(parseGoal("Lost ≤ 50 %"), (Goal{Metric::Lost, 0.5}));
    EXPECT_THROW(parseGoal("lost<=0.1"), InputError);
    EXPECT_EQ(parseGoal("P95<1.5s"), (Goal{Metric::P95, 1500}));
    EXPECT_EQ(parseGoal("throughput>=500/s"), (Goal{Metric::Goodput, 500}));
    for (const char* bad :
         {"", "lost", "lost<=1", "lost>=1%", "lost<=nan%", "p99<=250", "p90<=1s", "throughput<=5"})
        EXPECT_THROW(parseGoal(bad), InputError) << bad;
}

TEST(Estimate, IsStudentsInterval) {
    const Estimate estimate = estimateFrom(std::array{9.0, 10.0, 11.0});
    EXPECT_NEAR(estimate.high - estimate.mean, 4.3027 / std::sqrt(3), 1e-4);
}

TEST(Compare, FindsErlangsLoss) {
    const std::vector<Row> rows = compared({}, {"pool.size=10,11"}, {.runs = 30}).rows;
    for (const auto& [row, loss] : {std::pair{rows.at(0), 0.0184}, {rows.at(1), 0.0083}}) {
        EXPECT_LT(figure(row, Metric::Lost).low, loss);
        EXPECT_GT(figure(row, Metric::Lost).high, loss);
        EXPECT_NEAR(figure(row, Metric::Lost).mean, loss, 0.001);
    }
}

TEST(Compare, RunIHasTheSeedPlusI) {
    const Row row = compared({"seed=7", "duration=20s"}, {"pool.size=5"}, {.runs = 2}).rows.at(0);
    const auto alone = [](const char* seed) {
        return play(erlang, {seed, "duration=20s", "pool.core=5"}).throughput();
    };
    EXPECT_DOUBLE_EQ(figure(row, Metric::Throughput).mean, (alone("seed=7") + alone("seed=8")) / 2);
}

TEST(Compare, DoesNotDependOnJobsEvenWhenStacksRunShort) {
    const Lines crowded{"duration=2s", "source.0.rate=3000", "source.0.work=1s", "pool.max=unbounded"};
    const Lines vary{"pool.policy=abort,caller-runs"};
    const std::vector<Row> alone = compared(crowded, vary, {.runs = 4, .jobs = 1}).rows;
    EXPECT_GT(alone.at(0).pools.at(0).largest, limit::virtualThreads / 8);
    EXPECT_EQ(compared(crowded, vary, {.runs = 4, .jobs = 8}).rows, alone);
}

// The thread sanitizer runs the next two, which share out their runs and report from several threads.

TEST(StudyOnThreads, CompareGivesTheSameRowsWithSeveralJobs) {
    const Lines vary{"pool.size=2..5"};
    EXPECT_EQ(compared({"duration=5s"}, vary, {.runs = 3, .jobs = 4}).rows,
              compared({"duration=5s"}, vary, {.runs = 3, .jobs = 1}).rows);
}

TEST(StudyOnThreads, TuneGivesTheSameAnswerWithSeveralJobs) {
    const Scenario scenario = readScenario(erlang, {{"duration=5s"}});
    const auto answer = [&](int jobs) {
        return findSmallest(scenario, parseAims({"lost<=2%"}), {}, {.runs = 3, .jobs = jobs}).best;
    };
    EXPECT_EQ(answer(4), answer(1));
}

TEST(Compare, DropsChangesToAVariedKeyAndSaysSo) {
    const Lines vary{"pool.size=3,9", "pool.policy=abort,discard"};
    const Comparison changed = compared(
        {"duration=20s", "change=[{ at = '1s', core = 20, max = 20, policy = 'block', queue = 3 }]"}, vary);
    EXPECT_EQ(changed.rows, compared({"duration=20s", "change=[{ at = '1s', queue = 3 }]"}, vary).rows);
    EXPECT_THAT(textOf(changed.notes), HasSubstr("changes to pool.size were dropped"));
}

TEST(Compare, AChangeForEverySourceStillReachesTheOthers) {
    const Scenario scenario = readScenario(
        "source = [{ name = 'a', rate = 1, work = '1s' }, { rate = 1, work = '1s' }]\nchange = [{ at = '1s', "
        "rate = 9 }]");
    const auto last =
        finalSetup(Variants(scenario, axesOf({"source.a.rate=2"})).at({{"source.a.rate", "2"}}));
    EXPECT_EQ(last.sources.at(0).rate, 2);
    EXPECT_EQ(last.sources.at(1).rate, 9);
}

TEST(Compare, LeavesOutCoreAboveMax) {
    EXPECT_EQ(compared({"duration=1s"}, {"pool.core=1..3", "pool.max=1..3"}).rows.size(), 6);
    EXPECT_THROW(compared({}, {"pool.max=1..3"}), ScenarioError);
    EXPECT_THROW(compared({"duration=none"}, {"pool.size=1"}), ScenarioError);
}

TEST(Compare, StopsWhenAsked) {
    std::stop_source source;
    EXPECT_THROW(
        compared({}, {"pool.size=1..1000"},
                 {.stop = source.get_token(), .progress = [&source](double) { source.request_stop(); }}),
        StudyStopped);
}

TEST(Compare, KnowsAPoolThatFallsBehind) {
    const auto behind = [](const Lines& overrides, const char* size) {
        return compared(overrides, {size}, {.runs = 4}).rows.at(0).fallsBehind;
    };
    EXPECT_TRUE(behind({"pool.queue=unbounded"}, "pool.size=4"));
    EXPECT_TRUE(behind({"pool.queue=unbounded"}, "pool.size=5"));  // exactly full
    EXPECT_TRUE(behind({"pool.queue=unbounded", "duration=none", "source.0.count=3000"}, "pool.size=4"));
    EXPECT_TRUE(behind({"pool.policy=compensate"}, "pool.size=4"));
    EXPECT_TRUE(behind({"pool.policy=caller-runs"}, "pool.size=2"));
    EXPECT_TRUE(behind({"pool.queue=95", "duration=10s", "source.0.every=20ms", "source.0.work=100ms"},
                       "pool.size=4"));                      // fills in the last second
    EXPECT_FALSE(behind({"pool.queue=10"}, "pool.size=2"));  // it sheds the excess
    EXPECT_FALSE(
        behind({"pool.queue=unbounded", "source.0.every=20ms", "source.0.work=100ms"}, "pool.size=5"));
    EXPECT_FALSE(behind({"pool.queue=unbounded", "duration=none", "source.0.every=0s", "source.0.count=500"},
                        "pool.size=2"));
    for (int seed = 0; seed < 80; seed += 4)
        EXPECT_FALSE(
            behind({"pool.queue=unbounded", "duration=30s", "seed=" + std::to_string(seed)}, "pool.size=6"))
            << seed;
}

TEST(Tune, AnswersElevenToErlangsQuestion) {
    const Tuning tuning = tuned({"duration=200s"}, {"lost<=1.2%"}, {"pool.size=9..13"});
    EXPECT_TRUE(tuning.met);
    EXPECT_EQ(tuning.best.set.at(0).value, "11");
    EXPECT_THAT(tuning.doubts, testing::IsEmpty());
    EXPECT_NEAR(tuning.headroom.value_or(0), 0.05,
                0.03);  // by Erlang's formula, 1.2 % is reached at 5.3 erlangs
}

TEST(Tune, FindsWhatTryingEveryCellFindsInFewerTries) {
    const Lines vary{"pool.size=1..14", "pool.queue=0..40"};
    const std::vector<Row> all = compared({"duration=40s"}, vary, {.runs = 5}).rows;
    for (const Lines& goals :
         {Lines{"lost<=1%"}, {"lost<=1%", "p99<=600ms"}, {"lost<=30%"}, {"throughput>=45", "p50<=100ms"}}) {
        const Tuning tuning = tuned({}, goals, vary);
        const auto first =
            std::ranges::find_if(all, [&tuning](const Row& row) { return meets(row, tuning.aims.goals); });
        ASSERT_NE(first, all.end()) << goals.back();
        EXPECT_EQ(tuning.best, *first) << goals.back();
        EXPECT_LT(tuning.tried.rows.size(), all.size() / 5);
    }
}

TEST(Tune, DerivesItsRangesAndGivesTheTradeOff) {
    const Tuning tuning = tuned({}, {"lost<=0.5%"});
    EXPECT_EQ(tuning.best.set.at(0).value, "6");  // five would fall behind, or lose tasks
    ASSERT_FALSE(tuning.tradeOffs.empty());
    EXPECT_LT(std::stoi(tuning.tradeOffs.back().set.at(1).value), std::stoi(tuning.best.set.at(1).value));
}

TEST(Tune, WarnsOfAnAnswerThatFlatters) {
    const auto says = [](const char* words) {
        return testing::Contains(testing::Field(&Phrase::wording, testing::HasSubstr(words)));
    };
    const Lines burst{"duration=none", "source.0.every=0s", "source.0.count=300", "pool.queue=300"};
    EXPECT_THAT(tuned(burst, {"lost<=1%"}, {"pool.size=1..3"}).doubts, says("No goal limits waiting"));
    EXPECT_THAT(tuned({}, {"p99<=9s"}, {"pool.size=1..3"}).best.set, testing::IsEmpty());
    const Lines spike{"duration=none", "source.0.every=0s", "source.0.count=300"};
    EXPECT_THAT(tuned(spike, {"p99<=9s"}, {"pool.size=1..3"}).doubts, says("No goal limits loss"));
}

TEST(Tune, AnAnswerThatOnlyShortRunsFlatterIsPassedOver) {
    const Lines nearlyFull{"duration=20s", "source.0.rate=48", "pool.size=5"};
    const std::vector<Row> rows = compared(nearlyFull, {"pool.queue=0..200"}, {.runs = 5}).rows;
    const Tuning tuning = tuned(nearlyFull, {"lost<=0.2%"}, {"pool.queue=0..200"});
    const auto first =
        std::ranges::find_if(rows, [&](const Row& row) { return meets(row, tuning.aims.goals); });
    ASSERT_TRUE(tuning.met && first != rows.end());
    EXPECT_GT(std::stoi(tuning.best.set.at(0).value), std::stoi(first->set.at(0).value));
}

TEST(Tune, SaysWhatBinds) {
    const auto binds = [](const Lines& overrides, const char* goal, const char* vary = "pool.size=1..30") {
        return tuned(overrides, {goal, "lost<=5%"}, {vary}).bottleneck.value_or(Bottleneck{"nothing"}).code;
    };
    EXPECT_EQ(binds({}, "p99<=200ms"), "work");
    EXPECT_EQ(binds({}, "throughput>=80"), "load");
    EXPECT_EQ(binds({}, "p99<=1s", "pool.size=1..3"), "range");
    EXPECT_EQ(binds({"connections.size=3", "source.0.connection=true"}, "p99<=1s"), "connections");
    EXPECT_EQ(binds({"machine.cores=1", "source.0.cpu=30ms"}, "p99<=1s"), "cores");
    EXPECT_EQ(binds({"source.0.wait=forever"}, "p99<=1s"), "callers");
}

TEST(Tune, APoolThatCannotKeepUpMeetsNoGoalHoweverShortTheRun) {
    for (const char* duration : {"duration=200ms", "duration=2s", "duration=40s"}) {
        for (const char* goal : {"lost<=0.1%", "lost<=90%", "p99<=1h"}) {
            const Tuning tuning =
                tuned({duration, "source.0.rate=55"}, {goal}, {"pool.size=1..20", "pool.queue=0,5000"});
            EXPECT_GE(std::stoi(tuning.best.set.at(0).value), 6) << duration << goal;
        }
    }
}

TEST(Tune, AddsConnectionsOnlyWhereTheyBind) {
    const auto answer = [](const char* size) {
        return tuned({size, "source.0.connection=true"}, {"lost<=1%", "p99<=1s"});
    };
    const Tuning bound = answer("connections.size=3");
    EXPECT_TRUE(bound.met);
    EXPECT_EQ(bound.best.set.back(), (Assignment{"connections.size", "6"}));
    EXPECT_EQ(answer("connections.size=20").best.set.size(), 2);
}

TEST(Tune, WithAGoalForHeadroomTheOthersHoldUnderMoreLoad) {
    const Lines goals{"lost<=0.5%", "p99<=700ms"};
    const Tuning roomy = tuned({}, {goals[0], goals[1], "headroom ≥ 30 %"});
    EXPECT_TRUE(roomy.met);
    EXPECT_GE(roomy.headroom, 0.3);
    EXPECT_EQ(roomy.best.set, tuned({"source.0.rate=65"}, goals).best.set);
    EXPECT_NE(roomy.best.set, tuned({}, goals).best.set);
    for (const char* bad : {"headroom>=30", "headroom<=30%", "headroom>=900%"})
        EXPECT_THROW(parseAims({goals[0], bad}), InputError) << bad;
    EXPECT_THROW(parseAims({"headroom>=30%"}), InputError);
}

TEST(Tune, NeverOffersAPoolThatHangsOnWakingWorkers) {
    const Scenario bursts =
        readScenario(readScenarioText(POOLSCOPE_TESTS "/samples/findings/new-burst-beats-the-wake-up.toml"));
    const Tuning tuning = findSmallest(bursts, parseAims({"lost<=0%", "p99<=110ms"}), {}, {.runs = 1});
    ASSERT_TRUE(tuning.met);
    Scenario offered = Variants(bursts, tuning.axes).at(tuning.best.set);
    offered.nodes.pool(0).settings.workerLag = 100us;
    EXPECT_EQ(runScenario(offered).tally.lost, 0);
}

TEST(Tune, WarnsOfRunsTooShortForTheGoal) {
    EXPECT_THAT(textOf(tuned({}, {"lost<=0.01%"}).doubts), HasSubstr("it takes about 200000"));
    EXPECT_THAT(textOf(tuned({"duration=4s"}, {"p99<=2s"}).doubts), HasSubstr("it takes about 500"));
}

}  // namespace
}  // namespace poolscope::test
