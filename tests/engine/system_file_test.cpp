#include <fmt/format.h>
#include <gmock/gmock.h>

#include "play.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/problem.h"

namespace poolscope::test {

namespace {

constexpr std::string_view shopFile = R"(
pool = [{ name = "tomcat", core = 10, max = 200 }, { name = "orders", core = 16, queue = 50 }]
connections = [{ name = "cache", size = 2 }, { name = "db", size = 10 }]
[[source]]
name = "checkout"
rate = 100
work = "5ms"
[[source.call]]
pool = "orders"
work = "80ms"
connection = "db"
wait = "2s"
call = [{ work = "1ms", connection = { name = "db", count = 2 }, on_failure = "carry-on" }]
[[source.call]]
name = "mail"
pool = "tomcat"
work = "1s"
wait = "none"
[[change]]
at = "20s"
call = "orders"
work = "400ms"
retries = 2
rate = 50
[[change]]
at = "30s"
pool = "orders"
core = 8
connections = { name = "db", size = 3 }
)";

std::string faultIn(std::string_view toml, const Lines& overrides = {}) {
    try {
        readScenario(toml, {overrides});
    } catch (const ScenarioError& error) {
        return fmt::format("{}: {}", error.line, error.what());
    }
    return "no fault";
}

TEST(SystemFile, IsWrittenAsItWasRead) {
    const Scenario scenario = readScenario(shopFile);
    EXPECT_TRUE(isSystem(scenario));
    EXPECT_EQ(readScenario(writeScenario(scenario)), scenario);
    const Scenario unnamedFirst = readScenario("pool = [{}, { name = 'b' }]\nconnections = []");
    EXPECT_EQ(readScenario(writeScenario(unnamedFirst)), unnamedFirst);
    EXPECT_FALSE(isSystem(readScenario("[[pool]]\nname = 'web'")));
}

TEST(SystemFile, AChangeGoesToWhatItNames) {
    const Scenario scenario = readScenario(shopFile);
    Scenario begun = scenario;
    for (const Change& change : scenario.changes) beginWith(begun, change);
    for (const auto& setup : {finalSetup(scenario), initialSetup(begun)}) {
        EXPECT_EQ(setup.nodes.pool(0).settings.core, 10);
        EXPECT_EQ(setup.nodes.pool(1).settings.core, 8);
        EXPECT_EQ(setup.nodes.pool(1).settings.max, 16);
        EXPECT_EQ(setup.nodes.resources[0].settings.size, 2);
        EXPECT_EQ(setup.nodes.resources[1].settings.size, 3);
        const Load& checkout = setup.sources.at(0);
        EXPECT_EQ(checkout.rate, 50);
        EXPECT_EQ(checkout.retries, 0);
        EXPECT_EQ(checkout.traits.work.mean(), 5ms);
        EXPECT_EQ(checkout.calls.at(0).traits.work.mean(), 400ms);
        EXPECT_EQ(checkout.calls.at(0).traits.connectionSet, setup.nodes.poolCount() + 1);
        EXPECT_EQ(checkout.calls.at(0).retries, 2);
        EXPECT_EQ(checkout.calls.at(1).traits.work.mean(), 1s);
    }
}

TEST(SystemFile, AnOverrideGoesByNameOrIndex) {
    const auto setup = initialSetup(readScenario(
        shopFile, {{"pool.orders.size=9", "pool.core=3", "pool.1.queue=7", "connections.db.size=20",
                    "connections.size=4", "source.checkout.call.orders.work=1s",
                    "source.0.call.0.call.step.work=2s", "source.checkout.call.mail.count=3"}}));
    EXPECT_EQ(setup.nodes.pool(0).settings.core, 3);
    EXPECT_EQ(setup.nodes.pool(1).settings, (PoolSettings{.core = 9, .max = 9, .queue = 7}));
    EXPECT_EQ(setup.nodes.resources[0].settings.size, 4);
    EXPECT_EQ(setup.nodes.resources[1].settings.size, 20);
    EXPECT_EQ(setup.sources[0].calls[0].traits.work.mean(), 1s);
    EXPECT_EQ(setup.sources[0].calls[0].calls[0].traits.work.mean(), 2s);
    EXPECT_EQ(setup.sources[0].calls[1].count, 3);
    EXPECT_EQ(initialSetup(readScenario("", {{"pool.pool.size=5"}})).nodes.pool(0).settings.max, 5);
    EXPECT_THAT(faultIn(shopFile, {"pool.stock.size=1"}), testing::HasSubstr("has no pool.stock"));
    EXPECT_THAT(faultIn("[pool]", {"pool.stock.size=1"}), testing::HasSubstr("has no pool.stock"));
}

TEST(SystemFile, ANameMayBeInAnotherCaseUnlessThatIsAmbiguous) {
    EXPECT_EQ(readScenario(shopFile, {{"source.0.call.0.pool=Orders", "source.0.call.0.connection=DB"}}),
              readScenario(shopFile));
    EXPECT_THAT(faultIn(shopFile, {"connections.cache.name=Db", "source.0.call.0.connection=DB"}),
                testing::HasSubstr("no [[connections]] has that name"));
}

TEST(SystemFile, SaysWhatIsWrong) {
    const auto calling = [](const std::string& calls) {
        return "pool.name = 'web'\nconnections = { name = 'db', size = 1 }\n[[source]]\nrate = 1\ncall = " +
               calls;
    };
    const auto nested = [](int depth, const std::string& keys) {
        std::string calls = "[]";
        while (depth-- > 0)
            calls = fmt::format("[{{ pool = 'web', work = '1s', {} call = {} }}]", keys, calls);
        return calls;
    };
    EXPECT_EQ(faultIn(calling(nested(8, "retries = 2,"))), "no fault");
    const std::string change = calling("[{ work = '1s' }]") + "\n[[change]]\nat = '1s'\n";
    for (const auto& [toml, fault] : std::vector<std::pair<std::string, std::string>>{
             {calling(nested(9, "")), "calls may be at most 8 deep"},
             {calling(nested(3, "count = 100,")),
              "5: with source.0.call, one request could make more than 100000"},
             {calling(nested(2, "retries = 1000,")), "could make more than 100000"},
             {calling("'web'"), "cannot name another call, or loop back"},
             {calling("[{ pool = 'wbe', work = '1s' }]"),
              "5: source.0.call.0.pool is \"wbe\", but no pool has that name; the nearest is web"},
             {calling("[{ connection = 'bd', work = '1s' }]"), "no [[connections]] has that name"},
             {calling("[{ count = 2, work = '1s' }]"), "count is only for a call with a pool"},
             {calling("[{ pool = 'web' }]"), "source.0.call.0 needs work or cpu"},
             {change + "call = 'web'", "8: change.0.call is \"web\""},
             {change + "call = 'step'\nwait = '1s'", "only for a call with a pool"},
             {change + "pool = 'x'", "no pool has that name"},
             {change + "connections.name = 'x'", "no [[connections]] has that name"},
             {"[[pool]]\nname = 'a'\n[[pool]]\nname = 'a'", "4: pool.1.name must be a name of its own"},
             {"[[pool]]\nname = 'queue'", "2: pool.name may not be \"queue\""},
             {"[[pool]]\n[[pool]]\nname = 'b'\ncore = 2\nmax = 1", "5: core (2) must not be above max (1)"},
             {"connections = [{ size = 1 }, { name = 'b' }]", "connections.1.size is required"},
         })
        EXPECT_THAT(faultIn(toml), testing::HasSubstr(fault));
}

}  // namespace

}  // namespace poolscope::test
