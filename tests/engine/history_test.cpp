#include "poolscope/analysis/history.h"

#include <fmt/ranges.h>

#include "play.h"
#include "poolscope/analysis/chronicle.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "random_scenario.h"

namespace poolscope::test {
namespace {

/// Everything of a moment that a view reads.
std::string describe(const Moment& moment) {
    const Snapshot& snapshot = moment.snapshot;
    std::string text =
        fmt::format("{} {} {} {} {} {} {}|", snapshot.now.count(), fmt::join(snapshot.tally.fates, ","),
                    snapshot.tally.backlog, snapshot.settings().max, fmt::join(snapshot.deferred, ","),
                    fmt::join(snapshot.cancelledInQueue, ","), snapshot.resourceWaiters);
    for (const QueuedTask& queued : snapshot.queue.inOrder()) text += fmt::format("q{} ", queued.task);
    for (const ConnectionState& connection : snapshot.connections)
        text += fmt::format("c{}{} ", connection.holder, connection.leaked);
    for (const auto& [id, thread] : snapshot.threads) {
        text += fmt::format("t{} {} {} {} ", id, thread.seat, thread.pauseUntil.count(),
                            thread.waiting ? thread.waiting->task : noTask);
        for (const Activity& activity : thread.activities)
            text += fmt::format("a{} {} ", activity.task, activity.progress(snapshot.now));
    }
    for (const Measure measure : {Measure::Offered, Measure::Queued, Measure::ResponseP99}) {
        for (const TrendPoint& point : moment.trend.series(measure, 4s, 300))
            text += fmt::format("{} ", point.value.value_or(-1));
    }
    return text + fmt::format("{}", moment.trend.headline().lostShare);
}

class Recording {
public:
    explicit Recording(const Scenario& scenario, std::size_t mostEvents = 4'000'000)
        : chronicle(scenario, {.moments = true, .eventsToRewind = mostEvents, .lanes = true}),
          m_run(m_runtime, scenario, chronicle.sink(), Delivery::AlsoWhenFull) {}

    void playTo(Instant instant) {
        m_runtime.advanceTo(instant);
        chronicle.advanceTo(m_run.flush());
    }

    Chronicle chronicle;
    const History& history = chronicle.history();

private:
    VirtualRuntime m_runtime;
    Run m_run;
};

TEST(History, ARewoundMomentEqualsTheOneShownLive) {
    for (int seed = 1; seed <= 20; ++seed) {
        Scenario scenario = randomScenario(seed);
        // So that it spans several checkpoints.
        scenario.sources.push_back({.load = {.rate = 900, .task = {.work = Distribution::fixed(3ms)}}});
        Recording recording(scenario);
        std::map<Instant, std::string> shown;
        for (Instant now{}; now <= 8s; now += 350ms) {
            recording.playTo(now);
            shown[now] = describe(recording.history.live());
        }
        for (const auto& [now, text] : shown)
            ASSERT_EQ(describe(recording.history.at(now)), text) << "seed = " << seed;
    }
}

TEST(History, ForgetsTheOldestAndSaysHowFarItReaches) {
    Recording recording(readScenario("source = [{ every = '1ms', work = '100us' }]"), 100'000);
    recording.playTo(60s);
    const Instant reach = recording.history.reach();
    EXPECT_GT(reach, 45s);
    EXPECT_LT(reach, 55s);
    EXPECT_EQ(recording.history.at(0s).snapshot.now, reach);
    EXPECT_EQ(recording.history.at(58s).snapshot.tally.submitted, 58'001);
}

TEST(History, StepsBetweenEventsAndRefusals) {
    Recording recording(readScenario(scenarioText("ten-tasks"), {{"pool.policy=caller-runs"}}));
    recording.playTo(9s);
    const History& history = recording.history;
    const auto mainOf = [&](Instant from, Direction direction, const EventTest& test = {}) {
        return history.nextStep(history.at(from).position, direction, test)
            .value_or(Step{{.at = endless}})
            .main;
    };
    const EventTest refusal = [](const Event& event) {
        const auto* decided = std::get_if<event::Decided>(&event.what);
        return decided != nullptr && decided->step == Admission::AskPolicy;
    };
    EXPECT_EQ(mainOf(2500ms, Direction::Back).at, 2s);
    EXPECT_EQ(mainOf(2s, Direction::Forward).at, 3s);
    EXPECT_EQ(mainOf(8s, Direction::Forward).at, endless);
    EXPECT_EQ(taskOf(mainOf(0s, Direction::Forward, refusal)), 8);
    EXPECT_EQ(taskOf(mainOf(500ms, Direction::Back, refusal)), 6);
}

TEST(Lanes, ShowRunningWaitingStuckAndIdle) {
    Recording recording(
        readScenario("task = [{ at = '1s', work = '3s', wait = '1s', interruptible = false }]"));
    recording.playTo(5s);
    const auto barsOf = [&](const LaneKey& key) {
        std::vector<std::pair<Instant, LaneState>> bars;
        for (const LaneBar& bar : recording.chronicle.lanes().lanes().at(key))
            bars.emplace_back(bar.from, bar.state);
        return bars;
    };
    using enum LaneState;
    using Bars = std::vector<std::pair<Instant, LaneState>>;
    EXPECT_EQ(barsOf({Runner::Worker}), (Bars{{1s, Running}, {2s, Stuck}, {4s, Idle}}));
    EXPECT_EQ(barsOf({Runner::Caller}), (Bars{{0s, Idle}, {1s, Waiting}, {2s, Idle}}));
}

TEST(Snapshot, ANewWorkerHasItsTaskBeforeItsThreadGetsGoing) {
    Snapshot snapshot;
    const Catalogue catalogue;
    snapshot.add({0s, event::Decided{.task = 0, .step = Admission::StartCoreWorker}}, catalogue);
    snapshot.add({0s, event::WorkerStarted{7}}, catalogue);
    snapshot.add({0s, event::WorkerStarted{8}}, catalogue);
    EXPECT_EQ(snapshot.thread(7)->firstTask, 0);
    EXPECT_EQ(snapshot.thread(8)->firstTask, noTask);
    snapshot.add({0s, event::Started{.task = 0, .thread = 7, .runner = Runner::Worker}}, catalogue);
    EXPECT_EQ(snapshot.thread(7)->firstTask, noTask);
}

}  // namespace
}  // namespace poolscope::test
