#pragma once

#include "poolscope/analysis/histogram.h"
#include "poolscope/events/stream.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/study/check.h"

namespace poolscope {

// What the checks of a load test and of a recording share.

void setPercentiles(Account& account, const Histogram& responses);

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

    /// The four figures as percentages.
    std::vector<std::string> asText() const;
};

/// Plays it to its end. Throws `StudyStopped`, and `InputError` if it reaches a limit.
void playInto(const EventSink& sink, const Scenario& scenario, const std::stop_token& stop);

Check checkRecording(const Scenario& scenario, const std::stop_token& stop, const Recording* later);

}  // namespace poolscope
