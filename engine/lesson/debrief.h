#pragma once

#include <algorithm>

#include "poolscope/lesson/lesson.h"

namespace poolscope {

/// How an attempt at a challenge went.
struct Debrief {
    std::vector<bool> goalsMet;
    Passage reason;             // why it worked, if it did
    std::vector<Phrase> costs;  // all that it made worse, as measured

    bool solved() const { return std::ranges::count(goalsMet, false) == 0; }
};

Debrief debriefOf(const Challenge& challenge, const Scenario& attempt);

}  // namespace poolscope
