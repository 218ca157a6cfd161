#include <cmath>

#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

namespace {

/// How many connections there were while they were shortest, which a change may have altered since.
int scarcestSize(const Case& run) {
    std::pair worst(0.0, 0);
    for (const auto& [size, shortage] : run.now.shortageAtSize) {
        const auto before = run.earlier.shortageAtSize.find(size);
        worst = std::max(
            worst, {shortage - (before != run.earlier.shortageAtSize.end() ? before->second : 0), size});
    }
    return worst.second;
}

}  // namespace

Found connectionBound(const Case& run) {
    if (!run.setup.connections || run.predicament.deadlockedBorrowers > 0) return {};
    const double waiting = run.mean(&Evidence::borrowersWaiting);
    const double share = std::min(waiting / std::max(run.mean(&Evidence::workersBusy), 1e-9), 1.0);
    const std::int64_t failed = run.grew(&Evidence::borrowsFailed);
    const bool didHarm =
        run.scope != Scope::Stretch || run.grew(&Evidence::refused) + run.grew(&Tally::lost) > 0;
    if ((failed == 0 && (share < 0.3 || waiting < 0.5)) || !didHarm) return {};

    const int size = scarcestSize(run);
    const std::string percent = text(std::round(share * 100));
    if (run.predicament.leaked > 0) {
        return {{{POOLSCOPE_WORDING(
                      "Phrase",
                      "%1 of the %2 connections have leaked. Workers spent %3 % of their time waiting for "
                      "one, and %4 tasks never got one. Mend the leak: more connections only put this off."),
                  {text(run.predicament.leaked), text(size), percent, text(failed)}}}};
    }
    if (run.hung()) return {};  // on the connections, so that more of them would hang too

    Demand demand = run.meanDemand();
    demand.connections = std::max(demand.connections, size * 1.2);
    demand.mostHeld = std::max(demand.mostHeld, 1);
    const std::optional<Remedy> remedy = roomFor(demand, run.setup);
    const bool workersToo =
        demand.workers > run.mean(&Evidence::workersUsable) || (remedy && remedy->change.pool.settings.core);
    return {{{workersToo
                  ? POOLSCOPE_WORDING("Phrase",
                                      "Workers spent %1 % of their time waiting for one of the %2 "
                                      "connections, and %3 tasks never got one. This load needs more of "
                                      "both: add connections along with workers, or hold them for less time.")
                  : POOLSCOPE_WORDING("Phrase",
                                      "Workers spent %1 % of their time waiting for one of the %2 "
                                      "connections, and %3 tasks never got one. More workers would not help: "
                                      "add connections, or hold them for less time."),
              {percent, text(size), text(failed)}},
             remedy}};
}

}  // namespace poolscope::rule
