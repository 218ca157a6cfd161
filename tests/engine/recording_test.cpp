#include <fstream>
#include <random>

#include <gmock/gmock.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/recording/event_reconstructor.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/report/report.h"
#include "poolscope/study/check.h"
#include "with_recording.h"

namespace poolscope::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* shopRecording = POOLSCOPE_TESTS "/samples/format-1/shop.poolrec";

class Recorded : public WithRecording {
protected:
    Span slowest(const std::vector<std::string>& overrides = {}) {
        return whatIf(overrides).response.value_or(LatencySummary{}).max;
    }

    /// Two requests come at once. Each works 10 ms, calls a pool of one worker for 100 ms, and works 5 ms
    /// more.
    void addTwoCalls(std::uint32_t firstWaitsOn, std::uint32_t secondWaitsOn) {
        file.addPool(1, "front", 2, 10);
        file.addPool(2, "back", 1, 10);
        for (const std::uint32_t request : {1, 2}) {
            const Instant answered = 10ms + 100ms * request;
            file.submit(0ms, outsider, 1, request);
            file.run(0ms, answered + 5ms, 100 + request, request);
            file.submit(10ms, 100 + request, 2, 10 + request);
            file.add(10ms, Kind::Wait, 100 + request, {request == 1 ? firstWaitsOn : secondWaitsOn});
            file.add(answered, Kind::WaitEnd, 100 + request);
        }
        file.run(10ms, 110ms, 201, 11);
        file.run(110ms, 210ms, 201, 12);
    }
};

TEST_F(Recorded, TheWaitForACallShrinksWithThePoolThatIsCalled) {
    addTwoCalls(11, 12);
    EXPECT_EQ(slowest(), 215ms);
    EXPECT_EQ(slowest({"pool.back.size=2"}), 115ms);
    EXPECT_EQ(slowest({"source.0.call.back.work=1ms"}), 17ms);
}

TEST_F(Recorded, AWaitOnALatchIsForTheCallThatEndsWithIt) {
    addTwoCalls(77, 78);
    EXPECT_EQ(slowest({"pool.back.size=2"}), 115ms);
}

TEST_F(Recorded, AWaitForSomethingElseStaysWork) {
    file.addPool(1, "front", 1, 10);
    file.addPool(2, "back", 1, 10);
    file.submit(0ms, outsider, 1, 1);
    file.run(0ms, 500ms, 101, 1);
    file.submit(0ms, 101, 2, 2);
    file.add(0ms, Kind::Wait, 101, {77});
    file.run(0ms, 10ms, 201, 2);
    file.add(500ms, Kind::WaitEnd, 101);
    EXPECT_EQ(scenario().sources[0].calls[0].task.wait, noWait);
    EXPECT_EQ(slowest(), 500ms);
}

TEST_F(Recorded, TheWaitForAConnectionIsNotWorkWhateverThePoolDoesMeanwhile) {
    file.addPool(1, "orders", 2, 10);
    file.add(0ms, Kind::Connections, 0, {5, 1, 30'000}, {"db"});
    for (const std::uint32_t task : {1, 2}) {
        file.submit(0ms, outsider, 1, task);
        file.add(0ms, Kind::Start, 100 + task, {task});
        file.add(0ms, Kind::Borrow, 100 + task, {5});
        file.submit(0ms, 100 + task, 7, 50);
        file.add(100ms * (task - 1), Kind::BorrowEnd, 100 + task, {task});
        file.add(100ms * task, Kind::Return, 100 + task, {task});
        file.add(100ms * task, Kind::End, 100 + task);
    }
    EXPECT_EQ(check(scenario()).recorded.completed, 2);
    EXPECT_EQ(slowest(), 200ms);
    EXPECT_EQ(slowest({"connections.db.size=2"}), 100ms);
}

TEST_F(Recorded, ThreadsOfNoPoolThatBorrowGetOneWithoutLimits) {
    file.add(0ms, Kind::Connections, 0, {5, 1, 30'000}, {"db"});
    for (std::uint32_t thread = 1; thread <= 30; ++thread) file.add(0ms, Kind::Borrow, thread, {5});
    for (std::uint32_t thread = 1; thread <= 30; ++thread) {
        file.add(10ms * (thread - 1), Kind::BorrowEnd, thread, {thread});
        file.add(10ms * thread, Kind::Return, thread, {thread});
    }
    EXPECT_EQ(scenario().nodes.pool(0).name, "other-threads");
    EXPECT_EQ(slowest({"connections.db.size=3"}), 100ms);
}

TEST_F(Recorded, ARefusedTaskDrawsItsWorkFromThoseThatRan) {
    file.addPool(1, "orders", 1, 1);
    for (const std::uint32_t task : {1, 2, 3}) file.submit(1ms * task, outsider, 1, task, task == 3);
    file.run(1ms, 41ms, 101, 1);
    file.run(41ms, 81ms, 101, 2);
    EXPECT_EQ(check(scenario()).replayed.rejected, 1);
    EXPECT_EQ(slowest({"pool.queue=5"}), 118ms);
}

TEST_F(Recorded, OneObjectThatTwoThreadsSubmitAtOnceIsCountedRight) {
    file.addPool(1, "orders", 1, 0);
    file.add(0ms, Kind::Submit, 8, {1, 1});
    file.add(1ms, Kind::Submit, 9, {1, 1});
    file.run(2ms, 9ms, 101, 1);
    file.add(3ms, Kind::SubmitEnd, 9);
    file.add(4ms, Kind::Refuse, 8);
    file.add(4ms, Kind::SubmitEnd, 8, {1});
    const Account real = check(scenario()).recorded;
    EXPECT_EQ(std::tuple(real.submitted, real.completed, real.rejected, real.unfinished),
              std::tuple(2, 1, 1, 0));
}

TEST_F(Recorded, TasksFromBeforeItAreInACheckButNotInItsCounts) {
    file.addPool(1, "orders", 1, 10);
    file.add(0ms, Kind::Backlog, 0, {1, 3});
    file.submit(0ms, outsider, 1, 4);
    for (const std::uint32_t task : {1, 2, 3, 4}) file.run(10ms * (task - 1), 10ms * task, 101, task);
    const Check result = check(scenario());
    EXPECT_EQ(result.recorded.submitted, 1);
    EXPECT_EQ(result.recorded.waitP95, 30ms);
    EXPECT_NEAR(toMilliseconds(result.replayed.waitP95), 30, 1e-3);
    EXPECT_EQ(slowest(), 10ms);
}

TEST_F(Recorded, ASmallLossThatTheReplayLacksIsNotedThoughTheyAgree) {
    file.addPool(1, "orders", 1, 1);
    for (std::uint32_t task = 1; task <= 200; ++task) {
        const bool isRejected = task == 100;
        file.submit(20ms * task, outsider, 1, task, isRejected);
        if (!isRejected) file.run(20ms * task, 20ms * task + 10ms, 101, task);
    }
    const Check result = check(scenario());
    EXPECT_TRUE(result.agrees);
    ASSERT_FALSE(result.notes.empty());
    EXPECT_THAT(result.notes.front().arguments, testing::ElementsAre("0.500 %", "0 %"));
}

TEST_F(Recorded, BusyCoresAreALimitThatNoSizeLifts) {
    file.addPool(1, "orders", 2, 10);
    for (std::uint32_t task = 1; task <= 2; ++task) {
        file.submit(0s, outsider, 1, task);
        file.run(0s, 2s, 100 + task, task);
        file.add(2s, Kind::Processor, 100 + task, {1'900'000});
    }
    file.add(2s, Kind::Processor, 0, {3'900'000});
    EXPECT_EQ(check(scenario()).gap.value_or(Warning{}).code, "hidden-limit");
}

/// Under caller-runs, a thread sends task after task for four seconds, and pauses about twice a second.
class HeldCaller : public WithRecording {
protected:
    std::string_view gapWith(Span pause) {
        file.addPool(1, "orders", 1, 0, "CallerRuns");
        Instant now{};
        for (std::uint32_t task = 1; now < 4s; task += 2) {
            file.submit(now, outsider, 1, task);
            file.run(now, now + 29ms, 101, task);
            file.add(now, Kind::Submit, outsider, {1, task + 1});
            file.add(now, Kind::Refuse, outsider);
            file.add(now += 30ms, Kind::SubmitEnd, outsider, {0, 1});
            if (task % 40 == 39) now += pause;
        }
        return check(scenario()).gap.value_or(Warning{}).code;
    }
};

TEST_F(HeldCaller, HidesItsLoadThoughItLosesItsCoreNowAndThen) {
    EXPECT_EQ(gapWith(5ms), "hidden-limit");
}

TEST_F(HeldCaller, HidesNothingIfItCatchesUp) {
    EXPECT_EQ(gapWith(200ms), "");
}

/// For two seconds a task of 10 ms comes every 20 ms. In a crowd one comes every 5 ms, and takes 40 ms.
class Crowded : public WithRecording {
protected:
    std::string_view gapWithCrowdAt(Instant begins) {
        constexpr std::uint32_t workers = 16;
        file.addPool(1, "web", workers, 100);
        std::uint32_t task = 0;
        for (Instant now{}; now < 2s;) {
            const bool isCrowd = now >= begins && now < begins + 200ms;
            file.submit(now, outsider, 1, ++task);
            file.run(now, now + (isCrowd ? 40ms : 10ms), 101 + task % workers, task);
            now += isCrowd ? 5ms : 20ms;
        }
        return check(scenario()).gap.value_or(Warning{}).code;
    }
};

TEST_F(Crowded, WhileClassesLoadIsNoLimit) {
    EXPECT_EQ(gapWithCrowdAt(600ms), "");
}

TEST_F(Crowded, LaterOnIsAHiddenLimit) {
    EXPECT_EQ(gapWithCrowdAt(1500ms), "hidden-limit");
}

TEST(JvmNames, ArePlainAndFitAKey) {
    for (const auto& [thread, pool] : {std::pair{"orders-3", "orders"},
                                       {"http-nio-8080-exec-12", "http-nio-8080-exec"},
                                       {"a.b&c #7", "a-b-c"},
                                       {"订单_1", "订单"},
                                       {"worker[3]", "worker"}}) {
        PoolName name;
        name.add(thread, PoolName::Seen::New);
        EXPECT_EQ(name.name(), pool);
    }
    for (const auto& [name, label] : {std::pair{"a.b.Shop$$Lambda$12/0x0000.1", "Shop"},
                                      {"a.Shop$Order", "Order"},
                                      {"a.Shop$1", "Shop"},
                                      {"Shop$Cart$$Lambda/0x01", "Cart"}})
        EXPECT_EQ(labelFrom(name), label);
}

TEST(JvmNames, KeepOnlyTheStemOfAThreadsName) {
    std::ifstream table(POOLSCOPE_TESTS "/samples/thread-names.tsv");
    int rows = 0;
    for (std::string line; std::getline(table, line); ++rows) {
        if (line.starts_with('#')) continue;
        const std::string name = line.substr(0, line.find('\t'));
        EXPECT_EQ(name + '\t' + stemOfThreadName(name, false) + '\t' + stemOfThreadName(name, true), line);
    }
    EXPECT_GT(rows, 30);
}

TEST(JvmNames, AreWhatAPoolsIdleThreadsHaveInCommon) {
    PoolName pool;
    pool.add("orders-3-alice-7", PoolName::Seen::OnTask);
    pool.add("orders-31-bob-8", PoolName::Seen::OnTask);
    EXPECT_EQ(pool.name(), "orders");
    pool.add("order service", PoolName::Seen::Idle);
    pool.add("alice", PoolName::Seen::OnTask);
    EXPECT_EQ(pool.name(), "order-service");
}

TEST_F(Recorded, NamesakesAndReservedWordsGetNamesOfTheirOwn) {
    std::uint32_t pool = 0;
    for (const char* name : {"orders", "orders", "queue"}) {
        file.addPool(++pool, name, 1, 1);
        file.submit(0ms, outsider, pool, pool);
    }
    EXPECT_NO_THROW(scenario({"pool.orders.size=2", "pool.orders-2.size=3", "pool.pool-queue.size=4"}));
}

/// Returns the records that the reader finds in one block of a file of this format.
std::vector<Record> recordsIn(std::uint32_t format, const std::string& block) {
    const std::string path = testing::TempDir() + std::to_string(std::random_device()()) + ".poolrec";
    std::string bytes = recordingOf(block);
    constexpr std::size_t formatByte = 8;
    bytes[formatByte] = static_cast<char>(format);
    std::ofstream(path, std::ios::binary) << bytes;
    const std::shared_ptr<void> remover(nullptr, [&path](void*) { std::filesystem::remove(path); });
    RecordReader reader(path, bytes.size());
    std::vector<Record> records;
    while (const Record* record = reader.next()) records.push_back(*record);
    return records;
}

TEST(RecordFormat, AnUnknownKindIsSkippedButItsTimeCounts) {
    using namespace std::string_literals;
    const std::string start = "\x2f\x01\x09\x07";  // Thread 9 starts task 7, after 1 ns.
    // These are unknown kinds without numbers, and kind 300 with four numbers and a text. Each comes after 5
    // ns.
    for (const auto& [format, unknown] : {std::pair{1, "\x1f\x05\x09"s},
                                          {2, "\x1f\x7f\x05\x09"s},
                                          {2, "\xff\xac\x02\x05\x09\1\2\3\4\1\2hi"s}}) {
        const std::vector<Record> records = recordsIn(format, unknown + start);
        ASSERT_EQ(records.size(), 1);
        EXPECT_EQ(std::tuple(records[0].kind, records[0].at, records[0].thread, records[0].numbers[0]),
                  std::tuple(Record::Kind::Start, 6ns, 9, 7));
    }
}

TEST(RecordFormat, ANewerOneIsRefusedByItsNumber) {
    EXPECT_THAT(
        [] { recordsIn(recordingFormat + 1, ""); },
        testing::ThrowsMessage<ScenarioError>(testing::HasSubstr(
            "format " + std::to_string(recordingFormat + 1) + ", which takes a newer version of Poolscope")));
}

TEST(RecordFormat, ARecordThatIsCutAnywhereIsLeftOut) {
    MadeUpRecording file;
    const std::string whole = file.bytes();
    for (std::size_t length = 0; length <= whole.size(); ++length)
        EXPECT_EQ(recordsIn(recordingFormat, whole.substr(0, length)).size(), length / whole.size())
            << length;
}

TEST_F(Recorded, AnUnknownKindDoesNotEndAWait) {
    addTwoCalls(11, 12);
    file.add(20ms, Kind::FirstUnknown, 102);
    EXPECT_EQ(slowest({"pool.back.size=2"}), 115ms);
}

TEST(EndedThreads, AreForgottenWhileThoseThatWorkOrWaitAreKept) {
    struct Counter : RecordingListener {
        std::size_t callers = 0;
        std::size_t ended = 0;
        std::size_t completed = 0;

        void callerJoined(ThreadId /*thread*/, int /*source*/, int /*number*/) override { ++callers; }
        void threadEnded(std::uint32_t /*jvmThread*/) override { ++ended; }
        void ran(const RealTask& task, std::span<const RecordedOp> /*ops*/) override {
            completed += task.fate == Fate::Completed ? 1 : 0;
        }
    } counter;
    const RecordedTopology topology{.pools = {{.name = "orders"}}, .placeOfPool = {{1, 0}}};
    Outline outline;
    EventReconstructor reconstructor(topology, outline, counter);
    const auto add = [&](Record::Kind kind, std::uint32_t thread, std::array<std::uint32_t, 4> numbers = {}) {
        reconstructor.add({kind, {}, thread, numbers});
    };
    using enum Record::Kind;
    constexpr std::uint32_t slowWorker = 1, worker = 2, waiter = 3;
    add(Worker, slowWorker, {1});
    add(Worker, worker, {1});
    add(Submit, waiter, {1, waiter});
    add(SubmitEnd, waiter);
    add(Start, slowWorker, {waiter});
    add(Wait, waiter, {waiter});

    constexpr std::size_t betweenSweeps = ThreadTable<ThreadEntry>::newBetweenSweeps;
    constexpr std::size_t threads = 6 * betweenSweeps;
    std::size_t mostKept = 0;
    for (std::uint32_t thread = 10; thread < 10 + threads; ++thread) {
        add(Submit, thread, {1, thread});
        add(SubmitEnd, thread);
        add(Start, worker, {thread});
        add(End, worker);
        mostKept = std::max(mostKept, reconstructor.threadsKept());
    }
    add(End, slowWorker);
    add(WaitEnd, waiter);
    EXPECT_LT(mostKept, 2 * betweenSweeps + 10);
    EXPECT_EQ(counter.ended + reconstructor.threadsKept(), threads + 3);
    EXPECT_EQ(counter.completed, threads + 1);
    EXPECT_EQ(counter.callers, 2);
    EXPECT_EQ(outline.sources[0].calls[0].awaited, 1);
}

/// The agent may have had to drop some, and those of several threads may have come in a bad order.
TEST(RecordedEvents, AreConsistentWhicheverRecordsAreMissingOrMixedUp) {
    for (int seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        MadeUpRecording file;
        RecordReader reader(shopRecording, RecordReader::growing);
        for (const Record* record = reader.next(); record != nullptr && record->at < 11s;
             record = reader.next()) {
            const bool isSetUp = record->kind <= Record::Kind::Backlog || record->kind == Record::Kind::Hire;
            if (!isSetUp && (record->at < 9s || random() % 20 == 0)) continue;
            const Record::Kind kind =
                isSetUp || random() % 30 != 0 ? record->kind : static_cast<Record::Kind>(10 + random() % 16);
            file.add(record->at + (random() % 20 == 0 ? 30ms : 0ms), kind, record->thread, record->numbers,
                     record->texts);
        }
        EXPECT_NO_THROW(feedParser("recording", file.bytes())) << seed;
    }
}

}  // namespace
}  // namespace poolscope::test
