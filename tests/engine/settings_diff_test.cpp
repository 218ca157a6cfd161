#include "poolscope/codegen/settings_diff.h"

#include "play.h"
#include "poolscope/codegen/export.h"
#include "poolscope/scenario/writer.h"

namespace poolscope::test {
namespace {

using testing::HasSubstr;

constexpr const char* serviceWithOrigins = R"(
pool = [{ name = "web", origin = "tomcat", core = 10, max = 50, growth = "threads-first" }, { name = "origin", core = 4 }]
connections = { name = "db", origin = "hikaricp", size = 10, max_wait = "30s" })";

poolscope::Setup serviceAfter(const Lines& overrides) {
    ReadOptions options;
    options.overrides = overrides;
    return finalSetup(readScenario(serviceWithOrigins, options));
}

std::string diffAfter(const Lines& overrides) {
    return codegen::textOf(codegen::diffOf(serviceAfter({}), serviceAfter(overrides)));
}

TEST(SettingsDiff, HasOnlyWhatChanged) {
    EXPECT_THAT(diffAfter({}), HasSubstr("No setting"));
    const std::string diff = diffAfter({"pool.web.max=80"});
    EXPECT_THAT(diff, HasSubstr("- server.tomcat.threads.max=50\n+ server.tomcat.threads.max=80\n"));
    EXPECT_THAT(diff, HasSubstr("+ maxThreads=\"80\"\n"));
    EXPECT_THAT(diff, testing::Not(HasSubstr("min-spare")));
    EXPECT_THAT(diffAfter({"pool.origin.max=9"}), HasSubstr("+ 9, // maximumPoolSize"));
}

TEST(SettingsDiff, SaysWhatTheProductCannotDo) {
    EXPECT_THAT(diffAfter({"pool.web.queue=20"}), HasSubstr("Spring Boot 3.3"));
    EXPECT_THAT(diffAfter({"pool.web.queue=0"}), HasSubstr("cannot be set to queue = 0"));
    EXPECT_THAT(diffAfter({"pool.web.policy=caller-runs"}), HasSubstr("no key for policy = caller-runs"));
    EXPECT_THAT(diffAfter({"connections.db.max_wait=100ms"}), HasSubstr("HikariCP cannot be set"));
}

TEST(Origins, AreSavedButChangeNoSetup) {
    const Scenario saved = readScenario(writeScenario(readScenario(serviceWithOrigins)));
    EXPECT_EQ(saved.nodes.pools.front().origin, PoolOrigin::Tomcat);
    EXPECT_EQ(saved.nodes.resources.front().origin, ConnectionsOrigin::Hikari);
    EXPECT_EQ(serviceAfter({"pool.origin=jetty"}).nodes.pools.front().origin, PoolOrigin::Jetty);
    EXPECT_TRUE(serviceAfter({"pool.origin=jetty"}).nodes == serviceAfter({}).nodes);
    EXPECT_ANY_THROW(readScenario(R"(change = [{ at = "1s", origin = "jdk" }])"));
}

TEST(Origins, ChooseTheKeysOfAFullExport) {
    EXPECT_THAT(codegen::exportPool(serviceAfter({}), codegen::Target::Tomcat),
                HasSubstr(R"(maximumPoolSize="10" connectionTimeout="30000")"));
    const poolscope::Setup lone =
        finalSetup(readScenario(R"(pool = { origin = "spring-boot-tomcat", core = 5 })"));
    EXPECT_THAT(codegen::exportPool(lone, codegen::Target::Spring),
                testing::AllOf(HasSubstr("server.tomcat.threads.max=5"), testing::Not(HasSubstr("@Bean"))));
}

}  // namespace
}  // namespace poolscope::test
