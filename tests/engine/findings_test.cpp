#include <filesystem>
#include <iterator>
#include <map>
#include <random>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "play.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/study/measure.h"
#include "poolscope/study/remedy_check.h"
#include "random_scenario.h"

namespace poolscope::test {

namespace {

using testing::HasSubstr;

/// Every built-in and sample scenario, by name.
std::map<std::string, std::string> knownScenarios() {
    std::map<std::string, std::string> texts;
    for (const BuiltIn& builtIn : builtIns()) texts[std::string(builtIn.name)] = builtIn.text;
    for (const auto& file : std::filesystem::directory_iterator(POOLSCOPE_TESTS "/samples/findings"))
        texts[file.path().stem()] = readScenarioText(file.path());
    return texts;
}

const Warning* warningIn(const Report& report, std::string_view code) {
    const auto found = std::ranges::find(report.warnings, code, &Warning::code);
    return found == report.warnings.end() ? nullptr : &*found;
}

std::string messageIn(const Report& report, std::string_view code) {
    const Warning* warning = warningIn(report, code);
    return warning != nullptr ? warning->message() : "no " + std::string(code);
}

Report sample(const std::string& name, const Lines& overrides = {}) {
    return runScenario(readScenario(knownScenarios().at(name), {overrides}));
}

/// The words after a comment such as `# warns:`, if the text has it.
std::optional<Lines> listedAfter(const std::string& text, const std::string& label) {
    const std::size_t at = text.find(label);
    if (at == std::string::npos) return std::nullopt;
    std::istringstream line(text.substr(at + label.size(), text.find('\n', at) - at - label.size()));
    return Lines(std::istream_iterator<std::string>(line), {});
}

TEST(Findings, EachSampleGetsWhatItLists) {
    int judged = 0;
    for (const auto& [name, text] : knownScenarios()) {
        const std::optional<Lines> wanted = listedAfter(text, "# warns:");
        if (!wanted) continue;
        SCOPED_TRACE(name);
        ++judged;
        const Report report = runScenario(readScenario(text));
        EXPECT_EQ(report.warnings.empty(), wanted->empty());
        for (const std::string& code : *wanted)
            EXPECT_TRUE(code == "any" || warningIn(report, code) != nullptr) << code;
        for (const std::string& code : listedAfter(text, "# never:").value_or(Lines{}))
            EXPECT_EQ(warningIn(report, code), nullptr) << code;
    }
    EXPECT_GE(judged, 23);
}

TEST(Findings, SayWhatIsParticularToEachCase) {
    EXPECT_THAT(messageIn(sample("new-two-connections-for-a-minute"), "connection-bound"),
                HasSubstr("of the 2 connections"));
    EXPECT_THAT(messageIn(sample("new-cancelled-without-interrupt"), "stuck-worker"),
                HasSubstr("Cancel with an interrupt"));
    EXPECT_THAT(messageIn(sample("new-one-caller-waits"), "too-few-callers"), HasSubstr("Add callers"));
    EXPECT_THAT(messageIn(sample("new-queue-too-long-to-fill"), "slow-to-grow"),
                HasSubstr("stays at 4 until all 5000"));
    EXPECT_THAT(messageIn(sample("new-short-spike"), "load-spike"),
                HasSubstr("For 6s the load needed up to 36 workers"));
    EXPECT_THAT(messageIn(sample("new-workers-never-return"), "hung-workers"), HasSubstr("8 of 8 workers"));
    EXPECT_EQ(sample("new-workers-never-return").warnings.size(), 1);
}

TEST(Findings, ARiseThatLastsToTheEndIsNoBurst) {
    EXPECT_THAT(messageIn(sample("new-short-spike", {"duration=105s"}), "load-spike"),
                HasSubstr("had not eased"));
}

TEST(Findings, AdviseNoSizeWhereNoneWouldHelp) {
    for (const char* name : {"stall-with-timeouts", "work-outlasts-its-callers"}) {
        const Report report = sample(name);
        ASSERT_FALSE(report.warnings.empty());
        for (const Warning& warning : report.warnings)
            EXPECT_FALSE(warning.remedy) << name << ": " << warning.code;
    }
    EXPECT_THAT(messageIn(sample("stall-with-timeouts"), "work-stalls"), HasSubstr("stalled for 25s"));
    EXPECT_THAT(messageIn(sample("stall-with-timeouts",
                                 {"source.0.on_timeout=give-up", "pool.queue=unbounded", "pool.size=100"}),
                          "work-stalls"),
                HasSubstr("Give the work itself a timeout"));
    EXPECT_THAT(messageIn(sample("cores-keep-connections-out"), "overloaded"), HasSubstr("need 4 cores"));
    EXPECT_THAT(messageIn(sample("two-connections-until-timeout"), "deadlock"),
                HasSubstr("lock each other out"));
}

TEST(Findings, EveryRemedyHelpsAndCanBePlayedOnRealThreads) {
    int tried = 0;
    for (const auto& [name, text] : knownScenarios()) {
        const Scenario scenario = readScenario(text);
        const Report before = runScenario(scenario);
        for (const Warning& warning : before.warnings) {
            if (!warning.remedy) continue;
            // An action comes only once, and so may come at a moment when it does nothing. It is then not
            // offered.
            if (warning.remedy->change.action && !remedyHelps(scenario, warning)) continue;
            SCOPED_TRACE(name + ": " + warning.remedy->label.inEnglish());
            ++tried;
            const Report after =
                runScenario(readScenario(writeScenario(withRemedy(scenario, warning.remedy->change))));
            EXPECT_EQ(warningIn(after, "limit-reached"), nullptr);
            EXPECT_LT(after.tally.largest + after.tally.writtenOff, limit::realThreads);

            const auto unserved = [](const Report& report) {
                return report.tally.offered - report.tally.served();
            };
            const bool cured = warningIn(after, warning.code) == nullptr;
            const bool rejectsLess =
                after.tally.total(Fate::Rejected) < before.tally.total(Fate::Rejected) * 9 / 10;

            EXPECT_TRUE(cured || rejectsLess || unserved(after) < unserved(before) * 9 / 10 ||
                        after.tally.served() > before.tally.served() * 11 / 10);
            // Rejecting is advised for what it tells the caller, and says that it costs tasks.
            if (warning.remedy->label.inEnglish() == "Reject instead") continue;
            EXPECT_GE(after.tally.served(), before.tally.served());
        }
    }
    EXPECT_GE(tried, 25);
}

TEST(Findings, NoneAdvisesMoreThreadsThanTheProgramCanRun) {
    const Report report =
        play("duration = '5s'\npool = { core = 8, queue = 5 }\nsource = [{ rate = 500, work = '90s' }]");
    ASSERT_THAT(messageIn(report, "overloaded"), HasSubstr("too many threads"));
    EXPECT_FALSE(warningIn(report, "overloaded")->remedy);
}

TEST(Findings, GiveTheTrueRateAfterTheWorkHasChanged) {
    const Report report = play(R"(
        duration = "60s"
        pool = { core = 10, max = 200, queue = "unbounded", growth = "threads-first" }
        source = [{ rate = 50, work = "20s" }]
        change = [{ at = "55s", work = "5ms" }])");
    EXPECT_THAT(messageIn(report, "overloaded"), testing::StartsWith("50 tasks/s"));
}

TEST(Findings, AgreeOnWhetherWorkersWouldHelp) {
    for (const int workers : {4, 12, 32, 200}) {
        const Scenario scenario = readScenario(
            fmt::format("duration = '1m'\npool = {{ core = {}, queue = 50 }}\nconnections.size = 8\n"
                        "source = [{{ rate = 120, work = '600ms', connection = true }}]",
                        workers));
        const Report report = runScenario(scenario);
        ASSERT_EQ(report.warnings.size(), 1) << workers;
        const Warning& warning = report.warnings.front();
        const Change change = warning.remedy.value_or(Remedy{}).change;
        EXPECT_EQ(warning.message().find("More workers would not help") != std::string::npos,
                  !change.pool.settings.core)
            << workers;
        EXPECT_EQ(runScenario(withRemedy(scenario, change)).tally.lost, 0) << workers;
    }
}

TEST(Findings, AdviseOneProducerToBlock) {
    const Scenario scenario = readScenario(R"(
        duration = "2m"
        pool = { core = 8, queue = 2, policy = "caller-runs" }
        source = [{ rate = 70, work = { distribution = "exponential", mean = "100ms" } }])");
    const Report before = runScenario(scenario);
    ASSERT_THAT(messageIn(before, "caller-held-up"), HasSubstr("policy block"));
    const Report after = runScenario(
        withRemedy(scenario, warningIn(before, "caller-held-up")->remedy.value_or(Remedy{}).change));
    EXPECT_LT(after.tally.backlog * 10, before.tally.backlog);
}

TEST(Findings, ACauseThatRestsOnAGuessSaysSoUntilThatIsSet) {
    const std::string toml =
        "duration = '1m'\nguessed = ['source.rate']\npool = { core = 2, queue = 5 }\nsource = [{ rate = 40, "
        "work = '100ms' }]";
    EXPECT_THAT(messageIn(play(toml), "overloaded"),
                testing::StartsWith("This is a guess, since the load is made up. A load test"));
    EXPECT_THAT(messageIn(play(toml, {"source.0.rate=40"}), "overloaded"),
                testing::StartsWith("40 tasks/s need"));
}

/// A service as people have them: any size, and anything from half idle to swamped.
std::string plausibleService(int seed) {
    std::mt19937 bits(seed);
    const auto pick = [&bits]<class Value>(std::initializer_list<Value> values) {
        return values.begin()[bits() % values.size()];
    };
    const int core = pick({1, 2, 4, 8});
    const double rate = core * 5 * pick({0.5, 0.8, 0.95, 1.05, 1.5, 3.0});
    return fmt::format(
        "seed = {}\nduration = '40s'\nconnections.size = {}\npool = {{ core = {}, max = {}, queue = {}, "
        "policy = '{}' }}\n"
        "source = [{{ {}, work = {}{}{} }}]\n{}",
        seed, pick({2, 50}), core, core * pick({1, 1, 4}), pick({"0", "3", "50", "2000", "'unbounded'"}),
        pick({"abort", "abort", "abort", "discard", "caller-runs", "block", "compensate", "retry"}),
        bits() % 5 == 0 ? std::string("think = '100ms', callers = 30")
                        : fmt::format("rate = {}, callers = {}", rate, pick({1, 100})),
        pick({"'200ms'", "{ distribution = 'exponential', mean = '200ms' }"}),
        pick({"", "", ", connection = true", ", fails = 0.03"}),
        pick({"", "", ", wait = '500ms'", ", wait = '2s', on_timeout = 'give-up', retries = 1"}),
        pick({"", "", "", "change = [{ at = '10s', stall = '8s' }]",
              "change = [{ at = '30s', action = 'shutdown-now' }]"}));
}

/// A service with room to spare, until something happens to it. It may have one pool or two.
std::string troubledService(int seed) {
    std::mt19937 bits(seed);
    const auto pick = [&bits]<class Value>(std::initializer_list<Value> values) {
        return values.begin()[bits() % values.size()];
    };
    const std::string query = fmt::format("work = '50ms', connection = {}", pick({"true", "true", "2"}));
    const bool isSystem = bits() % 3 == 0;
    return fmt::format(
        "seed = {}\nduration = '40s'\nconnections = {{ size = {}{} }}\n"
        "pool = [{{ core = {}, queue = {} }}{}]\nsource = [{{ rate = {}, callers = 200{}, {} }}]\n"
        "change = [{{ at = '{}s', {} }}]",
        seed, pick({4, 10, 60}),
        pick({"", ", max_wait = '1s'", ", max_wait = '5s'", ", when_exhausted = 'fail'"}), pick({5, 50}),
        pick({"0", "20", "'unbounded'"}), isSystem ? ", { name = 'back', core = 30 }" : "", pick({5, 20}),
        pick({"", "", ", wait = '3s'"}),
        isSystem ? "work = '1ms', call = [{ pool = 'back', " + query + " }]" : query, pick({5, 30}),
        pick({"stall = '2s'", "stall = '10s'", "stall = 'forever'", "work = '20s'", "leaks = 0.3",
              "fails = 0.5", "connections = { size = 1 }"}));
}

TEST(Findings, EveryRunThatLosesOrFallsBehindGetsOne) {
    int unwell = 0;
    for (int seed = 1; seed <= 1600; ++seed) {
        const Scenario scenario = seed % 4 == 0   ? randomScenario(seed)
                                  : seed % 4 == 1 ? readScenario(plausibleService(seed))
                                                  : readScenario(troubledService(seed));
        const Row run = measure(scenario, {.runs = 1, .jobs = 1});
        if (run.figures[Metric::Lost].value_or(Estimate{}).mean <= 0.01 && !run.fallsBehind) continue;
        ++unwell;
        // This one speaks of the settings, and would come with no load at all.
        EXPECT_LT(std::ranges::count(run.warnings, "max-unreachable"), std::ssize(run.warnings))
            << writeScenario(scenario);
    }
    EXPECT_GT(unwell, 800);
}

TEST(Findings, NoHealthyRunGetsOne) {
    for (int seed = 1; seed <= 300; ++seed) {
        std::mt19937 bits(seed);
        const int workers = 1 + static_cast<int>(bits() % 16);
        const double busy = 0.1 + static_cast<double>(bits() % 60) / 100;
        constexpr std::array works{"'100ms'", "{ distribution = 'exponential', mean = '100ms' }",
                                   "{ distribution = 'uniform', min = '0s', max = '200ms' }",
                                   "{ distribution = 'lognormal', p50 = '60ms', p99 = '600ms' }"};
        constexpr std::array extras{"", ", connection = true", ", callers = 200, wait = '30s'",
                                    ", fails = 0.0002"};
        const std::string toml = fmt::format(
            "seed = {0}\nduration = '1m'\npool = {{ core = {1}, queue = 300, worker_lag = '{5}us' "
            "}}\nconnections.size = {1}\n"
            "source = [{{ rate = {2}, work = {3}{4} }}]",
            seed, workers, workers * 10 * busy, works.at(seed % 4), extras.at(seed / 4 % 4), seed % 3 * 50);
        const Report report = runScenario(readScenario(toml));
        if (report.tally.lost * 100 > report.tally.submitted) continue;
        EXPECT_TRUE(report.warnings.empty()) << toml << '\n' << report.warnings.front().message();
    }
}

TEST(WorkerLag, ABurstOverflowsASmallQueueWhileWorkersWake) {
    const Report instant = sample("new-burst-beats-the-wake-up");
    EXPECT_EQ(instant.tally.total(Fate::Rejected), 0);
    EXPECT_THAT(messageIn(instant, "wake-up-race"), testing::StartsWith("25 of 40 tasks fit only because"));

    const Report lagging = sample("new-burst-beats-the-wake-up", {"pool.worker_lag=100us"});
    EXPECT_EQ(lagging.tally.total(Fate::Rejected), 25);
    EXPECT_THAT(messageIn(lagging, "wake-up-race"), testing::StartsWith("25 of 40 tasks were refused"));
    EXPECT_TRUE(sample("new-queue-holds-the-burst", {"pool.worker_lag=100us"}).warnings.empty());
}

TEST(WorkerLag, AHandOffDoesNotCountAReturningWorkerAsIdle) {
    const std::string toml =
        "pool = { core = 1, queue = 0 }\nsource = [{ count = 3, every = '0s', work = '10ms', wait = "
        "'forever' }]";
    EXPECT_THAT(livesOf(play(toml)),
                testing::ElementsAre("completed 0-10", "completed 10-20", "completed 20-30"));
    EXPECT_THAT(livesOf(play(toml, {"pool.worker_lag=1ms"})),
                testing::ElementsAre("completed 0-10", "rejected -10", "rejected -10"));
    for (const char* lag : {"pool.worker_lag=0s", "pool.worker_lag=1ms"}) {
        EXPECT_NE(warningIn(play(toml, {lag}), "wake-up-race"), nullptr) << lag;
        EXPECT_TRUE(play(toml, {lag, "pool.max=2"}).warnings.empty()) << lag;
    }
}

TEST(WorkerLag, ATaskKeepsItsSlotUntilItsWorkerHasCome) {
    EXPECT_THAT(livesOf(play(R"(
        pool = { core = 1, queue = 1, prestart = true, worker_lag = "5ms" }
        task = [{ at = "10ms", work = "10ms" }, { at = "14ms", work = "10ms" }, { at = "16ms", work = "10ms" }])")),
                testing::ElementsAre("completed 15-25", "rejected -14", "completed 30-40"));
}

TEST(WorkerLag, AWokenWorkerThatLeavesPassesItsTaskOn) {
    EXPECT_THAT(livesOf(play(R"(
        pool = { core = 2, queue = 5, prestart = true, worker_lag = "5ms" }
        task = [{ at = "10ms", work = "10ms" }]
        change = [{ at = "12ms", core = 1, max = 1 }])")),
                testing::ElementsAre(testing::StartsWith("completed")));
}

TEST(Sources, EachHasItsOwnTotalsAndLatency) {
    const Report report = play(R"(
        pool = { core = 2, queue = 0 }
        source = [{ name = "slow", count = 2, every = "0s", work = "1s" },
                  { name = "quick", start = "500ms", count = 4, every = "200ms", work = "50ms" }])");
    ASSERT_EQ(report.sources.size(), 2);
    EXPECT_EQ(report.sources[0].tally.total(Fate::Completed), 2);
    EXPECT_EQ(report.sources[0].response.value_or(LatencySummary{}).max, 1s);
    EXPECT_EQ(report.sources[1].tally.total(Fate::Rejected), 3);
    EXPECT_EQ(report.sources[1].response.value_or(LatencySummary{}).max, 50ms);
}

TEST(Sources, AddUpToTheWholeRun) {
    for (int seed = 1; seed <= 100; ++seed) {
        Scenario scenario = randomScenario(seed);
        scenario.tasks.clear();
        const Report report = runScenario(scenario);
        Tally sum;
        for (const SourceReport& source : report.sources) {
            sum.lost += source.tally.lost;
            sum.timedOut += source.tally.timedOut;
            std::ranges::transform(sum.fates, source.tally.fates, sum.fates.begin(), std::plus());
        }
        EXPECT_EQ(std::tie(sum.fates, sum.lost, sum.timedOut),
                  std::tie(report.tally.fates, report.tally.lost, report.tally.timedOut))
            << "seed = " << seed;
    }
}

}  // namespace

}  // namespace poolscope::test
