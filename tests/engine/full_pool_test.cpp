#include <algorithm>
#include <functional>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "poolscope/recording/closed_loop.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/recording/stacks.h"
#include "poolscope/recording/turns.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/study/check_parts.h"
#include "poolscope/study/tuning.h"
#include "with_recording.h"

// A pool that is full throughout looks the same for many causes. These tests are of what tells them apart.

namespace poolscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

/// Returns a span that is within 30 % of `mean`.
Span near(Span mean, std::mt19937& bits) {
    return mean * static_cast<int>(700 + bits() % 601) / 1000;
}

class FullPool : public WithRecording {
protected:
    static constexpr Instant length = 15s;
    using Work = std::function<Instant(Instant began)>;

    /// Serves tasks that come every 33 ms, or from so many clients that each wait for their answer.
    void serve(std::uint32_t workers, const Work& endOf, int clients = 0) {
        file.addPool(1, "web", workers, 10'000);
        std::multiset<Instant> due;
        for (Instant at = 1ms; clients > 0 ? std::ssize(due) < clients : at < length; at += 33ms)
            due.insert(at);
        std::vector<Instant> freeAt(workers);
        for (std::uint32_t task = 1; !due.empty() && *due.begin() < length; ++task) {
            const Instant at = due.extract(due.begin()).value();
            file.submit(at, outsider, 1, task);
            const auto worker = std::ranges::min_element(freeAt);
            const Instant began = std::max(at, *worker);
            *worker = endOf(began);
            const auto thread = static_cast<std::uint32_t>(101 + (worker - freeAt.begin()));
            if (began < length) file.add(began, Kind::Start, thread, {task});
            if (*worker < length) file.add(*worker, Kind::End, thread);
            if (clients > 0) due.insert(*worker + 200us);
        }
    }

    /// The workers sleep, except that the first waits for a lock in one round of `lockedOneIn`.
    void sample(std::uint32_t workers, int lockedOneIn = 0) {
        constexpr auto asleep = static_cast<std::uint32_t>(JavaState::TimedWaiting);
        constexpr auto blocked = static_cast<std::uint32_t>(JavaState::Blocked);
        file.add({}, Kind::Class, 0, {7}, {"shop.Ledger"});
        for (int round = 20; 20ms * round < length; ++round) {
            const Instant at = 20ms * round;
            file.add(at, Kind::Round, 0, {20'000});
            const bool isLocked = lockedOneIn > 0 && round % lockedOneIn == 0;
            if (isLocked) file.add(at, Kind::Sample, 101, {blocked, 7, 55});
            for (std::uint32_t worker = isLocked ? 1 : 0; worker < workers; ++worker)
                file.add(at, Kind::Sample, 101 + worker, {asleep});
        }
    }

    Work workOf(Span mean) {
        return [this, mean](Instant began) { return began + near(mean, m_bits); };
    }

    /// Each task sleeps until its turn, which comes every 50 ms, and then works for about 30 ms.
    Work limitedToRate() {
        return [this, turn = Instant{}](Instant began) mutable {
            turn = std::max(turn + 50ms, began);
            return turn + near(30ms, m_bits);
        };
    }

    Tuning tuned(const std::vector<std::string>& goals = {}) {
        return findSafeChange(scenario(), parseAims(goals), {}, {.runs = 1});
    }
    Bottleneck obstacle(const std::vector<std::string>& goals = {}) {
        return tuned(goals).bottleneck.value_or(Bottleneck{});
    }

    /// Returns the scenario so far, and begins another recording.
    Scenario beginAnother(const std::vector<std::string>& overrides) {
        Scenario earlier = scenario(overrides);
        startAfresh();
        return earlier;
    }
    Check checkAgainstThis(const Scenario& predicted) {
        const Scenario later = scenario();
        return check(predicted, {}, &recordingIn(later)->traces.front());
    }

private:
    std::mt19937 m_bits{1};
};

TEST_F(FullPool, ClientsOfAServerThatTheAgentDoesNotKnowAreAClosedLoop) {
    serve(4, workOf(200ms), 12);
    EXPECT_EQ(scenario().sources[0].trace.value_or(TraceKeys{}).clients, 12);
    EXPECT_THAT(tuned({"p99<=350ms"}).changes, ElementsAre(Field(&SettingChange::to, "12")));
}

TEST_F(FullPool, ClientsThatQueueGetAWorkerEachWithoutAGoal) {
    serve(4, workOf(200ms), 12);
    EXPECT_THAT(tuned().changes, ElementsAre(Field(&SettingChange::to, "12")));
}

TEST_F(FullPool, ClientsThatHaveAWorkerEachNeedNoChange) {
    serve(12, workOf(200ms), 12);
    const Tuning tuning = tuned();
    EXPECT_TRUE(tuning.met);
    EXPECT_THAT(tuning.changes, testing::IsEmpty());
}

TEST_F(FullPool, WorkersThatStayInStepKeepToARateAndGetNoSize) {
    serve(4, limitedToRate());
    sample(4);
    const Bottleneck limit = obstacle();
    EXPECT_EQ(limit.code, "hidden-limit");
    EXPECT_THAT(limit.text.inEnglish(), HasSubstr("one every 50"));
}

TEST_F(FullPool, WorkersThatDriftApartGetASizeWithItsCondition) {
    serve(4, workOf(200ms));
    sample(4);
    const Tuning tuning = tuned();
    ASSERT_TRUE(tuning.met);
    EXPECT_THAT(tuning.restsOn.at(0).text.inEnglish(), HasSubstr("take no longer when"));
}

TEST_F(FullPool, ASlightWaitForALockThatTheWholeLoadWouldFillGetsNoSize) {
    serve(4, workOf(300ms));
    sample(4, 6);
    EXPECT_THAT(obstacle().text.inEnglish(), HasSubstr("4 % of their time waiting for the lock Ledger"));
    EXPECT_THAT(whatIf({"pool.size=12"}).notes.at(0).inEnglish(), HasSubstr("Do not rely"));
}

TEST_F(FullPool, AWaitForALockWithRoomStillGetsASize) {
    serve(4, workOf(170ms));
    sample(4, 6);
    EXPECT_TRUE(tuned().met);
    EXPECT_THAT(whatIf({"pool.size=12"}).notes.at(0).inEnglish(), testing::Not(HasSubstr("Do not rely")));
}

TEST_F(FullPool, ALaterRecordingShowsThatMoreWorkersOnlySleptLonger) {
    serve(4, workOf(200ms));
    sample(4);
    const Scenario predicted = beginAnother({"pool.size=8"});
    serve(8, workOf(400ms));
    sample(8);
    const Check result = checkAgainstThis(predicted);
    EXPECT_THAT(result.gap.value_or(Warning{}).message(), HasSubstr("With 8 workers at once in place of 4"));
    EXPECT_THAT(result.explanations, testing::IsEmpty());
}

TEST_F(FullPool, ALaterRecordingNamesTheLockThatTheChangeUncovered) {
    serve(4, workOf(200ms));
    sample(4);
    const Scenario predicted = beginAnother({"pool.size=5"});
    serve(5, workOf(240ms));
    sample(5, 1);
    EXPECT_EQ(checkAgainstThis(predicted).gap.value_or(Warning{}).code, "lock-bound");
}

/// Four workers get batches of 100 tasks of 100 ms each.
class Batches : public FullPool {
protected:
    void submit(std::uint32_t batches, Span period) {
        file.addPool(1, "web", 4, 10'000);
        std::vector<Instant> freeAt(4);
        for (std::uint32_t task = 0; task < 100 * batches; ++task) {
            const Instant at = period * (task / 100) + 300us * (task % 100);
            const Instant began = std::max(at, freeAt[task % 4]);
            file.submit(at, outsider, 1, task + 1);
            file.run(began, freeAt[task % 4] = began + 100ms, 101 + task % 4, task + 1);
        }
    }
};

TEST_F(Batches, APoolThatCatchesUpBetweenThemNeedsNoChange) {
    for (const std::uint32_t batches : {2, 3, 6, 8}) {
        startAfresh();
        submit(batches, 4s);
        const Tuning tuning = tuned();
        EXPECT_TRUE(tuning.met && tuning.changes.empty()) << batches;
    }
}

TEST_F(Batches, OneThatDoesNotCatchUpGetsAFewMoreWorkers) {
    submit(6, 1500ms);
    EXPECT_THAT(std::stoi(tuned().changes.at(0).to), testing::AllOf(testing::Ge(7), testing::Le(12)));
}

TEST_F(Batches, OneBatchAloneHasNoRateAndGetsNoSize) {
    submit(1, 4s);
    EXPECT_EQ(obstacle().code, "no-load");
}

TEST_F(FullPool, TasksThatOnlyCloseConnectionsShowNoLimit) {
    file.addPool(1, "web", 8, 100);
    for (std::uint32_t task = 0; task < 420; ++task) {
        const bool closes = task >= 400;
        const Instant at = 25ms * task + (closes ? 1s : 0s);
        file.submit(at, outsider, 1, task + 1);
        file.run(at, at + (closes ? 100us : 110ms), 101 + task % 8, task + 1);
    }
    EXPECT_THAT(runScenario(scenario()).warnings, testing::IsEmpty());
}

TEST_F(FullPool, ATimerThatThePolicyHoldsUpHidesTheLoad) {
    file.addPool(1, "web", 1, 0, "CallerRuns");
    file.add({}, Kind::Pool, 0, {2, 1, 1, 0}, {"", "", "0", "0", "0", "scheduled"});
    file.add({}, Kind::Worker, 201, {2}, {"timer-1"});
    // Of every two tasks the worker gets one, and the timer runs the other itself.
    for (std::uint32_t round = 0; round < 50; ++round) {
        const Instant at = 102ms * round;
        file.run(at, at + 500us, 201, 777);
        file.submit(at + 100us, 201, 1, 2 * round + 1);
        file.run(at + 200us, at + 100ms, 101, 2 * round + 1);
        file.run(at + 1ms, at + 101500us, 201, 777);
        file.add(at + 1100us, Kind::Submit, 201, {1, 2 * round + 2});
        file.add(at + 1100us, Kind::Refuse, 201);
        file.add(at + 101ms, Kind::SubmitEnd, 201);
    }
    EXPECT_THAT(obstacle().text.inEnglish(), HasSubstr("The policy of web kept a caller behind"));
}

TEST_F(FullPool, TheFiguresSayThatTheyLeaveOutAnEarlierBacklog) {
    file.addPool(1, "web", 1, 1000);
    file.add({}, Kind::Backlog, 0, {1, 50});
    for (std::uint32_t task = 0; task < 40; ++task) {
        file.submit(100ms * task, outsider, 1, 100 + task);
        file.run(100ms * task, 100ms * task + 99ms, 101, task + 1);
    }
    EXPECT_THAT(runScenario(scenario()).notes.back().inEnglish(), HasSubstr("50 tasks were queued in web"));
}

/// The workers could serve the load, but a pause at the start delays the first tasks by up to a second.
class PausedOnce : public FullPool {
protected:
    PausedOnce() {
        file.addPool(1, "web", 4, 1000);
        for (std::uint32_t task = 0; task < 200; ++task) {
            const Instant began = std::max<Instant>(50ms * task, 1s + 10ms * task);
            file.submit(50ms * task, outsider, 1, task + 1);
            file.run(began, began + 30ms, 101 + task % 4, task + 1);
        }
    }
};

TEST_F(PausedOnce, AGoalThatOnlyTheReplayMeetsIsNotCalledMet) {
    const Bottleneck limit = obstacle({"p99<=500ms"});
    EXPECT_EQ(limit.code, "replay-misses");
    EXPECT_THAT(limit.text.inEnglish(), HasSubstr("missed p99<=500ms"));
}

TEST_F(PausedOnce, TheDefaultGoalAllowsWhatWasMeasured) {
    const Tuning tuning = tuned();
    ASSERT_TRUE(tuning.met);
    EXPECT_GE(tuning.aims.goals.back().limit, tuning.figureBefore(Metric::P99).value_or(1e9));
}

TEST_F(FullPool, WorkersThatHangOnALockAreNotToldToSetATimeout) {
    constexpr auto blocked = static_cast<std::uint32_t>(JavaState::Blocked);
    serve(2, [](Instant began) { return began + length; });
    file.add({}, Kind::Frames, 0, {1}, {"shop.Accounts.debit"});
    for (const std::uint32_t worker : {101, 102}) file.add(14s, Kind::Stack, worker, {blocked, 7, worker, 1});
    EXPECT_THAT(obstacle().text.inEnglish(), HasSubstr("Either they are in a deadlock"));
}

TEST(LaterRecordings, ASleepThatTakesMostOfTheTimeHidesNoServiceThatSlowed) {
    const auto observed = [](double atService, Span perTask) {
        const TimeShare sleep{.on = TimeOn::Sleep, .share = 0.6, .workers = 12, .perTask = 300ms};
        const TimeShare service{
            .on = TimeOn::Service, .name = "port 80", .share = 0.4, .workers = atService, .perTask = perTask};
        return Observations{.pools = {{.name = "web", .time = {sleep, service}}}};
    };
    EXPECT_EQ(waitThatSlowed(observed(4, 100ms), observed(8, 200ms)).value_or(Warning{}).code,
              "service-bound");
}

TEST(Pace, WorkersThatDoNotHinderEachOtherShowNone) {
    for (int seed = 0; seed < 600; ++seed) {
        std::mt19937 bits(seed);
        std::normal_distribution<double> work(0.2, 0.0001 + 0.001 * (seed % 20));
        // They begin evenly apart, as after a load that grew slowly.
        std::vector<Instant> freeAt(1 + seed % 31);
        for (int worker = 0; worker < std::ssize(freeAt); ++worker)
            freeAt[worker] = Span(200ms) * worker / std::ssize(freeAt);
        std::vector<Stay> tasks;
        for (int task = 0; task < 300; ++task) {
            Instant& worker = *std::ranges::min_element(freeAt);
            const Instant began = worker;
            tasks.push_back({began, worker = began + fromSeconds(work(bits)), 1s});
        }
        EXPECT_FALSE(paceIn(tasks)) << seed;
    }
}

TEST(ClosedLoops, NoTimerIsTakenForOne) {
    for (const int batch : {1, 4}) {
        std::vector<Exchange> tasks;
        for (int task = 0; task < 400; ++task) {
            const Instant at = 50ms * (task / batch * batch) + 10us * (task % batch);
            tasks.push_back({at, at + 200ms + 100us, 0, 100us});
        }
        EXPECT_FALSE(closedLoopAmongTasks(tasks)) << batch;
    }
}

}  // namespace
}  // namespace poolscope::test
