#include "poolscope/study/comparison.h"

#include "poolscope/scenario/validation.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/variants.h"

namespace poolscope {

Comparison compare(const Scenario& scenario, const std::vector<Axis>& axes, const Effort& effort) {
    const std::vector<Combination> all = combinationsOf(axes);
    const Variants variants(scenario, axes);
    std::vector<Combination> possible;
    for (const Combination& combination : all) {
        if (effort.stop.stop_requested()) throw StudyStopped();
        const std::optional<Scenario> variant = variants.with(combination);
        if (!variant) continue;
        requireEnd(*variant);
        possible.push_back(combination);
    }
    if (possible.empty()) variants.at(all.front());  // which says why

    Comparison comparison{effort.runs, measure(possible, std::bind_front(&Variants::at, &variants), effort),
                          variants.notes()};
    if (possible.size() < all.size()) {
        comparison.notes.push_back(
            {POOLSCOPE_WORDING("Phrase", "Combinations left out because core would be above max: %1."),
             {std::to_string(all.size() - possible.size())}});
    }
    for (Phrase& caveat : caveatsOn(scenario, effort.runs)) comparison.notes.push_back(std::move(caveat));
    return comparison;
}

}  // namespace poolscope
