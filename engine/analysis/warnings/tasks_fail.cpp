#include "poolscope/analysis/warnings/case.h"
#include "poolscope/scenario/system.h"

namespace poolscope::rule {

namespace {

/// Where tasks make calls, their failures are mostly those of the calls, for which the called pools answer.
bool mayFailByThemselves(const Case& period) {
    bool fails = false;
    bool calls = false;
    for (const Load& load : period.visits()) {
        fails |= load.traits.fails > 0 || load.traits.children > 0;
        calls |= !load.calls.empty();
        forEachCall(load.calls,
                    [&fails](const Call& call) { fails |= call.isStep() && call.traits.fails > 0; });
    }
    return fails || !calls;
}

}  // namespace

Found tasksFail(const Case& period) {
    const std::int64_t failed = period.grew(Fate::Failed) - period.grew(&PoolTotals::borrowsFailed);
    if (!period.losesBy(failed) || !mayFailByThemselves(period)) return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 of %2 tasks failed: their own work threw, or a child of theirs did not complete. Look "
                  "for the exception, which a future keeps to itself until it is asked."),
              {text(failed), text(period.grew(&Tally::submitted))}}}};
}

}  // namespace poolscope::rule
