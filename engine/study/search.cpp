#include "poolscope/study/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "poolscope/scenario/validation.h"
#include "poolscope/study/screening.h"
#include "poolscope/text/number_text.h"

// The search is two nested climbs. A climb takes growing steps ("rungs") along one axis until a pool meets
// the goals, and then bisects back to the smallest that does. It gives up after `patience` steps that bring
// the goals no nearer.
// - The outer climb is over the workers, and starts at the hint. It does not give up if the hint says that
//   more workers suffice.
// - For each number of workers, the inner climb doubles the queue. The `Fit` of a miss says whether the queue
//   was too short.
// - Both are repeated for every value of any other axis.
//
// Where a smaller pool than the answer missed so narrowly that chance may have decided, the queues beside it
// are tried too. The search can still overlook a pool that meets the goals while its neighbours clearly do
// not.

namespace poolscope {
namespace {

constexpr std::size_t mostTradeOffs = 4;

/// A climb ends after this many steps in a row that bring the goals no nearer.
constexpr int patience = 4;

/// One slot of a longer queue makes too little difference to be worth a try.
constexpr std::size_t queuesTriedSingly = 32;

/// Two distances from the goals that differ by less than this, or about 1 %, count as the same.
constexpr double sameDistance = 0.01;

/// This is added to the distance of a pool that does not keep up, so that it ranks behind those that do.
constexpr double behindPenalty = 1000;

/// Each rung of the climb has this many times the workers of the one before.
constexpr double workersStep = 1.3;

double distanceOf(const Row& row, const Goals& goals) {
    return shortfall(row, goals) + (keepsUp(row, goals) ? 0 : behindPenalty) +
           (keepsUp(row.underMostLoad(), goals) ? 0 : behindPenalty);
}

double sizeOf(const std::string& value) {
    return parseNumber(value).value_or(HUGE_VAL);
}

/// Returns indexes from 0 to the last, each about `factor` times the one before.
std::vector<std::size_t> rungsOf(std::size_t count, double factor) {
    std::vector<std::size_t> rungs{0};
    while (rungs.back() + 1 < count) {
        const auto scaled = static_cast<std::size_t>(static_cast<double>(rungs.back()) * factor);
        rungs.push_back(std::clamp(scaled, rungs.back() + 1, count - 1));
    }
    return rungs;
}

/// Bisects for the first index from `low` on at which `holds` is true, given that it is at `high`. The result
/// may be up to `slack` too late.
std::size_t firstWhere(std::size_t low, std::size_t high, const std::function<bool(std::size_t)>& holds,
                       std::size_t slack = 0) {
    while (low + slack < high) {
        const std::size_t middle = (low + high) / 2;
        if (holds(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return high;
}

}  // namespace

Search::Search(const Variants& variants, std::vector<Axis> axes, Combination fixed, Aims aims, Effort effort,
               SearchHint hint)
    : m_variants(variants),
      m_axes(std::move(axes)),
      m_fixed(std::move(fixed)),
      m_aims(std::move(aims)),
      m_effort(std::move(effort)),
      m_hint(hint) {
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        const KeyParts parts = partsOfKey(m_axes[axis].key);
        if (parts.setsWorkers() || parts.is("pool", "queue"))
            std::ranges::stable_sort(m_axes[axis].values, {}, sizeOf);
        if (parts.setsWorkers() && !(parts.key == "core" && m_workers)) m_workers = axis;
    }
    const std::string pool = m_workers ? partsOfKey(m_axes[*m_workers].key).name : "";
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        const KeyParts parts = partsOfKey(m_axes[axis].key);
        if (parts.is("pool", "queue") && (!m_workers || parts.name == pool)) m_queue = axis;
        m_acrossPools |=
            (parts.setsWorkers() && parts.name != pool) || (parts.setsResourceSize() && !parts.name.empty());
    }
}

Combination Search::combinationAt(const Place& place) const {
    Combination combination;
    for (std::size_t axis = 0; axis < place.size(); ++axis)
        combination.push_back({m_axes[axis].key, m_axes[axis].values[place[axis]]});
    combination.insert(combination.end(), m_fixed.begin(), m_fixed.end());
    return combination;
}

const Search::Tried& Search::tryAt(const Place& place) {
    if (const auto known = m_tried.find(place); known != m_tried.end()) return known->second;
    const Scenario scenario = m_variants.at(combinationAt(place));
    requireEnd(scenario);
    Row row = screen(scenario, m_aims, m_effort);
    row.set = combinationAt(place);

    const Row likely = asIfOver(m_effort.runs, row);  // A few runs' intervals are too wide to steer by.
    const Goals& goals = m_aims.goals;
    const Fit fit = meetsAims(row, m_aims) ? Fit::Meets : fitOfMiss(likely, goals);
    const Tried& tried =
        m_tried[place] = {std::move(row), fit, distanceOf(likely, goals), isLate(likely, goals)};
    m_nearest = std::min(m_nearest, tried.distance);
    if (m_effort.finished) m_effort.finished(tried.row);
    if (fit == Fit::Meets && (!m_smallestYet || rankOf(place) < rankOf(*m_smallestYet))) {
        m_smallestYet = place;
        if (m_effort.improved) m_effort.improved(tried.row);
    }
    return tried;
}

std::vector<Search::Place> Search::along(Place place, std::optional<std::size_t> axis) const {
    if (!axis) return {place};
    std::vector<Place> line;
    for (place[*axis] = 0; place[*axis] < m_axes[*axis].values.size(); ++place[*axis]) line.push_back(place);
    return line;
}

/// Returns the shortest queue that meets the goals, in a line whose last one meets them.
Search::Place Search::shortestOf(std::span<const Place> line, Queue wanted) {
    const std::size_t last = line.size() - 1;
    if (wanted == Queue::Any || !m_queue) return line[last];
    const auto isMet = [&](std::size_t index) { return fitAt(line[index]) == Fit::Meets; };
    return line[firstWhere(0, last, isMet, wanted == Queue::Shortest ? 0 : line[last][*m_queue] / 16)];
}

/// A short queue loses tasks and a long one makes them late, so what meets both may lie between the two.
std::optional<Search::Place> Search::findBetween(std::span<const Place> line, Queue wanted) {
    while (!line.empty()) {
        const std::size_t middle = line.size() / 2;
        switch (fitAt(line[middle])) {
            case Fit::Meets: return shortestOf(line.first(middle + 1), wanted);
            case Fit::Short: line = line.subspan(middle + 1); break;
            case Fit::Roomy: line = line.first(middle); break;
            case Fit::ShortAndLate: return std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Search::Place> Search::findQueue(const Place& place, Queue wanted) {
    const std::vector<Place> line = along(place, m_queue);
    const std::vector<std::size_t> rungs = rungsOf(line.size(), 2);

    // Pools of a like size need a like queue, so it starts at the rung that was last too short.
    for (int stride = 1; m_shortRung > 0; stride *= 2) {
        const Place& start = line[rungs[m_shortRung]];
        if (fitAt(start) == Fit::Short) break;
        if (fitAt(start) == Fit::Meets && wanted == Queue::Any) return start;
        m_shortRung = std::max(m_shortRung - stride, 0);
    }

    std::size_t untried = 0;
    double nearest = HUGE_VAL;
    for (int step = m_shortRung, inVain = 0; step < std::ssize(rungs) && inVain < patience; ++step) {
        const auto stretch = std::span(line).subspan(untried, rungs[step] + 1 - untried);
        const Tried& tried = tryAt(stretch.back());
        if (tried.fit == Fit::Meets) return shortestOf(stretch, wanted);
        if (tried.fit == Fit::Short) m_shortRung = step;
        if (tried.fit == Fit::Roomy && untried > 0 && fitAt(line[untried - 1]) == Fit::Short) {
            if (auto found = findBetween(stretch.first(stretch.size() - 1), wanted)) return found;
        }
        if (noLongerQueueHelps(tried.row)) break;
        const bool mayHelp = tried.isLate ? tried.distance < nearest - sameDistance
                                          : tried.fit == Fit::Short || tried.distance < nearest ||
                                                tried.row.underMostLoad().fallsBehind;
        inVain = mayHelp ? 0 : inVain + 1;
        nearest = std::min(nearest, tried.distance);
        untried = rungs[step] + 1;
    }
    return std::nullopt;
}

/// More workers can be worse too, where they fight for connections or cores, so it also looks below its
/// start.
void Search::findFewestWorkers(const Place& place, std::optional<std::size_t> most) {
    std::vector<Place> line = along(place, m_workers);
    if (most) line.resize(*most + 1);
    std::erase_if(line, [this](const Place& each) { return !m_variants.with(combinationAt(each)); });
    if (line.empty()) return;

    const auto enough = [&](std::size_t index) { return findQueue(line[index], Queue::Any).has_value(); };
    const auto tooFew = [&](std::size_t index) {
        return m_workers && sizeOf(m_axes[*m_workers].values[line[index][*m_workers]]) < m_hint.likelyWorkers;
    };
    std::vector<std::size_t> rungs = rungsOf(line.size(), workersStep);
    const auto start = std::ranges::find_if_not(rungs, tooFew);
    std::ranges::reverse(std::ranges::rotate(rungs, start));
    std::size_t untried = 0;
    int inVain = 0;
    m_nearest = HUGE_VAL;
    for (const std::size_t rung : rungs) {
        if (rung >= untried && inVain >= patience && !m_hint.workersSuffice) continue;
        const double before = m_nearest;
        if (enough(rung)) {
            findQueue(line[firstWhere(untried <= rung ? untried : 0, rung, enough)], Queue::Shortest);
            return;
        }
        inVain = m_nearest < before ? 0 : inVain + 1;
        untried = std::max(untried, rung + 1);
    }
}

Search::Place Search::rankOf(const Place& place) const {
    Place rank{0, 0, m_workers ? place[*m_workers] : 0, m_queue ? place[*m_queue] : 0};
    for (std::size_t axis = 0; axis < m_axes.size() && m_acrossPools; ++axis) {
        const KeyParts parts = partsOfKey(m_axes[axis].key);
        const auto size = static_cast<std::size_t>(std::min(sizeOf(m_axes[axis].values[place[axis]]), 1e9));
        if (parts.setsResourceSize()) rank[0] += size;
        if (parts.setsWorkers()) rank[1] += size;
    }
    rank.insert(rank.end(), place.begin(), place.end());
    return rank;
}

/// Returns the smallest untried pool that could beat the answer, and is one slot from a miss by chance.
std::optional<Search::Place> Search::besideNarrowMiss() const {
    if (!m_queue) return std::nullopt;
    const std::size_t queues = std::min(m_axes[*m_queue].values.size(), queuesTriedSingly);
    for (Place place : ranked()) {
        if (place == m_smallestYet) break;
        const Row& row = m_tried.at(place).row;
        if (!row.underMostLoad().refused || !missesByChance(asIfOver(m_effort.runs, row), m_aims.goals))
            continue;
        for (const std::size_t queue : {place[*m_queue] - 1, place[*m_queue] + 1}) {
            place[*m_queue] = queue;
            if (queue < queues && !m_tried.contains(place) && m_variants.with(combinationAt(place)))
                return place;
        }
    }
    return std::nullopt;
}

std::optional<Row> Search::smallest() {
    std::vector<Place> starts{Place(m_axes.size())};
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        if (axis == m_workers || axis == m_queue) continue;
        for (const Place& start : std::exchange(starts, {}))
            std::ranges::move(along(start, axis), std::back_inserter(starts));
    }
    for (const Place& start : starts) {
        const bool isBounded = m_smallestYet && m_workers && !m_acrossPools;
        findFewestWorkers(start, isBounded ? std::optional((*m_smallestYet)[*m_workers]) : std::nullopt);
    }
    // This throws an error that says why none can run.
    if (m_tried.empty()) m_variants.at(combinationAt(starts.front()));
    while (const std::optional<Place> place = besideNarrowMiss()) tryAt(*place);
    return m_smallestYet ? std::optional(tryAt(*m_smallestYet).row) : std::nullopt;
}

std::vector<Row> Search::tradeOffs(const Row& answer) {
    std::vector<Row> rows;
    if (!m_workers || !m_queue) return rows;
    Place place =
        std::ranges::find_if(m_tried, [&](const auto& each) { return each.second.row == answer; })->first;
    const std::size_t workersAxis = *m_workers;
    const std::size_t queueAxis = *m_queue;
    const std::size_t fewest = place[workersAxis];
    const std::size_t count = m_axes[workersAxis].values.size();
    std::size_t queue = place[queueAxis];
    for (std::size_t more = std::max<std::size_t>(fewest / 16, 1);
         queue > 0 && rows.size() < mostTradeOffs && place[workersAxis] + 1 < count; more *= 2) {
        place[workersAxis] = std::min(fewest + more, count - 1);
        const std::optional<Place> found =
            m_variants.with(combinationAt(place)) ? findQueue(place, Queue::NearlyShortest) : std::nullopt;
        if (!found || (*found)[queueAxis] >= queue) continue;
        queue = (*found)[queueAxis];
        rows.push_back(tryAt(*found).row);
    }
    return rows;
}

std::vector<Search::Place> Search::ranked() const {
    std::vector<Place> places;
    places.reserve(m_tried.size());
    for (const auto& [place, tried] : m_tried) places.push_back(place);
    std::ranges::sort(places, {}, [this](const Place& place) { return rankOf(place); });
    return places;
}

std::vector<Row> Search::tried() const {
    std::vector<Row> rows;
    for (const Place& place : ranked()) rows.push_back(m_tried.at(place).row);
    return rows;
}

/// Of the pools that come about equally near to the goals, this returns the smallest.
Row Search::nearestMiss() {
    const std::vector<Place> places = ranked();
    const auto distance = [this](const Place& place) { return m_tried.at(place).distance; };
    const double least = distance(*std::ranges::min_element(places, {}, distance));
    const auto isNear = [&](const Place& place) { return distance(place) <= least + sameDistance; };
    Row& row = m_tried.at(*std::ranges::find_if(places, isNear)).row;
    measureInFull(row, m_variants, m_aims, m_effort);
    return row;
}

}  // namespace poolscope
