#include "poolscope/study/comparison.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "poolscope/scenario/validation.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/variants.h"

namespace poolscope {

namespace {

/// Returns the stride of the coarsest grid that has this combination.
int strideOf(std::size_t index, const std::vector<Axis>& axes) {
    std::size_t places = coarsestStride;
    for (const Axis& axis : std::views::reverse(axes)) {
        places |= index % axis.values.size();
        index /= axis.values.size();
    }
    return 1 << std::countr_zero(places);
}

}  // namespace

Comparison compare(const Scenario& scenario, const std::vector<Axis>& axes, const Effort& effort) {
    const std::vector<Combination> all = combinationsOf(axes);
    const Variants variants(scenario, axes);
    std::vector<std::size_t> possible;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (effort.stop.stop_requested()) throw StudyStopped();
        const std::optional<Scenario> variant = variants.with(all[index]);
        if (!variant) continue;
        requireEnd(*variant);
        possible.push_back(index);
    }
    if (possible.empty()) variants.at(all.front());  // This throws an error that says why.

    std::ranges::stable_sort(possible, std::greater(),
                             [&axes](std::size_t index) { return strideOf(index, axes); });
    std::vector<Combination> inTurn(possible.size());
    std::ranges::transform(possible, inTurn.begin(), [&all](std::size_t index) { return all[index]; });
    std::vector<Row> rows = measure(inTurn, std::bind_front(&Variants::at, &variants), effort);
    std::vector<Row> placed(all.size());
    for (std::size_t turn = 0; turn < rows.size(); ++turn) placed[possible[turn]] = std::move(rows[turn]);
    std::erase_if(placed, [](const Row& row) { return row.runs == 0; });

    Comparison comparison{effort.runs, std::move(placed), variants.notes()};
    if (possible.size() < all.size()) {
        comparison.notes.push_back(
            {POOLSCOPE_WORDING("Phrase", "Combinations left out because core would be above max: %1."),
             {std::to_string(all.size() - possible.size())}});
    }
    for (Phrase& caveat : caveatsOn(scenario, effort.runs)) comparison.notes.push_back(std::move(caveat));
    return comparison;
}

}  // namespace poolscope
