#pragma once

#include <iosfwd>

#include "poolscope/study/tuning.h"

// These functions write the output that docs/tuning.md describes.

namespace poolscope {

/// Returns such a text as "pool.size = 8, pool.queue = 16".
std::string settingsOf(const Row& row);

void writeJson(std::ostream& out, const Comparison& comparison);
void writeJson(std::ostream& out, const Tuning& tuning);
void writeJson(std::ostream& out, const Check& check);
void writeTable(std::ostream& out, const Comparison& comparison);
void writeTable(std::ostream& out, const Tuning& tuning);
void writeTable(std::ostream& out, const Check& check);
void writeCsv(std::ostream& out, const Comparison& comparison);

}  // namespace poolscope
