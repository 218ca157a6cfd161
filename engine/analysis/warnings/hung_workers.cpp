#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found hungWorkers(const Case& run) {
    if (!run.hung()) return {};
    const Hang& hang = run.now.hang;
    return {
        {{POOLSCOPE_WORDING(
              "Phrase",
              "%1 of %2 workers stayed on their tasks for up to %3, where a task usually takes %4, while the "
              "rest queued or were refused. Nothing times out, so more workers would hang too. Give the work "
              "a timeout: of the query, the socket or the call. A thread dump shows where they are."),
          {text(hang.hung), text(hang.workers), text(hang.longest), text(hang.usual)}}}};
}

}  // namespace poolscope::rule
