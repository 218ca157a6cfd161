#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found hungWorkers(const Case& period) {
    if (!period.hung()) return {};
    const Hang& hang = period.now.hang;
    return {
        {{POOLSCOPE_WORDING(
              "Phrase",
              "%1 of %2 workers stayed on their tasks for up to %3, where a task usually takes %4, while the "
              "rest queued or were refused. Nothing times out, so more workers would hang too. Give the work "
              "a timeout: of the query, the socket or the call. A thread dump shows where they are."),
          {text(hang.hung), text(hang.workers), text(hang.longest), text(hang.usual)}}}};
}

}  // namespace poolscope::rule
