#pragma once

#include "poolscope/analysis/tally.h"

namespace poolscope {

/// Running totals that warnings are judged on. Two of them give what happened in between.
struct Evidence {
    Instant at{};
    Tally tally;

    std::int64_t refused = 0;  // by a pool that was running
    std::int64_t refusedBesideCancelled = 0;
    std::int64_t sentAfterShutdown = 0;
    std::int64_t oldestAtHandOff = 0;
    std::int64_t madeLate = 0;  // by a policy that held their caller
    std::int64_t retries = 0;
    std::int64_t borrowsFailed = 0;
    std::int64_t wereStuck = 0;  // workers that ran on long after a cancel, and have since finished

    // Sums over time, in seconds.
    double lateness = 0;
    double workersBusy = 0;
    double workersUsable = 0;
    double tasksPlanned = 0;   // first attempts, at the sources' set rates
    double workersNeeded = 0;  // by those
    double borrowersWaiting = 0;
    double overloadedFor = 0;
};

/// What is wrong at this moment, of the things that have no rate.
struct Predicament {
    int stuck = 0;
    Span longestStuck{};
    int hangingCallers = 0;
    int heldCallers = 0;
    int deadlockedParents = 0;
    int deadlockedBorrowers = 0;
    int leaked = 0;
    double coresNeeded = 0;
};

}  // namespace poolscope
