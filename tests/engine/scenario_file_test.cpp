#include "play.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/problem.h"
#include "poolscope/text/span_text.h"

namespace poolscope::test {
namespace {

using testing::HasSubstr;

std::string refusalOf(std::string_view toml, const Lines& overrides = {}) {
    try {
        readScenario(toml, {overrides, true});
    } catch (const ScenarioError& error) {
        return std::to_string(error.line) + ": " + error.what();
    }
    return "accepted";
}

TEST(Spans, AreReadAsPeopleTypeThem) {
    for (const char* text :
         {"1.5s", " 1.5 S ", "1500ms", "1500000µs", "1500000 us", "1.5sec", "0.025min", "1.5秒"}) {
        EXPECT_EQ(parseSpan(text), 1500ms) << text;
    }
    for (const char* text : {"", "15", "-1s", "1,5s", "s", "1.5 fortnights", "nan s", "inf s"}) {
        EXPECT_EQ(parseSpan(text), std::nullopt) << text;
    }
}

TEST(Spans, AreWrittenExactly) {
    EXPECT_EQ(formatSpan(12345us), "12.345ms");
    EXPECT_EQ(formatSpan(90s), "90s");
    EXPECT_EQ(formatSpan(10min), "10m");
    EXPECT_EQ(parseSpan(formatSpan(limit::span - 1ns)), limit::span - 1ns);
    EXPECT_EQ(parseSpan("20000000.000000001s"), 20'000'000s + 1ns);
    EXPECT_EQ(parseSpan(".15e1s"), 1500ms);
    EXPECT_EQ(parseSpan("9223372036854775807ns"), endless);
}

TEST(ScenarioFile, SpellingsOfKeysAndValuesMeanTheSame) {
    const Scenario clean = readScenario(R"(
        pool = { core = 2, keep_alive = "5s", policy = "caller-runs", growth = "threads-first", prestart = true }
        source = [{ rate = 3, work = "1s" }])");
    const Scenario typed = readScenario(
        "\xEF\xBB\xBF[Pool]\r\nCORE = \"2\"\r\nkeepAlive = '5 SEC'\r\n\r\nPolicy = "
        "'ThreadPoolExecutor.CallerRunsPolicy'\r\n"
        "growth = 'Threads First'\r\nprestart = 'TRUE'\r\n[source]\r\nrate = 3.0\r\nwork = '1000 ms'");
    EXPECT_TRUE(typed == clean);
}

TEST(ScenarioFile, MaxFollowsCoreUnlessItIsGiven) {
    EXPECT_EQ(initialSetup(readScenario("pool.core = 7")).nodes.pool(0).settings.max, 7);
    EXPECT_EQ(initialSetup(readScenario("pool.core = 0")).nodes.pool(0).settings.max, 1);
}

TEST(ScenarioFile, AnErrorGivesItsLineAndCause) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"[pool]\n\npolcy = 'abort'", "3: unknown key pool.polcy; the nearest known key is policy"},
        {"[pool]\ncorePoolSize = 3", "2: unknown key pool.corePoolSize; the nearest known key is core"},
        {"core = 3", "1: unknown key core; core belongs under [pool]"},
        {"[pool]\ncore = 1\nCore = 2", "is given twice"},
        {"[pool]\nkeep_alive = 60", "2: pool.keep_alive needs a unit"},
        {"[pool]\ncore = 4\nmax = 2", "3: core (4) must not be above max (2)"},
        {"[pool]\ncore = 100001", "2: pool.core must be a whole number from 0 to 100000"},
        {"[pool]\nqueue = 1.5", "2: pool.queue must be a whole number"},
        {"[pool]\npolicy = 'drop'", "2: pool.policy must be one of: abort, discard"},
        {"[pool]\npolicy = []", "must name at least one policy"},
        {"[pool]\npolicy = { kind = 'abort', timeout = '1s' }", "2: unknown key pool.policy.timeout"},
        {"[pool]\npolicy = { timeout = '1s' }", "2: pool.policy.kind is required"},
        {"[pool]\nkeep_alive = '0s'\nallow_core_timeout = true",
         "2: pool.keep_alive leaves allow_core_timeout on"},
        {"[pool]\nkeep_alive = 60s", "2: spans and names go in straight quotes"},
        {"[[source]]\ntrace = \"C:\\Users\\load.jtl\"", "2: spans and names go in straight quotes"},
        {"[[source]]\ntrace = \"C:\\temp\\requests.jtl\"", "2: spans and names go in straight quotes"},
        {"[pool]\npolicy = abort", "2: spans and names go in straight quotes"},
        {"[pool]\npolicy = “abort”", "2: spans and names go in straight quotes"},
        {"[pool]\npolicy = 'retry, discard'", "2: pool.policy must be one name, or a chain"},
        {"[pool]\nduration = '1s'", "duration belongs at the top of the file"},
        {"[pool]\nrejectedExecutionHandler = 'abort'", "the nearest known key is policy"},
        {"format = 2\nnovelty = 1", "1: this file has format 2"},
        {"[pool\n", "1: this is not valid TOML"},
        {"name = '\xd6\xd0\xce\xc4'", "not UTF-8"},
        {"[[task]]\nwork = '1s'", "1: task.0.at is required"},
        {"[[task]]\nat = '1s'", "1: task.0 needs work or cpu"},
        {"[[task]]\nat = '1s'\nwork = '1s'\nconnection = true",
         "4: task.0.connection needs a [connections] table"},
        {"[[source]]\nwork = '1s'", "1: source.0 needs exactly one of"},
        {"[[source]]\nevery = '0s'\nwork = '1s'", "2: source.0.every is zero"},
        {"[[source]]\nrate = nan\nwork = '1s'", "2: source.0.rate must be a number"},
        {"[[source]]\nrate = 1\nwork = '1s'", "1: source.0 never ends"},
        {"[[source]]\ntrace = 'a.csv'", "a.csv cannot be read: No such file"},
        {"[[source]]\nrate = 1\nwork = { distribution = 'uniform', min = '2s', max = '1s' }",
         "max must not be below min"},
        {"[[change]]\nat = '2s'\ncore = 3\n[[change]]\nat = '1s'\nmax = 2",
         "3: core (3) must not be above max (2): see change.0.core"},
        {"[[change]]\nat = '1s'\nrate = 3", "3: change.0.rate would do nothing"},
        {"[[change]]\nat = '1s'\nsource = '%1'", "3: change.0.source is \"%1\", but no source has that name"},
        {"[connections]\nmax_wait = '1s'", "1: connections.size is required"},
    };
    for (const auto& [toml, message] : cases) EXPECT_THAT(refusalOf(toml), HasSubstr(message)) << toml;
}

TEST(ScenarioFile, AVeryDeepKeyIsRefusedButDotsInTextAreNot) {
    std::string key;
    for (int part = 0; part < 100'000; ++part) key += "a.";
    EXPECT_THAT(refusalOf("name = '''it''''\n" + key + "a = 1"), HasSubstr("2: a key has more than"));
    EXPECT_EQ(refusalOf("name = \"\\\"" + key + "\" # " + key), "accepted");
}

TEST(ScenarioFile, OverridesAreTomlOrElseText) {
    constexpr std::string_view toml = R"(source = [{ name = "web", every = "1s", count = 1, work = "1s" }])";
    const Scenario scenario =
        readScenario(toml, {{"pool.policy=discard", "source.0.rate=50", "source.web.work=2 s", "name=a=b"}});
    EXPECT_EQ(initialSetup(scenario).nodes.pool(0).policies[0].kind, PolicyKind::Discard);
    EXPECT_EQ(initialSetup(scenario).sources[0].pace, Pace::Rate);
    EXPECT_EQ(scenario.sources[0].load.task.work, Distribution::fixed(2s));
    EXPECT_EQ(scenario.name, "a=b");
    EXPECT_THAT(refusalOf(toml, {"source.1.rate=5"}), HasSubstr("the scenario has no source.1"));
    EXPECT_THAT(refusalOf(toml, {"pool.core"}), HasSubstr("must be KEY=VALUE"));
    EXPECT_THAT(refusalOf(toml, {"name=\xb2\xe2"}), HasSubstr("the value of name is not UTF-8"));
    EXPECT_THAT(refusalOf(toml, {"pool.core=x"}), HasSubstr("0: pool.core must be a whole number"));
}

TEST(ScenarioFile, UsersTextSurvivesSaving) {
    const Scenario scenario{.name = "线程池 \"a\" 'b' \\ <i>", .description = "one\ntwo\t\x01"};
    EXPECT_TRUE(readScenario(writeScenario(scenario)) == scenario);
}

TEST(BuiltIns, AllEndAndHaveAName) {
    for (const BuiltIn& builtIn : builtIns()) {
        const Report report = runScenario(readScenario(builtIn.text, {.mustEnd = true}));
        EXPECT_GT(report.tally.submitted, 0) << builtIn.name;
        EXPECT_FALSE(report.name.empty()) << builtIn.name;
    }
}

TEST(BuiltIns, TheFirstShowsEveryStepWithinTenSeconds) {
    const Report report = play(builtIns().front().text, {"duration=8s"});
    EXPECT_EQ(report.tally.largest, 6);
    EXPECT_GE(report.tally.total(Fate::Rejected), 2);
}

}  // namespace
}  // namespace poolscope::test
