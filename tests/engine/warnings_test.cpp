#include <utility>

#include <fmt/format.h>

#include "play.h"
#include "poolscope/analysis/chronicle.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/scenario/edits.h"

namespace poolscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Lines codesOf(const std::vector<Warning>& warnings) {
    Lines codes;
    for (const Warning& warning : warnings) codes.emplace_back(warning.code);
    std::ranges::sort(codes);
    return codes;
}

Lines codesOf(const Scenario& scenario) {
    return codesOf(runScenario(scenario).warnings);
}

struct Incident {
    const char* code;
    const char* toml;  // {0} workers, {1} ms of work; the rate {2} half fills them, and {3} is too much
    Lines others;      // that may come with it
};

const std::vector<Incident> incidents{
    {"overloaded",
     "duration = '20m'\npool = {{ core = {0}, queue = 20 }}\nsource = [{{ rate = {3}, work = '{1}ms' }}]"},
    {"burst-rejections",
     "duration = '1h'\npool = {{ core = {0}, queue = 0 }}\nsource = [{{ rate = {2}, work = '{1}ms' }}]"},
    {"max-unreachable",
     "duration = '5m'\npool = {{ core = {0}, max = 99 }}\nsource = [{{ rate = {2}, work = '{1}ms' }}]"},
    {"stuck-worker",
     "duration = '70s'\npool = {{ core = {0}, queue = 0 }}\nsource = [{{ every = '3s', work = '10m', "
     "interruptible = false, wait = '{1}ms' }}]",
     {"overloaded"}},
    {"deadlock",
     "pool.core = {0}\nsource = [{{ count = {0}, every = '1ms', work = '{1}ms', children = 2 }}]"},
    {"deadlock",
     "pool.core = 50\nconnections.size = {0}\nsource = [{{ count = 50, every = '1ms', work = '{1}ms', "
     "connection = 2 }}]"},
    {"connection-bound",
     "duration = '5m'\npool = {{ core = 200, queue = 100 }}\nconnections.size = {0}\nsource = [{{ rate = "
     "{3}, work = '{1}ms', connection = true }}]"},
    {"caller-held-up",
     "duration = '10m'\npool = {{ core = {0}, queue = 4, policy = 'caller-runs' }}\nsource = [{{ rate = {3}, "
     "work = '{1}ms' }}]",
     {"overloaded"}},
    {"caller-held-up",
     "duration = '10m'\npool = {{ core = {0}, queue = 4, policy = 'block' }}\nsource = [{{ rate = {3}, work "
     "= '{1}ms' }}]",
     {"overloaded"}},
    {"silent-loss",
     "pool = {{ core = {0}, queue = 2, policy = 'discard-oldest' }}\nsource = [{{ count = 30, every = '0s', "
     "work = '{1}ms' }}]",
     {"burst-rejections"}},
    {"caller-hangs",
     "pool = {{ core = {0}, queue = 0, policy = 'discard' }}\nsource = [{{ count = 30, callers = 30, every = "
     "'1ms', work = '{1}ms', wait = 'forever' }}]",
     {"silent-loss"}},
    {"cancelled-hold-slots",
     "pool = {{ core = 1, queue = {0} }}\ntask = [{{ at = '0s', work = '1m' }}]\nsource = [{{ count = 12, "
     "every = '3s', work = '1ms', wait = '{1}ms' }}]"},
    {"after-shutdown",
     "pool.core = {0}\nsource = [{{ count = 9, every = '1s', work = '{1}ms' }}]\nchange = [{{ at = '5s', "
     "action = 'shutdown' }}]"},
    {"discard-oldest-hand-off",
     "pool = {{ core = {0}, queue = 0, policy = 'discard-oldest' }}\nsource = [{{ count = 30, every = '0s', "
     "work = '{1}ms' }}]"},
    {"retry-storm",
     "duration = '10m'\npool = {{ core = {0} }}\nconnections.size = {0}\nchange = [{{ at = '1m', stall = "
     "'40s' }}]\n"
     "source = [{{ rate = {2}, callers = 5000, work = '{1}ms', connection = true, wait = '3s', on_timeout = "
     "'give-up', retries = 3 }}]"},
};

Scenario instanceOf(const Incident& incident, int workers, int milliseconds) {
    const double capacity = workers * 1000.0 / milliseconds;
    return readScenario(
        fmt::format(fmt::runtime(incident.toml), workers, milliseconds, capacity / 2, capacity * 1.4));
}

TEST(Warnings, EachIncidentGetsItsOwnAtAnySize) {
    for (const Incident& incident : incidents) {
        for (const auto& [workers, milliseconds] : {std::pair(2, 100), {5, 250}, {10, 900}}) {
            SCOPED_TRACE(fmt::format("{} with {} workers", incident.code, workers));
            Lines codes = codesOf(instanceOf(incident, workers, milliseconds));
            std::erase_if(codes, [&](const std::string& code) {
                return std::ranges::count(incident.others, code) > 0;
            });
            EXPECT_THAT(codes, ElementsAre(incident.code));
        }
    }
}

TEST(Warnings, ASuggestedChangeRemovesItsCause) {
    for (const Incident& incident : incidents) {
        Scenario scenario = instanceOf(incident, 5, 250);
        const std::vector<Warning> warnings = runScenario(scenario).warnings;
        const auto warning = std::ranges::find(warnings, incident.code, &Warning::code);
        ASSERT_NE(warning, warnings.end()) << incident.code;
        const std::optional<Remedy>& remedy = warning->remedy;
        // A purge helps only once, and a replaced worker is still stuck.
        if (!remedy || remedy->change.action || warning->code == "stuck-worker") continue;
        beginWith(scenario, remedy->change);
        EXPECT_THAT(codesOf(scenario), Not(Contains(incident.code)));
    }
}

TEST(Warnings, AMessageHasTheRunsOwnNumbers) {
    const Report report = play(
        "duration = '100s'\npool = { core = 6, queue = 5 }\nsource = [{ every = '100ms', start = '5ms', "
        "work = '800ms' }]");
    ASSERT_EQ(report.warnings.size(), 1);
    EXPECT_THAT(report.warnings[0].message(),
                testing::StartsWith("10 tasks/s need 8 workers, and the pool can use 6."));
}

TEST(Warnings, TenBadMinutesInAnHourAreFound) {
    const Scenario scenario = readScenario(R"(
        duration = "1h"
        pool = { core = 4, queue = 50 }
        source = [{ rate = 4, work = "100ms" }]
        change = [{ at = "20m", rate = 80 }, { at = "30m", rate = 4 }])");
    EXPECT_THAT(codesOf(scenario), ElementsAre("overloaded"));
}

/// The live findings at the end, and how often the list changed.
std::pair<Lines, int> liveFindingsOf(const Scenario& scenario) {
    Chronicle chronicle(scenario, {.moments = true, .findings = true});
    VirtualRuntime runtime;
    Run run(runtime, scenario, chronicle.sink(), Delivery::AlsoWhenFull);
    Lines shown;
    int changes = 0;
    for (Instant now{}; now <= scenario.duration; now += 250ms) {
        runtime.advanceTo(now);
        chronicle.advanceTo(run.flush());
        const Lines codes = codesOf(chronicle.findings());
        changes += codes != std::exchange(shown, codes) ? 1 : 0;
    }
    return {shown, changes};
}

TEST(Warnings, HealthyPoolsGetNoneWhateverTheSeed) {
    const std::array healthy{
        "pool = { core = 8, queue = 200 }\nsource = [{ rate = 60, work = { distribution = 'exponential', "
        "mean = '100ms' } }]",
        "source = [{ rate = 0.9, work = { distribution = 'lognormal', p50 = '600ms', p99 = '4s' } }]",
        "pool.core = 2\nsource = [{ think = '10ms', callers = 20, work = '50ms' }]",
        "pool.core = 2\nsource = [{ every = '50ms', work = '100ms' }]",
        "pool = { core = 9, queue = 99, policy = 'discard' }\nconnections.size = 6\n"
        "source = [{ rate = 20, callers = 20, work = '100ms', connection = true, wait = '5s', retries = 2 }]",
        "pool.core = 30\nmachine.cores = 2\nsource = [{ rate = 10, cpu = '100ms', work = '50ms', children = "
        "2 }]",
    };
    for (const char* toml : healthy) {
        for (int seed = 1; seed <= 40; ++seed) {
            const Scenario scenario = readScenario(toml, {{"duration=2m", fmt::format("seed={}", seed)}});
            ASSERT_THAT(codesOf(scenario), IsEmpty()) << toml << ", seed = " << seed;
            ASSERT_EQ(liveFindingsOf(scenario).second, 0) << toml << ", seed = " << seed;
        }
    }
}

TEST(Warnings, ALiveOneComesOnceAndGoesOnce) {
    for (int seed = 1; seed <= 20; ++seed) {
        const Scenario scenario = readScenario(R"(
            duration = "2m"
            pool.core = 4
            source = [{ rate = 60, work = { distribution = "exponential", mean = "100ms" } }]
            change = [{ at = "1m", core = 12, max = 12 }])",
                                               {{fmt::format("seed={}", seed)}});
        EXPECT_EQ(liveFindingsOf(scenario), std::pair(Lines{}, 2)) << "seed = " << seed;
    }
}

}  // namespace
}  // namespace poolscope::test
