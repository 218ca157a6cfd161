#include "play.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/play/session.h"
#include "random_scenario.h"
#include "stored.h"

namespace poolscope::test {

namespace {

class HeardSession final : public Session {
public:
    void playFor(Span span) {
        const Instant until = live().now + span;
        while (playing() && live().now < until) frame(std::min<Span>(50ms, until - live().now));
    }
    bool heard(News news) const { return std::ranges::count(m_heard, news) > 0; }

private:
    void tell(News news) override { m_heard.push_back(news); }

    std::vector<News> m_heard;
};

Scenario swamped() {
    return readScenario(R"(
        duration = "30s"
        pool = { core = 2, queue = 3 }
        source = [{ name = "web", rate = 10, work = "500ms" }]
        change = [{ at = "12s", queue = 8 }])");
}

TEST(Streams, AStoredOneGivesTheReportOfItsRun) {
    static_assert(std::is_trivially_copyable_v<Event>);
    for (int seed = 1; seed <= 60; ++seed) {
        Scenario scenario = randomScenario(seed);
        scenario.duration = 6s;
        const StoredStream stream = storedStreamOf(scenario);
        Chronicle chronicle(scenario, {.statistics = true});
        chronicle.add({stream.announced, stream.events});

        const Report report = runScenario(scenario);
        ASSERT_EQ(chronicle.statistics().ofRequests().tally.fates, report.tally.fates) << "seed = " << seed;
        ASSERT_EQ(chronicle.statistics().ofRequests().latencies.ofCompleted().responses.summary(),
                  report.response.value_or(LatencySummary{}))
            << "seed = " << seed;
    }
}

TEST(Playback, StepsThroughEachDecisionOfOneInstantAndBackAgain) {
    HeardSession session;
    session.openExactly(readScenario(scenarioText("ten-tasks")), false);
    std::vector<std::pair<TaskId, Admission>> decisions;
    std::vector<Position> places;
    do {
        session.step();
        places.push_back(session.chronicle().shown().position);
        if (const auto& decision = session.snapshot().decision)
            decisions.emplace_back(decision->task, decision->step);
    } while (session.snapshot().now == 0s);
    ASSERT_EQ(decisions.size(), 10);
    for (TaskId task = 0; task < 10; ++task) {
        const Admission step = task == 0   ? Admission::StartCoreWorker
                               : task <= 5 ? Admission::Enqueue
                                           : Admission::AskPolicy;
        EXPECT_EQ(decisions[task], std::pair(task, step));
    }
    for (places.pop_back(); !places.empty(); places.pop_back()) {
        session.stepBack();
        ASSERT_EQ(session.chronicle().shown().position, places.back());
    }
}

TEST(Playback, ABurstUnfoldsOneTaskAtATimeWhileTheClockWaits) {
    HeardSession session;
    session.setOneByOne(true);
    session.openExactly(readScenario(scenarioText("ten-tasks")), true);
    std::set<TaskId> seenAtGate;
    for (int frame = 0; frame < 2000 && session.snapshot().now == 0s; ++frame) {
        seenAtGate.insert(session.snapshot().atGate);
        session.frame(16ms);
    }
    seenAtGate.erase(noTask);
    EXPECT_EQ(seenAtGate.size(), 10);
    EXPECT_GT(session.snapshot().now, 0s);
    EXPECT_EQ(session.snapshot().tally.total(Fate::Rejected), 4);
}

TEST(Playback, AnOverloadIsNeverTakenForAShortQueueWhileThePoolFirstFills) {
    for (int seed = 1; seed <= 12; ++seed) {
        HeardSession session;
        session.openExactly(readScenario(scenarioText("lunch-rush"), {{"seed=" + std::to_string(seed)}}),
                            true);
        for (int look = 0; look < 40; ++look) {
            session.playFor(500ms);
            for (const Warning& warning : session.chronicle().findings())
                ASSERT_EQ(warning.code, "overloaded") << "seed " << seed << ", look " << look;
        }
    }
}

TEST(Streams, AFeedGivesWayInTheMiddleOfOneInstant) {
    const Scenario scenario = readScenario(
        "pool = { core = 1, queue = 1 }\nsource = [{ count = 100_000, every = '0s', work = '1s' }]");
    Chronicle chronicle(scenario, {.statistics = true});
    const std::unique_ptr<Feed> feed = makeScenarioFeed(scenario, Clock::Virtual);
    feed->start(chronicle.sink());

    constexpr Deadline longPast{};
    std::int64_t mostAtOnce = 0;
    for (bool arrived = false; !arrived;) {
        const std::int64_t before = chronicle.statistics().ofRequests().tally.submitted;
        arrived = feed->pacing()->jumpTo(Instant{}, longPast);
        feed->flush(noDeadline);
        mostAtOnce = std::max(mostAtOnce, chronicle.statistics().ofRequests().tally.submitted - before);
    }
    EXPECT_LE(mostAtOnce, 10'000);
    EXPECT_EQ(chronicle.statistics().ofRequests().tally.total(Fate::Rejected), 99'998);
}

TEST(Playback, AStoredStreamCanBePacedAndRewoundButNotSteered) {
    HeardSession session;
    session.open(makeStoredFeed(storedStreamOf(swamped())));
    EXPECT_TRUE(session.canPace());
    EXPECT_FALSE(session.canSteer());
    session.post({.pool = {{.queue = 99}}});
    session.playFor(1min);

    EXPECT_TRUE(session.atEnd());
    EXPECT_EQ(session.snapshot().tally.fates, runScenario(swamped()).tally.fates);
    EXPECT_EQ(session.snapshot().settings().queue, 8);
    session.rewindTo(5s);
    EXPECT_EQ(session.snapshot().settings().queue, 3);
}

TEST(Playback, TheFindingsAreThoseOfTheMomentOnShow) {
    HeardSession session;
    session.openExactly(swamped(), true);
    session.playFor(20s);
    EXPECT_FALSE(session.chronicle().findings().empty());
    session.rewindTo(100ms);
    EXPECT_FALSE(session.playing());
    EXPECT_TRUE(session.chronicle().findings().empty());
    session.returnToLive();
    EXPECT_FALSE(session.chronicle().findings().empty());
}

TEST(Playback, ItStopsAtTheFirstRefusalAndSelectsItsTask) {
    HeardSession session;
    session.setPauseOnFirstRefusal(true);
    session.openExactly(readScenario(scenarioText("ten-tasks")), true);
    session.playFor(5s);
    EXPECT_FALSE(session.playing());
    EXPECT_EQ(session.selection().task, 6);
}

TEST(Playback, WhatWasPostedIsRecordedAndOutlastsARestart) {
    HeardSession session;
    session.openExactly(swamped(), true);
    session.playFor(3s);
    session.post({.pool = {{.core = 6, .max = 6}}});
    session.submit(0, burstSize);
    session.skipTo(30s);
    EXPECT_TRUE(session.heard(News::Edited));
    EXPECT_EQ(runScenario(session.recorded()).tally.fates, session.live().tally.fates);

    session.restart();
    EXPECT_EQ(session.live().settings().core, 6);
    EXPECT_LT(session.live().now, 1s);
}

TEST(Playback, RestartsAndChangesInAnyOrderOnThreads) {
    HeardSession session;
    session.setSpeed(100);
    for (int seed = 1; seed <= 25; ++seed) {
        session.open(randomScenario(seed));
        session.skipTo(200ms);
        session.post(randomChange(seed));
        session.step();
        session.stepBack();
        EXPECT_LE(session.snapshot().now, session.live().now);
        session.restart();
        EXPECT_EQ(session.clock(), Clock::Real);
        EXPECT_FALSE(session.chronicle().rewound());
    }
}

}  // namespace

}  // namespace poolscope::test
