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
    std::int64_t completed = 0;  // Only those that completed in time count.
    std::int64_t rejected = 0;
    std::int64_t timedOut = 0;
    Span length{};  // The arrivals lasted this long.
    Span p50{};     // This and the next two are of the completed requests.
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

    /// Returns the figure in the unit that a `Row` uses. There is no response time if no request completed.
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
    std::optional<std::int64_t> droppedEvents;  // This is set only if the check is of a recording.

    bool agrees = false;
    /// This is the widest miss at any recorded pool, as a share of its real throughput.
    double throughputMiss = 0;
    Phrase verdict;                    // This includes the size of any miss.
    std::vector<Phrase> explanations;  // These say what may lie behind a miss.
    std::vector<Phrase> notes;         // These say what a recording lacks.
    std::optional<Warning> gap;        // With a gap in the evidence, agreement proves no cause.
    /// The recorded workers hung or deadlocked, and the scenario still has their work.
    std::optional<Warning> stall;

    bool isOfRecording() const { return droppedEvents.has_value(); }

    /// Returns what must be said however well the replay agrees.
    const std::optional<Warning>& warning() const { return stall ? stall : gap; }
};

/// Tells whether a trace of the scenario says what became of its requests.
bool canCheck(const Scenario& scenario);

/// Returns the scenario whose check shows whether a what-if on this one can be trusted. That has a
/// recording's own settings, unless some of those were guesses that the scenario has put right.
Scenario baseOfEvidence(const Scenario& scenario);

/// Says why no size can be named for this scenario and no goal claimed, if that is so. The check is that of
/// its `baseOfEvidence`.
std::optional<Warning> obstacleToSizing(const Scenario& scenario, const std::optional<Check>& check);

/// Returns the caveat that comes before all others, if the replay misses what really happened.
std::optional<Phrase> doubtFrom(const std::optional<Check>& check);

/// Plays the whole of the scenario's traces, at their own speed, and sets the result beside their outcomes
/// or else beside those of `laterTest`. Throws `InputError` if there are none, and `StudyStopped`.
Check check(const Scenario& scenario, const std::stop_token& stop = {}, const Trace* laterTest = nullptr);

}  // namespace poolscope
