#pragma once

#include "poolscope/ui/export/order.h"

namespace poolscope::ui {

/// Returns the opening of a review page: the goals and whether they are met, the change, the headroom, and
/// how far to trust them.
QString decisionMarkup(const Proposal& proposal, const std::stop_token& stop);

}  // namespace poolscope::ui
