#include "poolscope/text/problem.h"

namespace poolscope {

const char* wordingOf(Problem problem) {  // NOLINT(readability-function-size): it is a table.
    switch (problem) {
        case Problem::Unreadable: return POOLSCOPE_WORDING("Problem", "the file cannot be read: %1");
        case Problem::NoSuchScenario:
            return POOLSCOPE_WORDING(
                "Problem",
                "there is no such file, and no built-in scenario of that name (the nearest is %1)");
        case Problem::TooLarge: return POOLSCOPE_WORDING("Problem", "a scenario file may be at most %1 MB");
        case Problem::NoScenarioInPicture:
            return POOLSCOPE_WORDING("Problem",
                                     "this picture has no scenario in it. Editors and chat programs strip "
                                     "it, so ask for the original file");
        case Problem::DamagedPicture:
            return POOLSCOPE_WORDING("Problem", "the scenario in this picture is damaged or cut short");
        case Problem::NotToml: return POOLSCOPE_WORDING("Problem", "this is not valid TOML: %1");
        case Problem::NeedsQuotes:
            return POOLSCOPE_WORDING("Problem",
                                     "spans and names go in straight quotes, as in \"60s\" and \"abort\", "
                                     "and a path with backslashes goes in single ones (%1)");
        case Problem::NotUtf8:
            return POOLSCOPE_WORDING("Problem",
                                     "this is not UTF-8 text; save the file with the encoding UTF-8");
        case Problem::KeyTooDeep: return POOLSCOPE_WORDING("Problem", "a key has more than %1 dotted parts");
        case Problem::NewerFormat:
            return POOLSCOPE_WORDING(
                "Problem", "this file has format %1, and this version of Poolscope reads up to format %2");
        case Problem::UnknownKey:
            return POOLSCOPE_WORDING("Problem", "unknown key %1; the nearest known key is %2");
        case Problem::MisplacedKey:
            return POOLSCOPE_WORDING("Problem", "unknown key %1; %2 belongs under %3");
        case Problem::BelongsAtTop:
            return POOLSCOPE_WORDING("Problem",
                                     "unknown key %1; %2 belongs at the top of the file, before any table");
        case Problem::RepeatedKey:
            return POOLSCOPE_WORDING("Problem", "%1 is given twice, in different spellings");
        case Problem::MissingKey: return POOLSCOPE_WORDING("Problem", "%1 is required");
        case Problem::NotTable: return POOLSCOPE_WORDING("Problem", "%1 must be a table, as in [%1]");
        case Problem::NotTables:
            return POOLSCOPE_WORDING("Problem", "%1 must be a list of tables, each headed [[%1]]");
        case Problem::NotText: return POOLSCOPE_WORDING("Problem", "%1 must be text in quotes");
        case Problem::NotFlag: return POOLSCOPE_WORDING("Problem", "%1 must be true or false");
        case Problem::NotCount:
            return POOLSCOPE_WORDING("Problem", "%1 must be a whole number from %2 to %3");
        case Problem::NotCountOrUnbounded:
            return POOLSCOPE_WORDING("Problem", "%1 must be a whole number from %2 to %3, or \"unbounded\"");
        case Problem::NotRate:
            return POOLSCOPE_WORDING("Problem", "%1 must be a number of tasks a second, from 0 to %2");
        case Problem::NotShare:
            return POOLSCOPE_WORDING("Problem", "%1 must be true, false or a share from 0 to 1");
        case Problem::NotSpan:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be a span of time, such as \"250ms\", \"1.5s\" or \"10m\"");
        case Problem::NeedsUnit:
            return POOLSCOPE_WORDING("Problem", "%1 needs a unit: write \"%2ms\" or \"%2s\", for example");
        case Problem::SpanTooLong: return POOLSCOPE_WORDING("Problem", "%1 may be at most ten years");
        case Problem::NotAboveZero: return POOLSCOPE_WORDING("Problem", "%1 must be above zero");
        case Problem::NotChoice: return POOLSCOPE_WORDING("Problem", "%1 must be one of: %2");
        case Problem::NotChain:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be one name, or a chain written as [\"retry\", \"discard\"]");
        case Problem::EmptyChain: return POOLSCOPE_WORDING("Problem", "%1 must name at least one policy");
        case Problem::OutOfOrder: return POOLSCOPE_WORDING("Problem", "%1 must not be below %2");
        case Problem::CoreAboveMax:
            return POOLSCOPE_WORDING("Problem", "core (%2) must not be above max (%3): see %1");
        case Problem::CoreTimeoutNeedsKeepAlive:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 leaves allow_core_timeout on with a keep_alive of zero, which Java refuses too");
        case Problem::NeedsOnePace:
            return POOLSCOPE_WORDING("Problem", "%1 needs exactly one of every, rate, think and trace");
        case Problem::ZeroGapNeedsCount:
            return POOLSCOPE_WORDING("Problem", "%1 is zero, so the source needs a count");
        case Problem::NeedsWork: return POOLSCOPE_WORDING("Problem", "%1 needs work or cpu");
        case Problem::NeedsConnections:
            return POOLSCOPE_WORDING("Problem", "%1 needs a [connections] table with a size");
        case Problem::RepeatedSource:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", which names another source too");
        case Problem::UnknownSource:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", but no source has that name");
        case Problem::NoSourceToChange:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 would do nothing, because there is no source that it applies to");
        case Problem::Endless:
            return POOLSCOPE_WORDING(
                "Problem", "%1 never ends: give it a stop or a count, or give the scenario a duration");
        case Problem::NotFactor: return POOLSCOPE_WORDING("Problem", "%1 must be a number from %2 to %3");
        case Problem::PatternNeedsRate:
            return POOLSCOPE_WORDING("Problem", "%1 needs a source with rate or every");
        case Problem::PatternTooShort: return POOLSCOPE_WORDING("Problem", "%1 must be at least a second");
        case Problem::FileUnreadable: return POOLSCOPE_WORDING("Problem", "%1 cannot be read: %2");
        case Problem::UnmarkedUtf16:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is not UTF-8 text: it is partly UTF-16, or UTF-16 with no byte order mark. "
                "Save the file with the encoding UTF-8");
        case Problem::PathNotUtf8:
            return POOLSCOPE_WORDING(
                "Problem",
                "a scenario cannot name %1, since that path is not UTF-8 text. Rename the file or "
                "its folder");
        case Problem::NotHash:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is no hash that Poolscope wrote. Take it out to play any file of that name");
        case Problem::TraceMissing:
            return POOLSCOPE_WORDING(
                "Problem",
                "this was made from the file %1, which is not in the same folder. Put it there, or "
                "say where it is with --set source.%2.trace.file=PATH");
        case Problem::TraceIsAnother:
            return POOLSCOPE_WORDING(
                "Problem",
                "this was made from another file than the %1 that is there now. Put the original in "
                "the same folder, under any name, or say where it is with --set source.%2.trace.file=PATH");
        case Problem::TraceTooLarge:
            return POOLSCOPE_WORDING("Problem", "%1 is too large: a trace may be at most %2 GB");
        case Problem::TraceTooLong:
            return POOLSCOPE_WORDING("Problem", "the times in %1 span more than ten years; check their unit");
        case Problem::NotTrace:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is no trace. A trace is UTF-8 text: a CSV file with the columns at and work; the results "
                "of JMeter, k6, Gatling or hey; the summary of wrk, hey, ab, k6 or JMeter; or an access log");
        case Problem::NotXml: return POOLSCOPE_WORDING("Problem", "%1, line %2: this is not valid XML: %3");
        case Problem::SampleLacksTimes:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 has a sample, %2, with no usable ts or t. Have JMeter save the time "
                                     "stamp and the elapsed time");
        case Problem::NotJsonLine:
            return POOLSCOPE_WORDING(
                "Problem", "%1, line %2: this is no JSON object. In nginx, give the log_format escape=json");
        case Problem::GatlingBinary:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is the binary log of a recent Gatling, whose format is private to it. Run the test with "
                "Gatling 3.12 or older, use the server's access log, or record the JVM");
        case Problem::TwoTimesInLog:
            return POOLSCOPE_WORDING("Problem",
                                     "the lines of %1 end in two times that are far apart, as in \"%2\", and "
                                     "nothing says which is the work. Cut off the one that is not, or name "
                                     "them in the log's format, as rt= and urt=");
        case Problem::NotMicroseconds:
            return POOLSCOPE_WORDING(
                "Problem",
                "as microseconds, nearly every request in %1 would be instant. If the log's format ends in "
                "%T, which is whole seconds, give server = \"tomcat-seconds\" or \"apache-seconds\". If it "
                "is from Tomcat 9, give tomcat9");
        case Problem::UnderASecond:
            return POOLSCOPE_WORDING("Problem",
                                     "most requests in %1 took under a second, which %T writes as 0. Give "
                                     "the source its work, or log %D");
        case Problem::SummaryLacksFigures:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 looks like a summary from %2, but lacks the number of requests, "
                                     "their rate or their durations. Give all that it printed");
        case Problem::SummaryOfFailures:
            return POOLSCOPE_WORDING(
                "Problem",
                "%2 % of the requests in %1 failed, and a summary mixes their durations with the others'. A "
                "tool that waits for each reply also sends faster when it is refused. Give the source its "
                "work, or use a file with a row for each request");
        case Problem::SeveralSummaries:
            return POOLSCOPE_WORDING("Problem", "%1 has the summaries of %2 runs. Keep one");
        case Problem::UnknownLabel:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 has no request with the label \"%2\" (the nearest is \"%3\")");
        case Problem::TooManyLabels:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 has %2 labels, and by_label takes at most %3. Give those that "
                                     "matter a source each, with label");
        case Problem::TraceNotBeside:
            return POOLSCOPE_WORDING("Problem",
                                     "there is no trace %1. A relative path is taken from the scenario's "
                                     "folder, in --set too. For the one in the present folder, write %2");
        case Problem::NoRequests: return POOLSCOPE_WORDING("Problem", "%1 has a header, but no requests");
        case Problem::NoneServed:
            return POOLSCOPE_WORDING("Problem",
                                     "every request in %1 was refused or timed out, so none shows how long "
                                     "the work takes. Give the source a work");
        case Problem::NoK6Requests:
            return POOLSCOPE_WORDING("Problem", "%1 has no row of the metric http_req_duration");
        case Problem::NeedsServer:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 is an access log, whose units depend on its server. Write trace = { "
                                     "file = \"%1\", server = \"nginx\" }, or tomcat9, tomcat10 or apache");
        case Problem::LineTooLong:
            return POOLSCOPE_WORDING("Problem", "%1, line %2: this line is far too long for a trace");
        case Problem::OpenQuote:
            return POOLSCOPE_WORDING("Problem", "%1, line %2: a quote opens here, and never closes");
        case Problem::RowMisfits:
            return POOLSCOPE_WORDING("Problem", "%1, line %2: this row does not have the header's columns");
        case Problem::BadTime:
            return POOLSCOPE_WORDING("Problem",
                                     "%1, line %2: \"%3\" is no time. Write a number that is not negative, "
                                     "or a date with the year first, as in 2025-02-07 03:41:19.250");
        case Problem::RoundedTime:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1, line %2: the time \"%3\" has been rounded, as spreadsheets do. Use the original file");
        case Problem::BadDuration:
            return POOLSCOPE_WORDING("Problem", "%1, line %2: \"%3\" is no duration from zero to ten years");
        case Problem::CellNeedsUnit:
            return POOLSCOPE_WORDING("Problem",
                                     "%1, line %2: \"%3\" needs a unit, as in 250ms, or one in the header, "
                                     "as in at_ms and work_ms");
        case Problem::DoubtfulNumber:
            return POOLSCOPE_WORDING("Problem",
                                     "%1, line %2: the mark in \"%3\" may be a decimal one, or group "
                                     "thousands. Save the numbers with a decimal point and no grouping");
        case Problem::NotLogLine:
            return POOLSCOPE_WORDING(
                "Problem", "%1, line %2: this is no line of an access log in the common or combined format");
        case Problem::NoDurationInLog:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1, line %2: the line does not end in a duration. Give the source its work, or add %D "
                "(Tomcat, Apache) or $request_time (nginx) to the end of the log's format");
        case Problem::OtherServer:
            return POOLSCOPE_WORDING("Problem",
                                     "%1, line %2: this server would not write the duration \"%3\". nginx "
                                     "writes seconds with a fraction, and Apache whole microseconds");
        case Problem::BadOverride:
            return POOLSCOPE_WORDING("Problem", "\"%1\" must be KEY=VALUE, as in pool.policy=discard");
        case Problem::OverrideNotUtf8:
            return POOLSCOPE_WORDING("Problem", "the value of %1 is not UTF-8 text");
        case Problem::NoSuchEntry:
            return POOLSCOPE_WORDING("Problem", "%1 cannot be set, because the scenario has no %2");
        case Problem::TooManyEntries: return POOLSCOPE_WORDING("Problem", "%1 may have at most %2 entries");
        case Problem::NeedsOwnName:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be a name of its own, and another entry is called \"%2\" too");
        case Problem::NameIsReserved:
            return POOLSCOPE_WORDING(
                "Problem", "%1 may not be \"%2\", which would be taken for a key, a number, true or false");
        case Problem::UnknownPool:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", but no pool has that name; the nearest is %3");
        case Problem::UnknownResource:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", but no %4 has that name; the nearest is %3");
        case Problem::NeedsResource:
            return POOLSCOPE_WORDING("Problem", "%1 names \"%2\", so the scenario needs a %3 with that name");
        case Problem::SecondResource:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is a second resource in one [[change]]; give each a [[change]] of its own");
        case Problem::UnknownCall:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is \"%2\", but no source that the change applies to makes a call of that name");
        case Problem::CallsTooDeep:
            return POOLSCOPE_WORDING("Problem", "%1 is nested too deep: calls may be at most %2 deep");
        case Problem::TooManyCalls:
            return POOLSCOPE_WORDING("Problem",
                                     "with %1, one request could make more than %2 calls. Counts and retries "
                                     "multiply at each level: lower them");
        case Problem::CallByName:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 must be a list of tables, such as [{ pool = \"orders\", work = \"80ms\" }]. A call is "
                "written out in place, so it cannot name another call, or loop back to one");
        case Problem::NeedsPool:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is only for a call with a pool. A call with none is a step, which its task does itself");
        case Problem::NotForCalls: return POOLSCOPE_WORDING("Problem", "%1 cannot be set for a call");
        case Problem::NotForThreadPool:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is only for a pool with kind = \"%2\", and this one is a plain thread pool");
        case Problem::NotForScheduled:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is not for a scheduled pool. Its one queue has no bound and is ordered by time, so it "
                "never grows past core and refuses nothing for load");
        case Problem::NotForForkJoin:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 is not for a fork-join pool. Its queues have no bound and it has no "
                                     "policy, so it takes only parallelism and async");
        case Problem::NotForCommon:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is not for the common pool, which has no settings. The JDK sizes it from machine.cores");
        case Problem::NotForVirtual:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is not for virtual threads. Each task gets a thread and none is refused, and "
                "machine.cores gives the carriers. Use a [[semaphore]] to limit them");
        case Problem::NeedsCores:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is \"%2\", which the JDK sizes from the machine: give [machine] a number of cores");
        case Problem::NeedsParallelism:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is \"fork-join\": give it a parallelism, or give [machine] a number of cores");
        case Problem::UnknownJava:
            return POOLSCOPE_WORDING(
                "Problem", "%1 must be 17, 21 or 25. Those are the JDKs that Poolscope was checked against");
        case Problem::NoVirtualThreads:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 is \"virtual\", but JDK 17 has no virtual threads: set machine.java to 21 or 25");
        case Problem::SecondCommonPool:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is \"common\", but a JVM has only one common pool: send all that work to %2");
        case Problem::OnlyAtStart:
            return POOLSCOPE_WORDING("Problem", "%1 cannot change while a JVM runs. Set it under %2");
        case Problem::NeedsScheduledPool:
            return POOLSCOPE_WORDING("Problem", "%1 needs a pool with kind = \"scheduled\"");
        case Problem::NeedsOnePeriod:
            return POOLSCOPE_WORDING("Problem", "%1 has both fixed_rate and fixed_delay: keep one");
        case Problem::NotForJobs:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is not for a job. Nobody waits for its runs, and they go in order of time");
        case Problem::RepeatedJob: return POOLSCOPE_WORDING("Problem", "%1: another job is also called %2");
        case Problem::EndlessJob:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 never ends: give it a cancel_at, or give the scenario a duration");
        case Problem::BadCondition:
            return POOLSCOPE_WORDING(
                "Problem",
                "\"%1\" is no condition on a report, such as totals.rejected = 0 or warnings has deadlock");
        case Problem::CorrectAndWhen:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 has when, but a choice of this question has correct. Use only one "
                                     "of the two in a question");
        case Problem::NotOneCorrect:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must have exactly one choice with correct = true, and has %2");
        case Problem::NotInEveryOrder:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 may hold in one run of a Java program and not in the next. Ask "
                                     "about a count, such as totals.completed");
        case Problem::NoTrueChoice:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must have exactly one choice that is true of its run, and has none. "
                                     "The run gives %2. Add that as a choice, or change the scenario");
        case Problem::SeveralTrueChoices:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must have exactly one choice that is true of its run, and these all "
                                     "are: %2. The run gives %3. Narrow their conditions");
        case Problem::NeedsChoiceOrAnswer:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 needs either choice, a list to choose from, or answer, a number of "
                                     "the report such as \"totals.rejected\"");
        case Problem::AnswerNotNumber:
            return POOLSCOPE_WORDING("Problem",
                                     "the run gives no number for %1. Name a number of the report, such as "
                                     "totals.rejected, or let the run go on until it has one");
        case Problem::NotTolerance:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be a number such as 0.5, or a share such as \"10%\"");
        case Problem::PauseNeedsMoment:
            return POOLSCOPE_WORDING(
                "Problem", "%1 needs either at, a time such as \"2s\", or task, the number of a task");
        case Problem::PauseNeverComes:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 does not come before the run ends. Choose an earlier moment, or a longer duration");
        case Problem::MetAtFirst:
            return POOLSCOPE_WORDING("Problem",
                                     "the goals of %1 are met before anything is changed. Add a goal, or "
                                     "make the scenario harder with set");
        case Problem::SolutionFails:
            return POOLSCOPE_WORDING("Problem",
                                     "the goals of %1 must be met with its solution, and %2 is not: the run "
                                     "gives %3. Change the solution or the goal");
        case Problem::NotParameter:
            return POOLSCOPE_WORDING(
                "Problem", "%1 must be a list of values, or whole numbers as in { from = 2, to = 8 }");
        case Problem::BadPlaceholder:
            return POOLSCOPE_WORDING(
                "Problem",
                "{{%1}} is neither a parameter nor a sum of those that are numbers. The parameters are: %2");
        case Problem::NotRecording:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 is no recording, or it was cut off before its first record");
        case Problem::NewerRecording:
            return POOLSCOPE_WORDING(
                "Problem", "%1 is a recording of format %2, which takes a newer version of Poolscope");
        case Problem::DamagedRecording:
            return POOLSCOPE_WORDING("Problem", "%1 is damaged before its first task");
        case Problem::EmptyRecording:
            return POOLSCOPE_WORDING(
                "Problem",
                "no task was submitted to any known pool in %1, and no connection was borrowed. Tasks that "
                "were queued earlier do not count. Record the service while new ones arrive");
        case Problem::OnlyAlwaysBusy:
            return POOLSCOPE_WORDING(
                "Problem",
                "no task came to any pool in %1, but workers of these pools were on one task "
                "throughout: %2. They hang, or they run loops. A thread dump shows which");
        case Problem::OnlyUnplayable:
            return POOLSCOPE_WORDING("Problem",
                                     "no task was submitted to any known pool in %1, and no connection was "
                                     "borrowed. Record the service while "
                                     "it is under load. These pools were seen, but cannot be replayed: %2");
        case Problem::UnknownRecordedSource:
            return POOLSCOPE_WORDING("Problem", "the trace's source must be one of those in %1: %2");
        case Problem::UnknownRecordedCall:
            return POOLSCOPE_WORDING(
                "Problem", "the call %1 needs work or cpu, since the trace has no call of that name");
        case Problem::TooManyVariants:
            return POOLSCOPE_WORDING("Problem",
                                     "the parameters make more than %1 variants, which is too many to check. "
                                     "Give them fewer values");

        case Problem::SolutionOffLimits:
            return POOLSCOPE_WORDING(
                "Problem", "%1 has %2, a key that is not in may_change. Add it there, or leave it out");
    }
    return "";
}

}  // namespace poolscope
