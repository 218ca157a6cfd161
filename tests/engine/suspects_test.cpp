#include <random>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "play.h"
#include "poolscope/evidence/illustration.h"
#include "poolscope/evidence/import_report.h"
#include "poolscope/evidence/suspects/signs.h"
#include "poolscope/study/tuning.h"

namespace poolscope::test {
namespace {

using evidence::Clue;
using testing::ElementsAre;
using testing::HasSubstr;

const Lines inSocket{"sun.nio.ch.NioSocketImpl.read", "shop.Feed.pull"};
const Lines inQuery{"sun.nio.ch.NioSocketImpl.read", "org.postgresql.core.PGStream.receive", "shop.Dao.find"};
const Lines forConnection{"jdk.internal.misc.Unsafe.park", "com.zaxxer.hikari.util.ConcurrentBag.borrow",
                          "shop.Dao.find"};
const Lines forResult{"jdk.internal.misc.Unsafe.park", "java.util.concurrent.FutureTask.awaitDone",
                      "shop.Batch.run"};
const Lines idle{"jdk.internal.misc.Unsafe.park", "java.util.concurrent.ThreadPoolExecutor.getTask"};

/// A line that begins with a dash is one about a lock.
std::string workers(const std::string& pool, int from, int to, const Lines& frames, int cpu = 5) {
    std::string text;
    for (int number = from; number <= to; ++number) {
        text += fmt::format("\"{}-{}\" #{} prio=5 cpu={}.00ms tid=0x1 runnable\n", pool, number, number, cpu);
        for (const std::string& frame : frames)
            text += frame.starts_with('-') ? "\t" + frame + '\n' : "\tat " + frame + "(A.java:1)\n";
        text +=
            "\tat java.util.concurrent.ThreadPoolExecutor.runWorker(A.java:1)\n\tat "
            "java.lang.Thread.run(A.java:1)\n\n";
    }
    return text;
}

std::string dumpAt(int minute, const std::string& threads) {
    return fmt::format("2025-03-04 10:{:02}:00\nFull thread dump OpenJDK:\n\n{}", minute, threads);
}

std::string behindLock() {
    return workers("web", 1, 1, {"shop.Rates.reload", "- locked <0x9> (a shop.Rates)"}) +
           workers("web", 2, 12, {"shop.Rates.find", "- waiting to lock <0x9> (a shop.Rates)"});
}

std::string refusal(int size, int active, int queued, int completed = 90'000, const char* state = "Running") {
    return fmt::format(
        "Task x rejected from java.util.concurrent.ThreadPoolExecutor@1[{}, pool size = {}, active threads = "
        "{}, queued tasks = {}, completed tasks = {}]",
        state, size, active, queued, completed);
}

std::string timeout(int size, int waiting = 3) {
    return fmt::format(
        "db - Connection is not available, request timed out after 3000ms (total={0}, active={0}, idle=0, "
        "waiting={1})",
        size, waiting);
}

evidence::Incident incidentOf(const Lines& texts) {
    std::vector<Clue> clues;
    for (const std::string& text : texts) clues.push_back({"file" + std::to_string(clues.size()), text});
    return evidence::readIncident(clues);
}

Lines suspectsOf(const Lines& texts) {
    Lines lines;
    for (const evidence::Suspect& each : evidence::suspectsIn(incidentOf(texts)))
        lines.push_back(fmt::format("{} {}", each.code, nameOf(each.standing)));
    return lines;
}

std::string firstOf(const Lines& texts) {
    const Lines all = suspectsOf(texts);
    return all.empty() ? "none" : all.front();
}

TEST(Suspects, AHangIsShownOnlyByWorkersThatDidNotRunBetweenTwoDumps) {
    const std::string first = dumpAt(1, workers("feed", 1, 6, inSocket));
    EXPECT_EQ(firstOf({first}), "hung-workers possible");
    EXPECT_EQ(firstOf({first, first}), "hung-workers possible");
    EXPECT_EQ(firstOf({first, dumpAt(3, workers("feed", 1, 6, inSocket))}), "hung-workers shown");
    EXPECT_THAT(suspectsOf({first + dumpAt(3, workers("feed", 1, 6, inSocket, 900))}),
                testing::Contains("hung-workers ruled-out"));
}

TEST(Suspects, ALeakIsShownByConnectionsThatNoThreadCouldBeUsing) {
    const std::string waiters = workers("web", 1, 20, forConnection);
    EXPECT_EQ(firstOf({timeout(8), dumpAt(1, waiters)}), "connection-leak shown");
    EXPECT_EQ(firstOf({timeout(8), waiters}), "connection-leak possible");
    EXPECT_THAT(suspectsOf({timeout(8), dumpAt(1, waiters + workers("jobs", 1, 8, inQuery))}),
                testing::Contains("connection-leak ruled-out"));
}

TEST(Suspects, ALowCountOfDruidShowsThatItCannotConnectOnlyIfItIsTrying) {
    const std::string message = "GetConnectionTimeoutException: wait millis 3000, active 6, maxActive 80";
    EXPECT_EQ(firstOf({message + ", creating 1"}), "cannot-connect shown");
    EXPECT_EQ(firstOf({message}), "cannot-connect possible");
    EXPECT_THAT(suspectsOf({message}), testing::Contains("connection-bound possible"));
    EXPECT_EQ(firstOf({message + ", creating 0"}), "connection-bound possible");
    EXPECT_THAT(suspectsOf({message + ", creating 0"}),
                testing::IsSupersetOf({"cannot-connect possible", "connection-leak ruled-out"}));
}

TEST(Suspects, TheReportOfADeadlockIsEnoughWithoutItsDump) {
    const std::string summary =
        "Found one Java-level deadlock:\n=====\n"
        "\"pay-1\":\n  waiting to lock monitor 0x7 (object 0x1, a shop.B),\n  which is held by \"pay-2\"\n"
        "\"pay-2\":\n  waiting to lock monitor 0x8 (object 0x2, a shop.A),\n  which is held by \"pay-1\"\n\n";
    const std::string stacks =
        "Java stack information for the threads listed above:\n=====\n"
        "\"pay-1\":\n\tat shop.A.pay(A.java:1)\n\t- waiting to lock <0x1> (a shop.B)\n\t- locked <0x2> (a "
        "shop.A)\n"
        "\"pay-2\":\n\tat shop.A.pay(A.java:1)\n\t- waiting to lock <0x2> (a shop.A)\n\t- locked <0x1> (a "
        "shop.B)\n"
        "\nFound 1 deadlock.\n";
    const std::string dump = dumpAt(
        1, workers("pay", 1, 1,
                   {"shop.A.pay", "- waiting to lock <0x1> (a shop.B)", "- locked <0x2> (a shop.A)"}) +
               workers("pay", 2, 2,
                       {"shop.A.pay", "- waiting to lock <0x2> (a shop.A)", "- locked <0x1> (a shop.B)"}));
    const std::string report = summary + stacks;
    const std::string whole = dump + report;
    for (const std::string& text : {summary, stacks, report, whole}) {
        ASSERT_THAT(suspectsOf({text}), ElementsAre("deadlock shown")) << text;
        EXPECT_EQ(evidence::suspectsIn(incidentOf({text})).front().because.inEnglish(),
                  "2 threads wait for locks whose holders wait for each other, such as in " +
                      std::string(text == summary ? "a method that is not shown." : "A.pay."));
    }
}

TEST(Suspects, AWarningWithoutItsStackNamesNoMethod) {
    const auto signs = evidence::signsIn(incidentOf({"Apparent connection leak detected"}));
    EXPECT_THAT(signs.at(0).text.inEnglish(), HasSubstr("taken in a method that is not shown. Times: 1."));
}

TEST(Suspects, AMessageThatWasCopiedFromTomcatIsNotTakenForTomcats) {
    const auto originWith = [](const std::string& stack) {
        return incidentOf({"RejectedExecutionException: Queue capacity is full." + stack})
            .pools.at(0)
            .threadsOrigin;
    };
    EXPECT_EQ(originWith(""), PoolOrigin::Tomcat);
    EXPECT_EQ(originWith("\n\tat org.apache.tomcat.util.threads.TaskQueue.force(A.java:1)"),
              PoolOrigin::Tomcat);
    EXPECT_EQ(originWith("\n\tat shop.jobs.TaskQueue.force(A.java:1)"), std::nullopt);
}

TEST(Suspects, PoolStatsAloneAskForADump) {
    EXPECT_THAT([] { incidentOf({"db - Pool stats (total=10, active=10, idle=0, waiting=45)"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("(waiting = 45), but not who holds")));
}

TEST(Suspects, AConnectionThatCameBackWasNoLeak) {
    const std::string warning =
        "java.lang.Exception: Apparent connection leak detected\n\tat shop.Export.rows(A.java:1)\n";
    EXPECT_THAT(suspectsOf({warning}), ElementsAre("connection-leak possible", "holds-connection possible"));
    EXPECT_EQ(firstOf({warning + warning + warning}), "connection-leak shown");
    EXPECT_EQ(
        firstOf({warning +
                 "Previously reported leaked connection c on thread t was returned to the pool (unleaked)"}),
        "holds-connection possible");
    EXPECT_EQ(firstOf({"abandon connection, owner thread: web-1, connected at : 1, open stackTrace\n\tat "
                       "shop.Export.rows(A.java:1)"}),
              "connection-leak possible");
}

TEST(Suspects, WorkersThatWaitForFuturesAreNoDeadlockWhereOthersCanCompleteThem) {
    const Lines joining{"jdk.internal.misc.Unsafe.park", "java.util.concurrent.CompletableFuture.waitingGet",
                        "shop.Feed.pull"};
    const auto twice = [](const Lines& frames, int cpuLater, const std::string& others = "") {
        return Lines{dumpAt(1, workers("feed", 1, 4, frames) + others),
                     dumpAt(2, workers("feed", 1, 4, frames, cpuLater) + others)};
    };
    EXPECT_EQ(firstOf({twice(joining, 5).front()}), "deadlock possible");
    EXPECT_EQ(firstOf(twice(joining, 5)), "deadlock shown");
    EXPECT_EQ(firstOf(twice(joining, 6)), "deadlock possible");
    EXPECT_THAT(suspectsOf(twice(joining, 900)), testing::Each(testing::Not(HasSubstr("deadlock"))));
    const std::string selector =
        "\"HttpClient-1-SelectorManager\" #9 tid=0x1 runnable\n\tat sun.nio.ch.EPoll.wait(Native "
        "Method)\n\tat java.lang.Thread.run(A.java:1)\n";
    EXPECT_EQ(firstOf(twice(joining, 5, selector)), "hung-workers shown");

    Lines sending = joining;
    sending.insert(sending.end() - 1, "jdk.internal.net.http.HttpClientImpl.send");
    EXPECT_EQ(firstOf(twice(sending, 5)), "hung-workers shown");
    EXPECT_THAT(suspectsOf(twice(sending, 6)), testing::Contains("hung-workers possible"));
}

TEST(Suspects, ADumpThatLacksItsEndShowsNoDeadlockOfTasks) {
    const std::string cut =
        boost::replace_all_copy(dumpAt(1, workers("batch", 1, 4, forResult)), "tid=0x1", "tid=0x1 nid=0x2");
    EXPECT_EQ(firstOf({cut}), "deadlock possible");
    EXPECT_EQ(firstOf({cut + "JNI global refs: 6, weak refs: 0\n"}), "deadlock shown");
}

TEST(Suspects, CountsAreReadFromACutMessageAndFromTheLineBeforeAnOldOne) {
    const std::string whole = refusal(1, 0, 0);
    EXPECT_EQ(suspectsOf({whole.substr(0, whole.size() - 1)}), suspectsOf({whole}));
    const std::string old = "\ndb - Connection is not available, request timed out after 3000ms.";
    EXPECT_EQ(firstOf({"db - Timeout failure stats (total=0, active=0, idle=0, waiting=0)" + old}),
              "cannot-connect shown");
    EXPECT_NE(firstOf({"db - Pool stats (total=0, active=0, idle=0, waiting=0)" + old}),
              "cannot-connect shown");
}

TEST(Suspects, EachKindOfDeadlockIsShown) {
    const std::string transaction =
        "org.springframework.transaction.interceptor.TransactionAspectSupport.invokeWithinTransaction";
    Lines nested = forConnection;
    nested.insert(nested.end(), {transaction, "shop.Orders.place", transaction});
    EXPECT_EQ(
        firstOf({timeout(4), dumpAt(1, workers("web", 1, 4, nested) + workers("web", 5, 9, forConnection))}),
        "deadlock shown");
    EXPECT_EQ(firstOf({dumpAt(1, workers("batch", 1, 4, forResult))}), "deadlock shown");
    EXPECT_NE(firstOf({dumpAt(1, workers("batch", 1, 4, forResult) + workers("io", 1, 2, inQuery))}),
              "deadlock shown");
    EXPECT_EQ(
        firstOf({workers("web", 1, 1,
                         {"shop.A.pay", "- waiting to lock <0x1> (a shop.B)", "- locked <0x2> (a shop.A)"}) +
                 workers("web", 2, 2,
                         {"shop.B.pay", "- waiting to lock <0x2> (a shop.A)", "- locked <0x1> (a shop.B)"})}),
        "deadlock shown");
}

TEST(Suspects, AHealthyServiceHasNone) {
    EXPECT_EQ(firstOf({dumpAt(1, workers("web", 1, 3, inQuery) + workers("web", 4, 20, idle) +
                                     workers("listener", 1, 1, inSocket))}),
              "none");
    EXPECT_EQ(firstOf({"server.tomcat.threads.max=20"}), "none");
}

TEST(Suspects, WhatALogShowsSurvivesTheSettingsBesideIt) {
    const std::string settings =
        "server.tomcat.threads.max=50\nspring.datasource.hikari.maximum-pool-size=20";
    EXPECT_EQ(firstOf({settings, timeout(0)}), "cannot-connect shown");
    EXPECT_THAT(evidence::annotatedScenario(incidentOf({settings, timeout(0)}), {}),
                HasSubstr("its size is not the cause"));
    EXPECT_EQ(firstOf({settings, timeout(3)}), "cannot-connect possible");
}

TEST(Suspects, ADumpReadsTheSameHoweverItWasPasted) {
    const auto withPrefix = [](const std::string& prefix) {
        std::string text = prefix;
        for (const char letter : dumpAt(1, behindLock()))
            text += letter == '\n' ? '\n' + prefix : std::string(1, letter);
        return text;
    };
    std::string fromFastThread;
    for (int number = 1; number <= 12; ++number)
        fromFastThread += fmt::format(
            "web-{}\nPRIORITY : 5\nSTATE : BLOCKED\nstackTrace:\nat shop.Rates.find(Rates.java:9)\n"
            "- waiting to lock <0x9> (a shop.Rates)\n\n",
            number);
    for (const std::string& text : {withPrefix(""), withPrefix("2025-03-04T10:01:00.123Z "),
                                    withPrefix("[pod/shop-7d9f/app] "), fromFastThread}) {
        const std::vector<evidence::Suspect> suspects = evidence::suspectsIn(incidentOf({text}));
        ASSERT_THAT(suspects, ElementsAre(testing::Field(&evidence::Suspect::code, "lock-bound")))
            << text.substr(0, 80);
        EXPECT_THAT(suspects[0].because.inEnglish(),
                    HasSubstr("of the 12 workers of web are waiting for the lock Rates, in Rates.find"));
    }
}

TEST(Suspects, EachIsActedOutOnAnySizesAndNeverSizesAPool) {
    std::mt19937 bits(1);
    std::set<std::string_view> seen;
    for (int round = 0; round < 4; ++round) {
        const int size = 1 + static_cast<int>(bits() % (round % 2 == 0 ? 6 : 60));
        const int queue = round == 0 ? 0 : static_cast<int>(bits() % 200);
        for (const std::string& text : {refusal(size, size, queue), refusal(size + 1, 1, round),
                                        refusal(size, 0, 0, 5, "Terminated"), timeout(size), timeout(0)}) {
            const evidence::Incident incident = incidentOf({text});
            for (const evidence::Suspect& suspect : evidence::suspectsIn(incident)) {
                SCOPED_TRACE(fmt::format("{} for {}", suspect.code, text));
                const Report report =
                    play(evidence::annotatedScenario(incident, {{}, std::string(suspect.code)}));
                EXPECT_THAT(report.warnings, testing::Contains(testing::Field(&Warning::code, suspect.code)));
                EXPECT_THAT(report.warnings,
                            testing::Each(testing::Field(&Warning::remedy, testing::Eq(std::nullopt))));
                seen.insert(suspect.code);
            }
        }
    }
    EXPECT_EQ(seen.size(), 12);  // No scenario acts out the thirteenth, which is pinning.
}

TEST(Suspects, TuneWaitsForARateAndAWork) {
    const std::string text = evidence::annotatedScenario(incidentOf({refusal(4, 4, 10)}), {});
    const auto tuned = [&text](const Lines& overrides) {
        return findSafeChange(readScenario(text, {overrides}), {}, {}, {.runs = 2});
    };
    EXPECT_EQ(tuned({}).bottleneck.value_or(Bottleneck{}).code, "no-load");
    EXPECT_EQ(tuned({"source.0.rate=50"}).bottleneck.value_or(Bottleneck{}).code, "no-load");
    EXPECT_TRUE(tuned({"source.0.rate=50", "source.0.work=100ms"}).met);
}

}  // namespace
}  // namespace poolscope::test
