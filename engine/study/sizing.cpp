#include "poolscope/study/sizing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/study/bottleneck.h"
#include "poolscope/study/screening.h"
#include "poolscope/study/sizes.h"

// With no axes given, the sizes are found in these steps:
// - A run with no limits shows how many workers each pool uses. Each starts with that many, and a roomy
//   queue.
// - If that misses the aims, the resources grow, and then shrink to the least that will do. They never end
//   below their present sizes.
// - With several pools, all of them shrink together. Then each but the first shrinks alone by bisection, from
//   the last one back: first their workers, and then their queues.
// - `Search` finds the workers and the queue of the first pool.
//
// So no single size can be much smaller, but another mix may need fewer workers in all.

namespace poolscope {

namespace {

/// A queue of this length stands in for one that never fills.
constexpr int roomyQueue = 4096;

// A size of a called pool is good enough once it is within this share of the least that would do. A queue's
// length matters less than the workers do, and costs as many runs to narrow down.
constexpr double workersPrecision = 0.02;
constexpr double queuePrecision = 0.15;

Axis rangeOf(std::string_view key, int first, int last) {
    return {std::string(key), parseAxis(fmt::format("range={}..{}", first, last)).values};
}

/// Refuses a bad value at once, whether or not the search would have come to it.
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
    return {keepsUp(pressed) ? pressed.pools.front().busyWorkers : 0, meets(unlimited, goals)};
}

}  // namespace

bool hasUnawaitedCalls(const Setup& setup) {
    bool any = false;
    for (const Load& source : setup.sources)
        forEachCall(source.calls,
                    [&any](const Call& call) { any |= !call.isStep() && call.traits.wait == noWait; });
    return any;
}

Sizing::Sizing(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes,
               const Effort& effort, double likelyWorkers)
    : m_scenario(scenario), m_setup(initialSetup(scenario)), m_aims(aims), m_effort(effort) {
    requireDistinct(axes);
    if (axes.empty()) {
        sizeEverything(likelyWorkers);
    } else {
        requirePossible(Variants(scenario, axes), axes);
        SearchHint hint;
        // A run with no limit on workers tells where to start, if it is clear which pool that is about.
        if (m_setup.nodes.poolCount() == 1 && std::ranges::count(axes, "duration", &Axis::key) == 0) {
            requireEnd(scenario);
            hint = hintFrom(screen(withUnlimitedWorkers(scenario), aims, effort), aims.goals);
            hint.likelyWorkers = std::max(hint.likelyWorkers, likelyWorkers);
        }
        search(axes, {}, hint);
    }
    if (!m_met && m_search) m_best = m_search->nearestMiss();
}

void Sizing::sizeEverything(double likelyWorkers) {
    requireEnd(m_scenario);
    m_aims.forbidsSilentLoss = hasUnawaitedCalls(m_setup);
    const Row free = screen(withNoQueueing(m_scenario), m_aims, m_effort);
    const std::vector<PoolUse>& uses = free.underMostLoad().pools;
    const auto add = [this](NodeId node, std::string_view key, int size) {
        m_keys.push_back(isSystem(m_scenario)
                             ? keyOf(m_setup, node, key)
                             : fmt::format("{}.{}", node == 0 ? "pool" : "connections", key));
        m_axes.push_back({m_keys.back()});
        m_sizes.push_back(size);
    };
    int threads = 0;
    for (NodeId pool = 0; pool < m_setup.nodes.poolCount(); ++pool) {
        add(pool, "size", std::clamp(uses[pool].largest, 1, mostWorkersAdvised));
        add(pool, "queue", roomyQueue);
        threads += uses[pool].largest;
    }
    for (const NodeId id : m_setup.nodes.resourceIds()) {
        if (m_setup.nodes.resource(id).row().mayGrow())
            add(id, "size", m_setup.nodes.resource(id).settings.size);
    }
    m_present = m_sizes;
    m_variants = std::make_unique<Variants>(m_scenario, m_axes);

    SearchHint hint = hintFrom(free, m_aims.goals);
    hint.likelyWorkers = std::max(hint.likelyWorkers, likelyWorkers);
    const std::size_t others = uses.size() - 1;
    if (m_sizes.size() > 2 && !suffices(m_sizes)) {
        // Fewer workers and a queue can spare a resource that gives up on its waiters.
        if (others == 0 && !m_rows.at(m_sizes).underMostLoad().overCapacity)
            searchFirstPool(free, {hint.likelyWorkers, false});
        if (m_met) return;
        hint.workersSuffice = growResources(threads);
        if (!hint.workersSuffice && others > 0) {
            measureInFull(m_best = m_rows.at(m_sizes), *m_variants, m_aims, m_effort);
            return;
        }
        if (!hint.workersSuffice) m_sizes = m_present;
        if (!hint.workersSuffice && m_search) return;
    }
    if (others > 0) shrinkTogether(uses);
    for (std::size_t pool = others; pool > 0; --pool) shrink(2 * pool, 0, workersPrecision);
    for (std::size_t pool = others; pool > 0; --pool) shrink(2 * pool + 1, -1, queuePrecision);
    searchFirstPool(free, hint);
}

Combination Sizing::combinationOf(const Sizes& sizes) const {
    Combination set;
    for (std::size_t place = 0; place < sizes.size(); ++place)
        set.push_back({m_keys[place], std::to_string(sizes[place])});
    return set;
}

bool Sizing::suffices(const Sizes& sizes) {
    const auto [known, isNew] = m_rows.try_emplace(sizes);
    Row& row = known->second;
    if (!isNew) return meetsAims(row, m_aims);
    const Combination set = combinationOf(sizes);
    row = screen(withValues(m_scenario, set), m_aims, m_effort);
    row.set = set;
    if (!isSystem(m_scenario)) return meetsAims(row, m_aims);
    if (m_effort.finished) m_effort.finished(row);
    if (m_effort.improved && meetsAims(row, m_aims))
        m_effort.improved(row);  // It only ever shrinks what suffices.
    return meetsAims(row, m_aims);
}

bool Sizing::growResources(int threads) {
    constexpr int mostForEachThread = 4;  // A task may hold several.
    const std::size_t first = 2 * m_setup.nodes.pools.size();
    for (int each = 1; each <= mostForEachThread; each *= 2) {
        Sizes sizes = m_present;
        for (std::size_t place = first; place < sizes.size(); ++place)
            sizes[place] = std::clamp(threads * each, sizes[place], limit::size);
        const bool met = suffices(sizes);
        // A miss keeps these sizes too, so that the nearest miss shows no shortage that is not to blame.
        if (met || each == 1) m_sizes = sizes;
        if (!met) continue;
        for (std::size_t place = first; place < sizes.size(); ++place) shrink(place, m_present[place] - 1);
        return true;
    }
    return false;
}

/// This keeps the pool that is sized first from using up all the waiting that the goals allow.
void Sizing::shrinkTogether(const std::vector<PoolUse>& uses) {
    constexpr int halvings = 4;
    const Sizes generous = m_sizes;
    double tooLittle = 0;
    double enough = 1;
    for (int step = 0; step < halvings; ++step) {
        const double share = std::midpoint(tooLittle, enough);
        Sizes sizes = generous;
        for (std::size_t pool = 0; pool < uses.size(); ++pool)
            sizes[2 * pool] = std::clamp(
                static_cast<int>(std::ceil(std::lerp(uses[pool].busyWorkers, generous[2 * pool], share))), 1,
                generous[2 * pool]);
        const bool met = suffices(sizes);
        (met ? enough : tooLittle) = share;
        if (met) m_sizes = sizes;
    }
}

void Sizing::shrink(std::size_t place, int tooFew, double precision) {
    // Workers are mostly near their least by now, so their first try takes off only a little.
    constexpr double firstTry = 0.85;
    // Other sizes may be far above their least, so they go by ratios. This offset lets a ratio start from -1.
    constexpr double offset = 2;
    const bool isWorkers = place < 2 * m_setup.nodes.pools.size() && place % 2 == 0;
    for (bool first = true; m_sizes[place] - tooFew > std::max(1.0, m_sizes[place] * precision);
         first = false) {
        Sizes sizes = m_sizes;
        const double middle = isWorkers ? std::midpoint(tooFew, sizes[place])
                                        : std::sqrt((tooFew + offset) * (sizes[place] + offset)) - offset;
        sizes[place] = std::clamp(static_cast<int>(isWorkers && first ? sizes[place] * firstTry : middle),
                                  tooFew + 1, sizes[place] - 1);
        if (suffices(sizes)) {
            m_sizes = sizes;
        } else {
            tooFew = sizes[place];
        }
    }
}

/// No pool needs many more workers than one with no limit used, or more slots than there are tasks.
void Sizing::searchFirstPool(const Row& reference, SearchHint hint) {
    const Row& pressed = reference.underMostLoad();
    int fewest = 1;
    if (const int present = usableWorkers(m_setup.nodes.pool(0).settings);
        isGuessed(m_scenario.guessed, guess::beforeConnection) && present <= mostWorkersAdvised) {
        fewest = present;
        m_notes = {{POOLSCOPE_WORDING(
                        "Phrase",
                        "The load test shows how long a task holds a connection, but only hints at what else "
                        "its worker does. So no fewer than the present %1 workers were tried, and it may "
                        "take more than this answer has. Measure that time, and set before_connection."),
                    {std::to_string(present)}}};
    }
    Combination fixed = combinationOf(m_sizes);
    fixed.erase(fixed.begin(), fixed.begin() + 2);
    if (!isSystem(m_scenario) && m_sizes.back() == m_present.back())
        fixed.clear();  // Its answer names only what it changes.
    search({rangeOf(m_keys[0], fewest,
                    std::clamp(pressed.pools.front().largest * 3 / 2, fewest, mostWorkersAdvised)),
            rangeOf(m_keys[1], 0,
                    static_cast<int>(std::clamp<double>(pressed.submitted, 1, longestQueueAdvised)))},
           fixed, hint);
    // The search goes by rules of thumb, so it may miss sizes that are known to suffice.
    if (const auto known = m_rows.find(m_sizes); !m_met && known != m_rows.end() &&
                                                 meetsAims(known->second, m_aims) &&
                                                 known->second.set.size() == m_axes.size()) {
        shrink(1, -1, queuePrecision);  // Its queue is still the one that stands in for no limit.
        m_best = m_rows.at(m_sizes);
        m_met = true;
    }
}

void Sizing::search(std::vector<Axis> axes, const Combination& fixed, const SearchHint& hint) {
    m_axes = axes;
    for (const Assignment& each : fixed) m_axes.push_back({each.key, {each.value}});
    m_variants = std::make_unique<Variants>(m_scenario, m_axes);
    m_search = std::make_unique<Search>(*m_variants, std::move(axes), fixed, m_aims, m_effort, hint);
    const std::optional<Row> answer = m_search->smallest();
    m_met = answer.has_value();
    if (answer) m_best = *answer;
}

std::vector<Row> Sizing::tradeOffs() {
    const bool isAlone = m_keys.empty() || !isSystem(m_scenario);
    return m_met && isAlone && std::ranges::count(m_search->tried(), m_best) > 0 ? m_search->tradeOffs(m_best)
                                                                                 : std::vector<Row>{};
}

std::vector<Row> Sizing::tried() const {
    std::vector<Row> rows = m_search ? m_search->tried() : std::vector<Row>{};
    for (const auto& [sizes, row] : m_rows) {
        if (isSystem(m_scenario) && std::ranges::count(rows, row.set, &Row::set) == 0) rows.push_back(row);
    }
    return rows;
}

std::vector<Phrase> Sizing::notes() const {
    std::vector<Phrase> all = m_variants->notes();
    all.insert(all.end(), m_notes.begin(), m_notes.end());
    return all;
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
