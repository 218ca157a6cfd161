#pragma once

#include "poolscope/evidence/import.h"
#include "poolscope/ui/import/pool_review.h"

namespace poolscope::ui {

/// The evidence that the present scenario was made from, so that the next file can join it.
struct Casebook {
    std::vector<evidence::Clue> clues;
    Corrections corrections;
};

}  // namespace poolscope::ui
