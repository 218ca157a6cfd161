#include "poolscope/study/sizing.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/study/bottleneck.h"
#include "poolscope/study/screening.h"

namespace poolscope {

namespace {

constexpr int mostWorkers = 5000;
constexpr int longestQueue = 10'000;

Axis rangeOf(std::string_view key, int first, int last) {
    return parseAxis(fmt::format("{}={}..{}", key, first, last));
}

/// So that a bad value is refused at once, and whether or not the search would have come to it.
void requirePossible(const Variants& variants, const std::vector<Axis>& axes) {
    Combination first;
    std::vector<Axis> enumerated;
    for (const Axis& axis : axes) {
        first.push_back({axis.key, axis.values.front()});
        const KeyParts parts = partsOfKey(axis.key);
        const bool isClimbed =
            parts.is("pool", "size") || parts.is("pool", "queue") || parts.is("pool", "max");
        if (!isClimbed || parts.name != partsOfKey(axes.back().key).name) enumerated.push_back(axis);
    }
    combinationsOf(enumerated);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        Combination each = first;
        for (const std::string& value : axes[axis].values) {
            each[axis].value = value;
            if (const std::optional<Scenario> variant = variants.with(each)) requireEnd(*variant);
        }
    }
}

SearchHint hintFrom(const Row& unlimited, const Goals& goals) {
    const Row& pressed = unlimited.underMostLoad();
    return {keepsUp(pressed) ? pressed.busyWorkers : 0, meets(unlimited, goals)};
}

}  // namespace

Sizing::Sizing(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes,
               const Effort& effort, double likelyWorkers)
    : m_scenario(scenario), m_aims(aims), m_effort(effort) {
    requireDistinct(axes);
    if (!axes.empty()) requirePossible(Variants(scenario, axes), axes);
    if (std::ranges::count(axes, "duration", &Axis::key) > 0 || isSystem(scenario)) {
        searchAlong(axes, {});
        return;
    }

    requireEnd(scenario);
    const Row unlimited = screen(withUnlimitedWorkers(scenario), aims, effort);
    SearchHint hint = hintFrom(unlimited, aims.goals);
    hint.likelyWorkers = std::max(hint.likelyWorkers, likelyWorkers);
    if (!axes.empty()) {
        searchAlong(axes, hint);
        return;
    }

    if (!scenario.connections || hint.workersSuffice) {
        searchAlong(axesFor(unlimited), hint);
        return;
    }

    // Workers that only wait for a connection say nothing of how many are needed.
    const Row free = screen(withUnlimitedConnections(withUnlimitedWorkers(scenario)), aims, effort);
    hint.likelyWorkers = std::min(hint.likelyWorkers, free.underMostLoad().busyWorkers);
    // A queue can spare a connection pool that gives up on its waiters, so its present size gets a chance.
    if (!unlimited.underMostLoad().overCapacity) searchAlong(axesFor(unlimited), hint);
    if (!m_answer && meets(free, aims.goals)) addConnections(free);
    if (!m_search) searchAlong(axesFor(unlimited), hint);
}

void Sizing::searchAlong(std::vector<Axis> axes, const SearchHint& hint) {
    m_axes = std::move(axes);
    m_variants = std::make_unique<Variants>(m_scenario, m_axes);
    m_search = std::make_unique<Search>(*m_variants, m_axes, m_aims, m_effort, hint);
    m_answer = m_search->smallest();
}

/// No pool needs many more workers than one with no limit used, or more slots than there are tasks.
std::vector<Axis> Sizing::axesFor(const Row& unlimited) {
    const Row& pressed = unlimited.underMostLoad();
    int fewest = 1;
    if (const int present = usableWorkers(initialSetup(m_scenario).pool);
        isGuessed(m_scenario.guessed, guess::beforeConnection) && present <= mostWorkers) {
        fewest = present;
        m_notes = {{POOLSCOPE_WORDING(
                        "Phrase",
                        "The load test shows how long a task holds a connection, but only hints at what else "
                        "its worker does. So no fewer than the present %1 workers were tried, and it may "
                        "take more than this answer has. Measure that time, and set before_connection."),
                    {std::to_string(present)}}};
    }

    return {rangeOf(sizeKey, fewest, std::clamp(pressed.largest * 3 / 2, fewest, mostWorkers)),
            rangeOf(queueKey, 0, static_cast<int>(std::clamp<double>(pressed.submitted, 1, longestQueue)))};
}

/// Finds the fewest with which enough workers meet the aims, and then sizes the pool for those.
void Sizing::addConnections(const Row& free) {
    const Variants sized(withUnlimitedWorkers(m_scenario), {{std::string(connectionsKey)}});
    const auto with = [&](int size) {
        return screen(sized.at({{std::string(connectionsKey), std::to_string(size)}}), m_aims, m_effort);
    };
    int tooFew = initialSetup(m_scenario).connections.value_or(ObjectPoolSettings{}).size - 1;
    int enough = std::clamp(free.underMostLoad().largest, tooFew + 1, limit::size);
    Row row = with(enough);
    for (int doublings = 0; !meets(row, m_aims.goals); ++doublings) {  // a task may hold several
        if (doublings == 3 || enough == limit::size) return;
        tooFew = std::exchange(enough, std::min(enough * 2, limit::size));
        row = with(enough);
    }
    while (enough - tooFew > 1) {
        const int middle = (tooFew + enough) / 2;
        Row tried = with(middle);
        const bool met = meets(tried, m_aims.goals);
        (met ? enough : tooFew) = middle;
        if (met) row = std::move(tried);
    }

    std::vector<Axis> axes = axesFor(row);
    axes.push_back(rangeOf(connectionsKey, enough, enough));
    searchAlong(std::move(axes), hintFrom(free, m_aims.goals));
}

double headroomOf(const Scenario& scenario, const Goals& goals, double atLeast, const Effort& effort) {
    const auto holds = [&](int percent) {
        const Row row = screen(withLoadScaled(scenario, 1 + percent / 100.0), {goals}, effort);
        if (effort.finished) effort.finished(row);
        return meets(row, goals);
    };
    const int most = static_cast<int>(mostHeadroom * 100);
    int safe = static_cast<int>(atLeast * 100 + 1e-9);
    int failing = std::min(safe + 10, most);
    for (; holds(failing); failing = std::min(failing * 2, most)) {
        safe = failing;
        if (safe == most) return mostHeadroom;
    }
    while (failing - safe > std::max(1, safe / 20)) {
        const int middle = (safe + failing) / 2;
        (holds(middle) ? safe : failing) = middle;
    }
    return std::max(safe / 100.0, atLeast);
}

}  // namespace poolscope
