#pragma once

#include "poolscope/exchange/import.h"
#include "poolscope/ui/import/pool_review.h"

namespace poolscope::ui {

/// The evidence that the present scenario was made from, so that the next file can join it.
struct Casebook {
    std::vector<exchange::Clue> clues;
    Corrections corrections;
};

}  // namespace poolscope::ui
