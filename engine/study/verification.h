#pragma once

#include "poolscope/study/measure.h"

namespace poolscope {

/// This says on what an answer was tried again, after the search that found it.
struct Verification {
    bool holds = true;
    bool onOtherSeeds = false;
    bool onLongerRuns = false;
};

/// Tries a scenario that meets these aims on other seeds and, if its load goes on, for ten times as long. A
/// search favours sizes that were lucky on its own seeds, and near full load a run that begins empty flatters
/// a pool. Each `round` uses new seeds.
Verification verify(const Scenario& answer, Aims aims, Effort effort, int round = 1);

}  // namespace poolscope
