#pragma once

#include "poolscope/study/measure.h"
#include "poolscope/study/variants.h"

namespace poolscope {

/// Tells whether a pool that began with these runs must miss the goals over all of its `runs`.
bool isHopeless(std::span<const TrialResult> first, int runs, const Goals& goals);

/// Works as `measure` does, but drops a pool once it is hopeless. A row that meets the aims has all its runs.
Row screen(const Scenario& scenario, const Aims& aims, const Effort& effort);

bool wasDropped(const Row& row, const Effort& effort);

/// Gives a row that was dropped all its runs.
void measureInFull(Row& row, const Variants& variants, const Aims& aims, const Effort& effort);

}  // namespace poolscope
