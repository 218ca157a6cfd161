#pragma once

#include <algorithm>

#include "poolscope/lesson/lesson.h"

namespace poolscope {

/// How an attempt at a challenge went.
struct Debrief {
    std::vector<bool> goalsMet;
    Passage reason;             // If the attempt worked, this says why.
    std::vector<Phrase> costs;  // These are all the measured things that it made worse.

    bool solved() const { return std::ranges::count(goalsMet, false) == 0; }
};

Debrief debriefOf(const Challenge& challenge, const Scenario& attempt);

}  // namespace poolscope
