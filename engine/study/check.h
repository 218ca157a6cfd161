#pragma once

#include <stop_token>

#include "poolscope/analysis/warning.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/study/row.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// What became of a load test's requests, really or in a replay.
struct Account {
    std::int64_t submitted = 0;
    std::int64_t completed = 0;  // in time
    std::int64_t rejected = 0;
    std::int64_t timedOut = 0;
    Span length{};  // of the arrivals
    Span p50{};     // of the completed, as are the next two
    Span p95{};
    Span p99{};

    // Only a recording shows these.
    std::int64_t callerRan = 0;
    std::int64_t discarded = 0;
    std::int64_t failed = 0;
    std::int64_t unfinished = 0;
    int largest = 0;
    Span waitP95{};

    double shareOf(std::int64_t count) const {
        return submitted > 0 ? static_cast<double>(count) / static_cast<double>(submitted) : 0;
    }
    double lostShare() const { return submitted > 0 ? 1 - shareOf(completed + unfinished) : 0; }
    double perSecond(std::int64_t count) const {
        return length > Span{} ? static_cast<double>(count) / toSeconds(length) : 0;
    }

    /// The figure in the unit of a `Row`'s. There is no response time where no request completed.
    std::optional<double> figure(Metric metric) const;
};

/// A scenario's result, beside what really happened.
struct Check {
    static constexpr double lossTolerance = 0.03;
    static constexpr double p95Tolerance = 0.2;
    static constexpr double throughputTolerance = 0.1;
    static constexpr double unfinishedTolerance = 0.1;  // This is a share of the tasks that were submitted.

    Setup setup;
    Account recorded;
    Account replayed;
    std::vector<Account> pools;  // These are of the replay, and the two above are from end to end.

    /// There is one of these for each of `pools` that was measured.
    struct MeasuredPool {
        Account account;
        bool agrees = false;
    };
    std::vector<std::optional<MeasuredPool>> recordedPools;
    std::optional<std::int64_t> droppedEvents;  // set if it is of a recording

    bool agrees = false;
    double throughputMiss =
        0;           // This is the widest miss at any recorded pool, as a share of its real throughput.
    Phrase verdict;  // with the size of any miss
    std::vector<Phrase> explanations;  // of a miss
    std::vector<Phrase> notes;         // on what a recording lacks
    std::optional<Warning> gap;        // in the evidence, so that agreeing proves no cause
    std::optional<Warning>
        stall;  // The recorded workers hung or deadlocked, and the scenario still has their work.

    bool isOfRecording() const { return droppedEvents.has_value(); }

    /// What must be said however well the replay agrees.
    const std::optional<Warning>& warning() const { return stall ? stall : gap; }
};

/// Whether a trace of the scenario says what became of its requests.
bool canCheck(const Scenario& scenario);

/// What shows whether a what-if on this scenario can be trusted: a recording's own settings, unless some of
/// those were guesses that the scenario has put right.
Scenario baseOfEvidence(const Scenario& scenario);

/// Why no size can be named for this scenario and no goal claimed, if so. The check is that of its
/// `baseOfEvidence`.
std::optional<Warning> obstacleToSizing(const Scenario& scenario, const std::optional<Check>& check);

/// The caveat that comes before all others, if the replay misses what really happened.
std::optional<Phrase> doubtFrom(const std::optional<Check>& check);

/// Plays the whole of the scenario's traces, at their own speed, and sets the result beside their outcomes
/// or else beside those of `laterTest`. Throws `InputError` if there are none, and `StudyStopped`.
Check check(const Scenario& scenario, const std::stop_token& stop = {}, const Trace* laterTest = nullptr);

}  // namespace poolscope
