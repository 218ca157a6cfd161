#pragma once

#include "poolscope/analysis/history.h"
#include "poolscope/study/row.h"
#include "poolscope/ui/charts/change_log.h"
#include "poolscope/ui/look/table.h"

// These functions describe a run in tables, for a design review and for Markdown.

namespace poolscope::ui {

Table poolFacts(const Setup& setup, const Guesses& guessed);
Table loadFacts(const Setup& setup, const Guesses& guessed);

/// Returns the figures since the run began.
Table runFacts(const Moment& moment);

Table comparisonFacts(const std::vector<Row>& rows);

QString markdownOf(const QString& title, const Moment& moment, const std::deque<Mark>& marks,
                   const Guesses& guessed);

}  // namespace poolscope::ui
