#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found tasksFail(const Case& period) {
    const std::int64_t failed = period.grew(Fate::Failed) - period.grew(&Evidence::borrowsFailed);
    if (!period.losesBy(failed)) return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 of %2 tasks failed: their own work threw, or a child of theirs did not complete. Look "
                  "for the exception, which a future keeps to itself until it is asked."),
              {text(failed), text(period.grew(&Tally::submitted))}}}};
}

}  // namespace poolscope::rule
