#pragma once

#include "poolscope/scenario/flow.h"
#include "poolscope/ui/look/table.h"

namespace poolscope::ui {

/// A scenario's load over time, before it is run.
struct LoadPreview {
    explicit LoadPreview(const Scenario& scenario = {});

    Span length{};
    std::vector<Offered> parts;
    Table sources;  // This shows how many tasks each sends, and how long they take.
};

void paintLoadPreview(Canvas& canvas, const LoadPreview& preview, QSizeF size);

}  // namespace poolscope::ui
