#pragma once

#include "poolscope/analysis/histogram.h"
#include "poolscope/events/stream.h"
#include "poolscope/study/check.h"
#include "poolscope/trace/trace.h"

namespace poolscope {

// What the checks of a load test and of a recording share.

void setPercentiles(Account& account, const Histogram& responses);

/// Whether the loss and the p95 are within their tolerances.
bool agree(const Account& recorded, const Account& replayed);

/// By how many points the loss is off, and by what percentage the p95, as text.
std::vector<std::string> missOf(const Account& recorded, const Account& replayed);

/// Plays it to its end. Throws `StudyStopped`, and `InputError` if it reaches a limit.
void playInto(const EventSink& sink, const Scenario& scenario, const std::stop_token& stop);

Check checkRecording(const Scenario& scenario, const std::stop_token& stop, const Recording* later);

}  // namespace poolscope
