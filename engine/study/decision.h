#pragma once

#include "poolscope/analysis/warning.h"
#include "poolscope/study/check.h"
#include "poolscope/study/measure.h"
#include "poolscope/study/premises.h"

namespace poolscope {

/// What a review opens with: whether a pool does what is asked of it, and how it differs from the one before.
struct Decision {
    Aims aims;
    int runs = 0;
    Scenario before;
    Scenario proposed;
    Row figuresBefore;
    Row figures;
    bool met = false;
    std::optional<double> headroom;
    std::optional<Check> check;  // This is the check of `before`.
    std::optional<Warning> gap;  // With a gap in the evidence, the figures settle nothing.
    std::vector<Phrase> doubts;
    std::vector<Premise> restsOn;
    bool failsLater = false;  // It meets the goals in these runs, but not on other seeds or in longer ones.

    bool changesPool = false;
};

/// Measures both scenarios, which must end. Throws `StudyStopped`.
Decision decide(const Scenario& before, const Scenario& proposed, const Aims& aims, const Effort& given);

}  // namespace poolscope
