#include <filesystem>
#include <fstream>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "play.h"
#include "poolscope/files/notes.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/files/traces.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/problem.h"

namespace poolscope::test {
namespace {

using testing::HasSubstr;

class Traces : public testing::Test {
protected:
    ~Traces() override { std::filesystem::remove(path); }

    /// "at+work" for each request, in milliseconds, or else the error.
    std::string read(const std::string& text, std::optional<Server> server = {}) {
        std::ofstream(path, std::ios::binary) << text;
        try {
            Lines requests;
            const auto trace = readTrace(path, server);
            if (trace->lacksWork)
                return trace->lacksWork->what();  // which only a source's own work makes up for
            for (const Request& request : trace->requests)
                requests.push_back(
                    fmt::format("{}+{}", toMilliseconds(request.at), toMilliseconds(request.work)));
            return fmt::format("{}", fmt::join(requests, " "));
        } catch (const ScenarioError& error) {
            return error.what();
        }
    }

    std::string path =
        testing::TempDir() + testing::UnitTest::GetInstance()->current_test_info()->name() + ".csv";
};

TEST_F(Traces, ACsvIsReadHoweverItWasSaved) {
    for (const char* text : {"at,work\n1s,1.5ms\n3s,20ms", "at_s,work_ms\n3,20\n1,1.5\n",
                             "\xEF\xBB\xBFWork (ms);AT_S\r\n1,5;1\r\n;\r\n20;3\r\n",
                             "Load test, 3 May\n\nid\tat_ms\twork_ms\na\t1000\t1.5\n\nb\t3000\t\"20\"\n",
                             "at\u00A0(s),work\u00A0(ms)\n1,1.5\n3,20",
                             "at,work\n2025-02-07 03:41:19.0,1.5ms\n2025/2/7 3:41:21,20ms"}) {
        EXPECT_EQ(read(text), "0+1.5 2000+20") << text;
    }
}

TEST_F(Traces, ABadRowIsNamedByItsLine) {
    EXPECT_THAT(read("title\nat_ms,work_ms\n1,2\n\n3,soon"), HasSubstr("line 5: \"soon\" is no duration"));
    EXPECT_THAT(read("at_ms,work_ms\n1,-2"), HasSubstr("line 2"));
    EXPECT_THAT(read("at,work\n1,2"), HasSubstr("needs a unit"));
    EXPECT_THAT(read("at_ms,work_ms\n1,2,5"),
                HasSubstr("line 2: this row does not have the header's columns"));
    EXPECT_THAT(read("at_ms,work_ms\n"), HasSubstr("no requests"));
    EXPECT_THAT(read("hello"), HasSubstr("is no trace"));
}

TEST_F(Traces, JMeterTimesMayHaveBeenTurnedIntoSeconds) {
    EXPECT_EQ(read("timeStamp,elapsed\n1700000000.25,30\n1700000002,40\n"),
              read("timeStamp,elapsed\n1700000000250,30\n1700000002000,40\n"));
}

TEST_F(Traces, JMeterCountsNoWorkTwice) {
    EXPECT_EQ(read("timeStamp,elapsed,label,responseCode,responseMessage,threadName\n"
                   "1700000000500,30,\"a, "
                   "b\",200,OK,t2\n1700000000000,90,page,200,OK,t1\n1700000000010,40,page-0,200,OK,t1\n"
                   "1700000000000,600,all,200,\"Number of samples in transaction : 2, number of failing "
                   "samples : 0\",t1\n"),
              "0+90 500+30");
}

TEST_F(Traces, ARequestWithNoAnswerIsNoQuickWork) {
    read(
        "timeStamp,elapsed,label,responseCode,responseMessage\n1700000000000,40,a,200,OK\n"
        "1700000000100,1,a,Non HTTP response code: java.net.SocketException,Non HTTP response message: "
        "Connection reset\n"
        "1700000000200,1,a,Non HTTP response code: java.net.BindException,Address already in use\n");
    const auto trace = readTrace(path, {});
    EXPECT_EQ(trace->meanWork, 40ms);
    EXPECT_EQ(trace->replies.refused, 1);
    EXPECT_EQ(trace->neverArrived, 1);
}

TEST_F(Traces, HeysMeanIsCorrectedPastAMillionReplies) {
    for (const char* counted : {"1000000", "3000000"}) {
        std::ofstream(path)
            << "Summary:\n  Total:\t600.0 secs\n  Average:\t0.0300 secs\n  Requests/sec:\t5000.0\n  [200]\t"
            << counted << " responses\n";
        const auto trace = readTrace(path, {});
        EXPECT_NEAR(toMilliseconds(trace->meanWork), 10, 0.01);
        EXPECT_NEAR(trace->meanRate(), 5000, 1);
    }
}

TEST_F(Traces, ASummaryMayBePastedFromAWebPage) {
    EXPECT_EQ(read("Thread\u00A0Stats\u00A0Avg\u00A0Stdev\nLatency\u00A0\u00A040ms\n1\u00A0requests\u00A0in"
                   "\u00A01s"),
              "0+40");
}

TEST_F(Traces, NoRequestIsPlayedForTwoLabels) {
    const std::string stem(300, 'x');
    const std::array<Lines, 3> pairs{
        {{"\xCF\xC2\xB5\xA5", "\xB2\xE9\xD1\xAF"}, {"\xFE", "\xFF"}, {stem + "a", stem + "b"}}};
    for (const Lines& labels : pairs) {
        read("timeStamp,elapsed,label\n1700000000000,4," + labels[0] + "\n1700000000100,4," + labels[1]);
        const Scenario scenario =
            readScenario("[[source]]\ntrace = { file = '" + path + "', by_label = true }");
        EXPECT_EQ(scenario.sources.size(), labels[0].size() > stem.size() ? 1 : 2);
        EXPECT_EQ(runScenario(scenario).tally.submitted, 2);
    }
}

TEST_F(Traces, NotesSayWhatTheFileHides) {
    const auto notes = [](const std::string& file, const std::string& keys) {
        std::string all;
        for (const Phrase& note :
             notesOn(readScenario(fmt::format("[[source]]\ntrace = {{ file = '{}'{} }}", file, keys))))
            all += note.inEnglish();
        return all;
    };
    EXPECT_THAT(notes(POOLSCOPE_TESTS "/samples/traces/k6-end.txt", ""),
                HasSubstr("75 % of the requests failed"));
    std::ofstream(path) << R"(::1 - - [07/Feb/2025:03:41:19 +0100] "GET / HTTP/1.1" 200 5 40)";
    for (const char* keys : {", server = 'tomcat9'", ", server = 'tomcat9', served_by = 8"})
        EXPECT_THAT(notes(path, keys), HasSubstr("Tomcat logs neither")) << keys;
}

TEST_F(Traces, K6LogsEndsInWholeSeconds) {
    EXPECT_EQ(read("metric_name,timestamp,metric_value\nhttp_reqs,1700000001,1.000000\nhttp_req_duration,"
                   "1700000001,100.000000\n"
                   "http_req_duration,1700000001,200.000000\n"),
              "0+100 400+200");
}

TEST_F(Traces, AnAccessLogMeansWhatItsServerMeans) {
    const auto log = [](const char* first, const char* second) {
        return fmt::format(
            "h - - [07/Feb/2025:03:41:19 +0100] \"GET /a HTTP/1.1\" 200 - {}\nh - - [07/Feb/2025:02:41:21 "
            "+0000] \"GET / HTTP/1.1\" 200 5 \"-\" \"a b\" {}\n",
            first, second);
    };
    EXPECT_EQ(read(log("100", "500"), Server::Tomcat9), "0+100 1600+500");
    EXPECT_EQ(read(log("100000", "500000"), Server::Tomcat10), "0+100 1600+500");
    EXPECT_EQ(read(log("100000", "500000"), Server::Apache), "0+100 2000+500");
    EXPECT_EQ(read(log("0.100", "0.500"), Server::Nginx), "0+100 1600+500");
    EXPECT_THAT(read(log("1", "2")), HasSubstr("depend on its server"));
    EXPECT_EQ(read(log("0.101 0.100 .", "0.501 0.500 p"), Server::Nginx), "0+100 1600+500");
    EXPECT_THAT(read(log("0.100 0.001", "0.500 0.002"), Server::Nginx),
                HasSubstr("far apart, as in \"0.100 0.001\""));
    EXPECT_THAT(read(log("", ""), Server::Nginx), HasSubstr("line 1: the line does not end in a duration"));
}

TEST_F(Traces, ArePlayedAndSavedWithTheirCaveat) {
    read("at,work\n5s,1s\n5.5s,250ms");
    const std::string text = fmt::format("source = [{{ trace = '{}', start = '1s' }}]", path);
    const Report report = play(text);
    EXPECT_THAT(livesOf(report), testing::ElementsAre("completed 1000-2000", "completed 2000-2250"));
    EXPECT_THAT(report.notes.at(0).inEnglish(), HasSubstr("overstate the work"));
    const std::string saved = writeScenario(readScenario(text), testing::TempDir());
    EXPECT_THAT(saved, HasSubstr("trace = \"ArePlayedAndSavedWithTheirCaveat.csv\""));
    EXPECT_EQ(readScenario(saved, {.folder = testing::TempDir()}), readScenario(text));
}

TEST(Patterns, SendWhatTheirShapeAddsUpTo) {
    for (const auto& [kind, expected] :
         {std::pair{"spike", 4000 + 2 * 1000}, {"ramp", 4000 + 1000 + 2 * 2000}, {"wave", 4000 + 3000}}) {
        const std::string text = fmt::format(
            "duration = '40s'\nsource = [{{ every = '10ms', work = '1us', pattern = {{ kind = '{}', peak = "
            "3, at = '10s', length = '10s' }} }}]",
            kind);
        EXPECT_NEAR(static_cast<double>(play(text).tally.submitted), expected, 2) << kind;
        EXPECT_NEAR(forecast(readScenario(text), 40s, 1).front().rate * 40, expected, 1) << kind;
    }
}

TEST(Findings, NameAQueueThatIsStaleAfterItsCause) {
    const Report report = play(R"(duration = "30s"
        pool.core = 2
        source = [{ every = "0s", count = 200, work = "1s", callers = 200, wait = "1s", on_timeout = "give-up" }])");
    EXPECT_THAT(report.warnings, testing::ElementsAre(testing::Field(&Warning::code, "stale-queue")));
}

TEST_F(Traces, ARowThatBeginsWithAHashIsNoComment) {
    EXPECT_EQ(read("label,at,work\n# by hand, on Monday\n#1 login,0s,20ms\n#\nhome,1s,5ms\n"), "0+20 1000+5");
    EXPECT_THAT(read("at,work\n0s,20ms\n#N/A,5ms\n"), HasSubstr("line 3"));
}

}  // namespace
}  // namespace poolscope::test
