#pragma once

#include <iosfwd>

#include "poolscope/study/tuning.h"

// These functions write the output that docs/tuning.md describes.

namespace poolscope {

/// Returns such a text as "pool.size = 8, pool.queue = 16".
std::string settingsOf(const Row& row);

/// Returns a text such as "30 % more load".
Phrase headroomInWords(double headroom);

/// Says how many settings were tried, and on what the answer was checked.
std::vector<Phrase> accountOfSearch(const Tuning& tuning);

/// Writes rows as a table, with a column for each metric that says something about them.
void writeRows(std::ostream& out, const std::vector<Row>& rows, const Goals& goals = {});
void writePhrases(std::ostream& out, std::string_view label, const std::vector<Phrase>& phrases);

void writeJson(std::ostream& out, const Comparison& comparison);
void writeJson(std::ostream& out, const Tuning& tuning);
void writeJson(std::ostream& out, const Check& check);
void writeTable(std::ostream& out, const Comparison& comparison);
void writeTable(std::ostream& out, const Tuning& tuning);
void writeTable(std::ostream& out, const Check& check);
void writeCsv(std::ostream& out, const Comparison& comparison);

}  // namespace poolscope
