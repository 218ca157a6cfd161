#pragma once

#include "poolscope/scenario/trace.h"
#include "poolscope/study/check.h"

namespace poolscope {

/// This is one side of a check: what was measured, or what a replay gave.
struct Side {
    Account requests;
    std::vector<std::pair<std::string, Account>> pools;  // A load test shows none.
    std::optional<Warning> stall;
};

/// Tells whether the source's trace says what became of its requests.
bool hasOutcomes(const SourceEntry& source);

// Each of these may throw `StudyStopped`. A replay throws `InputError` if it reaches a limit.
Side measuredIn(const std::vector<const Trace*>& loadTests);
Side measuredIn(const Recording& recording, const std::stop_token& stop);
Side replayOfLoadTest(const Scenario& scenario, const std::stop_token& stop);
/// With `fromItsBeginning`, each pool starts with the workers and the tasks that it had then.
Side replayOfRecording(const Scenario& scenario, const Recording& recording, bool fromItsBeginning,
                       const std::stop_token& stop);

/// With this many tasks, chance explains no miss.
inline constexpr std::int64_t manyTasks = 1000;

/// How far a replay is from what really happened.
struct Miss {
    /// A later test has its own arrivals, so a prediction's throughput also differs by chance.
    Miss(const Account& recorded, const Account& replayed, bool isPrediction);

    // Each is a share: of the tasks, or of the real figure.
    double loss = 0;
    double p95 = 0;
    double throughput = 0;
    double unfinished = 0;

    bool isTolerable = false;
    bool couldBeChance = false;

    /// Returns the four figures as percentages.
    std::vector<std::string> asText() const;
};

/// Names a remote service, or a sleep, that had more workers in the later recording and only took longer for
/// it.
std::optional<Warning> waitThatSlowed(const Observations& earlier, const Observations& later);

// Each of these adds to the `explanations` of a check that does not agree.
void explainLoadTest(Check& check, bool isPrediction);
void explainRecording(Check& check, const Scenario& scenario, const Miss& miss, bool isPrediction);

}  // namespace poolscope
