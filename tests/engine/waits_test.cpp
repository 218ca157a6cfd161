#include <cmath>
#include <functional>
#include <random>

#include <gmock/gmock.h>

#include "poolscope/recording/jvm_names.h"
#include "poolscope/recording/stacks.h"
#include "poolscope/recording/turns.h"
#include "poolscope/study/tuning.h"
#include "with_recording.h"

namespace poolscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Four workers serve tasks of 100 ms, which come a quarter faster than that.
class Sampled : public WithRecording {
protected:
    static constexpr std::uint32_t tasks = 200;
    static constexpr std::uint32_t awaitedClass = 7;

    Sampled() {
        file.addPool(1, "web", 4, 1000);
        for (std::uint32_t task = 0; task < tasks; ++task) {
            file.submit(20ms * task, outsider, 1, task + 1);
            const Instant start = 100ms * (task / 4) + 20ms * (task % 4);
            file.run(start, start + 100ms, 101 + task % 4, task + 1);
        }
    }

    /// In each round, one worker computes and the others wait. With no `object`, each waits for its own.
    void sampleThreeIn(JavaState state, const std::string& awaited, std::vector<std::string> frames,
                       std::uint32_t object, std::uint32_t lastRound = 250) {
        const std::uint32_t what = state == JavaState::InSocket ? 5432 : awaitedClass;
        const auto number = static_cast<std::uint32_t>(state);
        file.add({}, Kind::Class, 0, {awaitedClass}, {awaited});
        file.add({}, Kind::Frames, 0, {1}, std::move(frames));
        file.add({}, Kind::Frames, 0, {2}, {"shop.Ledger.flush"});
        for (std::uint32_t round = 5; round < 250; ++round) {
            const Instant at = 20ms * round + 1ms;
            file.add(at, Kind::Round, 0, {20'000});
            file.add(at, Kind::Sample, 101);
            if (round > lastRound) continue;
            for (const std::uint32_t worker : {102, 103, 104})
                file.add(at, Kind::Sample, worker,
                         {number, what, object != 0 ? object : round * 1000 + worker});
            file.add(at, Kind::Stack, 102, {number, what, object, 1});
            if (state == JavaState::Blocked) file.add(at, Kind::HolderStack, 101, {0, what, object, 2});
        }
    }

    /// All four workers are asleep in each round, and began so many more sleeps since the last.
    void sampleAllAsleep(const std::function<std::uint32_t(std::uint32_t round)>& sleepsAgain) {
        constexpr auto asleep = static_cast<std::uint32_t>(JavaState::TimedWaiting);
        file.add({}, Kind::Frames, 0, {1}, {"java.lang.Thread.sleep", "shop.Slots.poll"});
        for (std::uint32_t round = 5; round < 250; ++round) {
            const Instant at = 20ms * round + 1ms;
            file.add(at, Kind::Round, 0, {20'000});
            for (const std::uint32_t worker : {101, 102, 103, 104})
                file.add(at, Kind::Sample, worker, {asleep, 0, 0, sleepsAgain(round)});
            file.add(at, Kind::Stack, 102, {asleep, 0, 0, 1});
        }
    }

    std::vector<std::string_view> codes() {
        std::vector<std::string_view> all;
        for (const Warning& warning : runScenario(scenario()).warnings) all.push_back(warning.code);
        return all;
    }

    Tuning tuned() { return findSafeChange(scenario(), {}, {}, {.runs = 1}); }
};

TEST_F(Sampled, ALockIsNamedWithItsPlaceAndItsHolderAndGetsNoSize) {
    sampleThreeIn(JavaState::Blocked, "shop.Ledger", {"shop.Ledger.post", "shop.Checkout.pay"}, 55);
    const Report report = runScenario(scenario());
    const std::vector<TimeShare> time = report.pools[0].time.value_or(std::vector<TimeShare>{});
    ASSERT_EQ(time.size(), 2);
    EXPECT_EQ(std::tie(time[0].on, time[0].name, time[0].where),
              std::tuple(TimeOn::Lock, "Ledger", "shop.Ledger.post"));
    EXPECT_NEAR(time[0].share, 0.75, 0.01);
    EXPECT_EQ(time[1].on, TimeOn::Cpu);
    ASSERT_THAT(codes(), ElementsAre("lock-bound"));
    EXPECT_THAT(report.warnings[0].message(),
                testing::AllOf(HasSubstr("Ledger.post"), HasSubstr("Ledger.flush")));
    const Tuning tuning = tuned();
    EXPECT_FALSE(tuning.met);
    EXPECT_EQ(tuning.bottleneck.value_or(Bottleneck{}).code, "lock-bound");
    // With work of its own, the scenario asks about another service.
    EXPECT_TRUE(findSafeChange(scenario({"source.0.work=100ms"}), {}, {}, {.runs = 1}).met);
}

TEST_F(Sampled, ALockThatOnlyTheFirstTasksMeetIsNoCause) {
    sampleThreeIn(JavaState::Blocked, "java.lang.Object",
                  {"java.lang.ClassLoader.loadClass", "shop.Checkout.pay"}, 55, 60);
    EXPECT_THAT(codes(), ElementsAre("blind-spot"));
    EXPECT_THAT(tuned().bottleneck.value_or(Bottleneck{}).text.inEnglish(), HasSubstr("only at the start"));
}

TEST_F(WithRecording, AMomentInWhichNoTaskEndedShowsNoHang) {
    file.addPool(1, "web", 2, 10);
    for (std::uint32_t task = 1; task <= 6; ++task) file.submit(50ms * task, outsider, 1, task);
    for (std::uint32_t task = 1; task <= 2; ++task) file.add(50ms * task, Kind::Start, 100 + task, {task});
    const Tuning tuning = findSafeChange(scenario(), {}, {}, {.runs = 1});
    EXPECT_EQ(tuning.bottleneck.value_or(Bottleneck{}).code, "blind-spot");
}

TEST_F(WithRecording, AHandOffWhoseStartWasMissedIsNoLoss) {
    file.addPool(1, "client", 2, 0);
    for (std::uint32_t task = 1; task <= 50; ++task) {
        file.submit(100ms * task, outsider, 1, task);
        if (task != 5) file.run(100ms * task + 1ms, 100ms * task + 50ms, 101, task);
    }
    EXPECT_EQ(runScenario(scenario()).tally.lost, 0);
}

TEST_F(WithRecording, AKeptTaskThatNeverComesBackIsLostOnceThePoolHasTerminated) {
    const auto describePool = [this](Instant at, const char* runState) {
        file.add(at, Kind::Pool, 0, {1, 1, 1, 1},
                 {"java.util.concurrent.ArrayBlockingQueue", "shop.Spill", "0", "0", runState, "", "0", "1"});
    };
    describePool({}, "0");
    file.add({}, Kind::Worker, 101, {1}, {"orders-1"});
    for (std::uint32_t task = 1; task <= 5; ++task) {
        file.add(1ms * task, Kind::Submit, outsider, {1, task});
        if (task > 2) file.add(1ms * task, Kind::Refuse, outsider);
        file.add(1ms * task, Kind::SubmitEnd, outsider);
    }
    file.run(1500us, 1s, 101, 1);
    file.run(1s, 2s, 101, 2);
    file.run(2s, 3s, 101, 4);
    describePool(4s, "4");
    const Tally tally = runScenario(scenario()).tally;
    EXPECT_EQ(std::tuple(tally.served(), tally.total(Fate::Discarded), tally.unfinished()),
              std::tuple(3, 2, 0));
}

TEST_F(WithRecording, APeriodicRunThatThrowsHasFailed) {
    file.add({}, Kind::Pool, 0, {1, 1, 1, 0}, {"", "", "0", "0", "0", "scheduled"});
    file.add({}, Kind::Worker, 101, {1}, {"timer-1"});
    for (int run = 0; run < 3; ++run) file.run(1s * run, 1s * run + 500ms, 101, 77);
    file.add(2400ms, Kind::Fail, 101, {77});
    EXPECT_EQ(runScenario(scenario()).tally.total(Fate::Failed), 1);
}

TEST_F(Sampled, AQueueThatNoAdapterKnowsIsAHiddenLimit) {
    sampleThreeIn(JavaState::Waiting, "java.util.concurrent.locks.AbstractQueuedSynchronizer$ConditionObject",
                  {"jdk.internal.misc.Unsafe.park", "java.util.concurrent.ArrayBlockingQueue.take",
                   "shop.Printers.borrow"},
                  55);
    ASSERT_THAT(codes(), ElementsAre("hidden-limit"));
    EXPECT_THAT(tuned().bottleneck.value_or(Bottleneck{}).text.inEnglish(), HasSubstr("Printers.borrow"));
}

TEST_F(Sampled, SleepingInARateLimiterIsNoWork) {
    sampleThreeIn(JavaState::TimedWaiting, "",
                  {"java.lang.Thread.sleep", "com.google.common.util.concurrent.RateLimiter.acquire",
                   "shop.Partner.call"},
                  0);
    ASSERT_THAT(codes(), ElementsAre("hidden-limit"));
    EXPECT_THAT(tuned().bottleneck.value_or(Bottleneck{}).text.inEnglish(),
                HasSubstr("a permit of RateLimiter, in Partner.call"));
}

TEST_F(Sampled, MoreWorkersThatMostlySleepRestOnThatBeingNoWait) {
    sampleThreeIn(JavaState::TimedWaiting, "", {"java.lang.Thread.sleep", "shop.Slots.poll"}, 0);
    const Tuning tuning = tuned();
    EXPECT_EQ(tuning.restsOn.at(0).code, "sleep-is-no-wait");
    EXPECT_THAT(tuning.restsOn[0].text.inEnglish(), HasSubstr("Slots.poll"));
    EXPECT_THAT(runScenario(scenario()).warnings.at(0).message(), HasSubstr("Slots.poll"));
}

TEST_F(Sampled, TasksThatSleepAgainAndAgainPollAndGetNoSize) {
    sampleAllAsleep([](std::uint32_t /*round*/) { return 2; });
    ASSERT_THAT(codes(), ElementsAre("blind-spot"));
    const Tuning tuning = tuned();
    EXPECT_FALSE(tuning.met);
    EXPECT_THAT(tuning.bottleneck.value_or(Bottleneck{}).text.inEnglish(),
                HasSubstr("in Slots.poll. A task slept about 11 times"));
}

TEST_F(Sampled, TasksOfThreeStepsThatEachSleepStillGetASize) {
    sampleAllAsleep([](std::uint32_t round) { return round % 5 < 2 ? 1 : 0; });
    EXPECT_THAT(codes(), ElementsAre("falling-behind"));
    EXPECT_TRUE(tuned().met);
}

TEST_F(Sampled, MoreWorkersThatComputeRestOnlyOnTheirKeepingTheirSpeed) {
    sampleThreeIn(JavaState::Running, "", {"shop.Prices.add"}, 0);
    EXPECT_EQ(tuned().restsOn.at(0).code, "work-keeps-its-speed");
}

TEST_F(Sampled, WaitsForThreadsThatWereNotRecordedAreABlindSpot) {
    sampleThreeIn(JavaState::Waiting, "java.util.concurrent.CompletableFuture$Signaller", {"shop.Rpc.call"},
                  0);
    EXPECT_THAT(codes(), ElementsAre("blind-spot"));
    EXPECT_FALSE(tuned().headroom);
}

TEST_F(Sampled, MoreWorkersForARemoteServiceRestOnItsHavingRoom) {
    sampleThreeIn(JavaState::InSocket, "", {"org.postgresql.core.PGStream.receive", "shop.Orders.find"}, 0);
    EXPECT_THAT(codes(), ElementsAre(testing::AnyOf("overloaded", "falling-behind")));
    const Tuning tuning = tuned();
    ASSERT_TRUE(tuning.met);
    EXPECT_EQ(tuning.restsOn.at(0).code, "service-has-room");
    EXPECT_THAT(tuning.restsOn[0].text.inEnglish(),
                testing::AllOf(HasSubstr("port 5432"), HasSubstr("serve 3 ")));
}

TEST_F(Sampled, AWarningThatAdvisesMoreForARemoteServiceSaysThatItMustHaveRoom) {
    sampleThreeIn(JavaState::InSocket, "", {"org.postgresql.core.PGStream.receive", "shop.Orders.find"}, 0);
    EXPECT_THAT(runScenario(scenario()).warnings.at(0).message(),
                HasSubstr("(port 5432) has room for more: that was seen to serve 3 "));
}

TEST_F(Sampled, AWarningAboutThePoolsOwnWorkHasNoSuchCondition) {
    sampleThreeIn(JavaState::TimedWaiting, "", {"java.lang.Thread.sleep", "shop.Orders.find"}, 0);
    EXPECT_THAT(runScenario(scenario()).warnings.at(0).message(), testing::Not(HasSubstr("has room")));
}

TEST_F(Sampled, WithoutSamplesTheSizeSaysThatTheWaitsWereNotSeen) {
    const Tuning tuning = tuned();
    ASSERT_TRUE(tuning.met);
    EXPECT_EQ(tuning.restsOn.at(0).code, "waits-not-seen");
}

TEST_F(Sampled, ALibraryThatDoesNotFitIsABlindSpot) {
    file.add({}, Kind::Trouble, 0, {}, {"com.zaxxer.hikari.pool.HikariPool"});
    EXPECT_THAT(codes(), ElementsAre("blind-spot"));
}

/// Each task needs the one permit for 50 ms, and one comes every 40 ms. The agent misses how the first half
/// of them begin to wait.
class AttachedLate : public WithRecording {
protected:
    static constexpr std::uint32_t gate = 55;

    void record(std::uint32_t awaitedAtFirst) {
        constexpr std::uint32_t tasks = 100;
        constexpr auto waiting = static_cast<std::uint32_t>(JavaState::Waiting);
        file.addPool(1, "web", 40, 1000);
        file.add({}, Kind::Connections, 0, {5, 1, unbounded}, {"Gate", "semaphore"});
        file.add({}, Kind::Class, 0, {7}, {"java.util.concurrent.Semaphore$FairSync"});
        for (Instant at = 1ms; at < 5s; at += 20ms) file.add(at, Kind::Round, 0, {20'000});
        for (std::uint32_t task = 0; task < tasks; ++task) {
            const std::uint32_t worker = 101 + task % 40;
            const bool isMissed = task < tasks / 2;
            const Instant start = 40ms * task;
            const Instant lent = 50ms * task;
            file.submit(start, outsider, 1, task + 1);
            file.add(start, Kind::Start, worker, {task + 1});
            file.add(isMissed ? lent : start, Kind::Borrow, worker, {5});
            file.add(lent, Kind::BorrowEnd, worker, {task + 1});
            file.add(lent + 50ms, Kind::Return, worker, {task + 1});
            file.add(lent + 50ms, Kind::End, worker);
            const std::array parked{waiting, 7U, isMissed ? awaitedAtFirst : gate, 0U};
            for (Instant at = start + 1ms; at < lent + 50ms; at += 20ms)
                file.add(at, Kind::Sample, worker, at < lent ? parked : decltype(parked){});
        }
    }

    std::vector<TimeShare> time() {
        return runScenario(scenario()).pools[0].time.value_or(std::vector<TimeShare>{});
    }
};

TEST_F(AttachedLate, WaitsThatOnlySamplesShowBelongToTheirSemaphoreAndAreNoWork) {
    record(gate);
    const std::vector<TimeShare> shares = time();
    ASSERT_EQ(shares.size(), 2);
    EXPECT_EQ(std::tie(shares[0].name, shares[0].isNode), std::tuple("Gate", true));
    EXPECT_NEAR(shares[0].share, 49.5 / 54.5, 0.01);
    EXPECT_THAT(runScenario(scenario()).warnings,
                ElementsAre(testing::Field(&Warning::code, "connection-bound")));
    EXPECT_EQ(whatIf({"semaphore.Gate.size=2"}).response.value_or(LatencySummary{}).max, 50ms);
}

TEST_F(AttachedLate, WaitsForAnotherSemaphoreStayApart) {
    record(gate + 1);
    EXPECT_EQ(time().size(), 3);
    EXPECT_THAT(runScenario(scenario()).warnings,
                ElementsAre(testing::Field(&Warning::code, "hidden-limit")));
}

/// Eight workers are busy from the first moment to the last. Each waits on a socket for all of its task.
class AlwaysFull : public WithRecording {
protected:
    static constexpr std::uint32_t workers = 8;

    /// An answer comes every 30 ms on average, to any one of the workers.
    void record(bool oneAtATime, bool borrows, std::uint32_t waitingForLock = 0) {
        constexpr auto reading = static_cast<std::uint32_t>(JavaState::InSocket);
        constexpr auto blocked = static_cast<std::uint32_t>(JavaState::Blocked);
        file.addPool(1, "web", workers, 1000);
        file.add({}, Kind::Connections, 0, {5, 20, 30'000}, {"db"});
        for (std::uint32_t task = 0; task < 400; ++task)
            file.submit(task < workers ? 0ms : 15ms * (task - workers), outsider, 1, task + 1);
        std::uint32_t begun = 0;
        const auto begin = [&](Instant at, std::uint32_t worker) {
            file.add(at, Kind::Start, worker, {++begun});
            if (borrows) file.add(at, Kind::Borrow, worker, {5});
            if (borrows) file.add(at, Kind::BorrowEnd, worker, {worker});
        };
        for (std::uint32_t worker = 101; worker <= 100 + workers; ++worker) begin({}, worker);
        std::mt19937 bits(1);
        std::exponential_distribution<double> gap(1 / 0.03);
        Instant now = 200ms;
        for (; now < 6s; now += oneAtATime ? 25ms + 1ms * (bits() % 11) : fromSeconds(gap(bits))) {
            const auto worker = static_cast<std::uint32_t>(101 + bits() % workers);
            if (borrows) file.add(now, Kind::Return, worker, {worker});
            file.add(now, Kind::End, worker);
            begin(now, worker);
        }
        for (Instant at = 1ms; at < 6s; at += 20ms) {
            file.add(at, Kind::Round, 0, {20'000});
            for (std::uint32_t index = 0; index < workers; ++index)
                file.add(at, Kind::Sample, 101 + index, {index < waitingForLock ? blocked : reading, 5432});
        }
    }

    Tuning tuned() { return findSafeChange(scenario(), {}, {}, {.runs = 1}); }

    void expectTurns() {
        const std::vector<Warning> warnings = runScenario(scenario()).warnings;
        ASSERT_THAT(warnings, ElementsAre(testing::Field(&Warning::code, "service-bound")));
        EXPECT_THAT(warnings[0].message(), HasSubstr("one at a time"));
        EXPECT_TRUE(tuned().changes.empty());
    }
};

TEST_F(AlwaysFull, ADatabaseThatAnswersOneAtATimeIsTheCauseAndGetsNoSize) {
    record(true, true);
    expectTurns();
}

TEST_F(AlwaysFull, SoIsAServiceThatNoRecordedConnectionLeadsTo) {
    record(true, false);
    expectTurns();
}

TEST_F(AlwaysFull, OneThatAnswersAtRandomMomentsMayHaveRoom) {
    record(false, true);
    EXPECT_EQ(tuned().restsOn.at(0).code, "service-has-room");
}

TEST_F(AlwaysFull, TurnsThatMayBeTakenAtALockAreNotBlamedOnTheService) {
    record(true, true, 3);
    EXPECT_THAT(runScenario(scenario()).warnings, ElementsAre(testing::Field(&Warning::code, "lock-bound")));
}

TEST(TakingTurns, StaysThatDoNotHinderEachOtherShowNone) {
    for (int seed = 0; seed < 300; ++seed) {
        std::mt19937 bits(seed);
        std::lognormal_distribution<double> work(std::log(0.2), 0.01 + 0.15 * (seed % 10));
        const bool isPaced = seed % 3 == 0;
        std::vector<Instant> freeAt(isPaced ? 500 : 1 + seed % 29);
        std::vector<Stay> stays;
        for (int task = 0; task < 100; ++task) {
            Instant& worker = *std::ranges::min_element(freeAt);
            const Instant began = isPaced ? 25ms * task : worker;
            stays.push_back({began, worker = began + fromSeconds(work(bits))});
        }
        EXPECT_FALSE(turnIn(stays)) << seed;
    }
}

TEST(TakingTurns, APacedRoundOfQuickAndSlowRequestsShowsNone) {
    std::vector<Stay> stays(400);
    for (int task = 0; task < std::ssize(stays); ++task)
        stays[task] = {25ms * task, 25ms * task + (task % 2 == 0 ? 100ms : 300ms)};
    EXPECT_FALSE(turnIn(stays));
}

TEST_F(WithRecording, ConsumersThatAlwaysHaveWorkAreABlindSpot) {
    file.addPool(1, "broker", 2, 1000);
    file.addPool(2, "consumers", 2, 1000);
    for (const std::uint32_t consumer : {1, 2}) {
        file.submit(1ms, outsider, 2, consumer);
        file.add(2ms, Kind::Start, 200 + consumer, {consumer});
    }
    for (std::uint32_t round = 1; round < 250; ++round) {
        const Instant at = 20ms * round;
        file.submit(at, outsider, 1, 10 + round);
        file.run(at, at + 2ms, 101, 10 + round);
        file.add(at + 1ms, Kind::Round, 0, {20'000});
        file.add(at + 1ms, Kind::Sample, 201 + round % 2);
        file.add(at + 1ms, Kind::Sample, 202 - round % 2,
                 {static_cast<std::uint32_t>(JavaState::InSocket), 5432});
    }
    const Tuning tuning = findSafeChange(scenario(), {}, {}, {.runs = 1});
    EXPECT_EQ(tuning.bottleneck.value_or(Bottleneck{}).code, "blind-spot");
    EXPECT_FALSE(tuning.headroom);
}

TEST_F(WithRecording, APoolWithRoomDoesNotFallBehindBecauseItsLastRequestsCameInOneBatch) {
    file.addPool(1, "web", 4, 1000);
    for (std::uint32_t task = 0; task < 350; ++task) {
        file.submit(task < 200 ? Instant(20ms * task) : 4s + 10us * task, outsider, 1, task + 1);
        const Instant start = 100ms * (task / 4) + 20ms * (task % 4);
        file.run(start, start + 100ms, 101 + task % 4, task + 1);
    }
    const auto fallsBehind =
        testing::Contains(testing::Field(&Warning::code, testing::AnyOf("overloaded", "falling-behind")));
    EXPECT_THAT(whatIf({"pool.size=3"}).warnings, fallsBehind);
    EXPECT_THAT(whatIf({"pool.size=16"}).warnings, testing::Not(fallsBehind));
}

TEST(Stacks, NameTheServicesOwnMethodAndWhatItWaitsFor) {
    const auto seen = [](JavaState state, const std::string& awaited,
                         const std::vector<std::string>& frames) {
        const StackFacts stack = readStack(frames);
        const Occupation occupation = occupationOf(state, awaited, stack);
        return std::string(nameOf(occupation.on)) + ' ' + occupation.name + ' ' + stack.where;
    };
    using enum JavaState;
    EXPECT_EQ(seen(TimedWaiting, "", {"java.lang.Thread.sleep", "a.B.nap"}), "sleep  a.B.nap");
    EXPECT_EQ(
        seen(Native, "",
             {"sun.nio.ch.Net.poll", "sun.nio.ch.NioSocketImpl.park", "com.mysql.cj.X.read", "a.B.find"}),
        "service a socket a.B.find");
    EXPECT_EQ(
        seen(Waiting, "java.util.concurrent.locks.ReentrantLock$FairSync", {"org.apache.solr.Core.open"}),
        "lock ReentrantLock org.apache.solr.Core.open");
    EXPECT_EQ(seen(TimedWaiting, "java.util.concurrent.SynchronousQueue$TransferQueue",
                   {"com.zaxxer.hikari.util.ConcurrentBag.borrow", "a.B.find"}),
              "connections HikariCP a.B.find");
}

TEST(PoolLabels, DropWhatSaysNothing) {
    const auto labelOf = [](const char* thread) {
        PoolName name;
        name.add(thread, PoolName::Seen::New);
        return name.label();
    };
    EXPECT_EQ(labelOf("opensearch[vm][search][T#3]"), "search");
    EXPECT_EQ(labelOf("http-nio-8080-exec-7"), "http-8080");
    EXPECT_EQ(labelOf("qtp1234567-21"), "jetty");
    EXPECT_EQ(labelOf("orders-3"), "");
}

}  // namespace
}  // namespace poolscope::test
