#include "poolscope/study/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "poolscope/scenario/validation.h"
#include "poolscope/study/screening.h"
#include "poolscope/text/number_text.h"

namespace poolscope {
namespace {

constexpr std::size_t mostTradeOffs = 4;

/// A climb ends after this many steps in a row that bring the goals no nearer.
constexpr int patience = 4;

double distanceOf(const Row& row, const Goals& goals) {
    return shortfall(row, goals) + (keepsUp(row, goals) ? 0 : 1000) +
           (keepsUp(row.underMostLoad(), goals) ? 0 : 1000);
}

double sizeOf(const std::string& value) {
    return parseNumber(value).value_or(HUGE_VAL);
}

/// Indexes from 0 to the last, each about `factor` times the one before.
std::vector<std::size_t> rungsOf(std::size_t count, double factor) {
    std::vector<std::size_t> rungs{0};
    while (rungs.back() + 1 < count) {
        const auto scaled = static_cast<std::size_t>(static_cast<double>(rungs.back()) * factor);
        rungs.push_back(std::clamp(scaled, rungs.back() + 1, count - 1));
    }
    return rungs;
}

/// The first index from `low` on at which `holds` does, given that it does at `high`. Up to `slack` later
/// will do.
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

Search::Search(const Variants& variants, std::vector<Axis> axes, Aims aims, Effort effort, Prospect prospect)
    : m_variants(variants),
      m_axes(std::move(axes)),
      m_aims(std::move(aims)),
      m_effort(std::move(effort)),
      m_prospect(prospect) {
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
        m_acrossPools |= (parts.setsWorkers() && parts.name != pool) ||
                         (parts.is("connections", "size") && !parts.name.empty());
    }
}

Combination Search::combinationAt(const Place& place) const {
    Combination combination;
    for (std::size_t axis = 0; axis < place.size(); ++axis)
        combination.push_back({m_axes[axis].key, m_axes[axis].values[place[axis]]});
    return combination;
}

const Row& Search::rowAt(const Place& place) {
    if (const auto known = m_rows.find(place); known != m_rows.end()) return known->second;
    const Scenario scenario = m_variants.at(combinationAt(place));
    requireEnd(scenario);
    Row& row = m_rows[place] = screen(scenario, m_aims, m_effort);
    row.set = combinationAt(place);
    m_nearest = std::min(m_nearest, distanceOf(toSteerBy(row), m_aims.goals));
    if (m_effort.finished) m_effort.finished(row);
    if (meets(row, m_aims.goals) && (!m_smallestYet || rankOf(place) < rankOf(*m_smallestYet))) {
        m_smallestYet = place;
        if (m_effort.improved) m_effort.improved(row);
    }
    return row;
}

/// The intervals of a few runs are too wide to show which way is better.
Row Search::toSteerBy(const Row& row) const {
    return wasDropped(row, m_effort) ? asIfOver(m_effort.runs, row) : row;
}

std::vector<Search::Place> Search::along(Place place, std::optional<std::size_t> axis) const {
    if (!axis) return {place};
    std::vector<Place> line;
    for (place[*axis] = 0; place[*axis] < m_axes[*axis].values.size(); ++place[*axis]) line.push_back(place);
    return line;
}

/// A longer queue would save tasks, and those are missed.
bool Search::wantsRoom(const Row& row) const {
    const auto mean = [&row](Metric metric) { return row.figures[metric].value_or(Estimate{}).mean; };
    const auto missed = [&row](const Goal& goal) { return !isResponse(goal.metric) && !reaches(row, goal); };
    const auto outwaited = [&](const Goal& goal) {
        return goal.metric == Metric::Lost && mean(Metric::TimedOut) > goal.limit;
    };
    if (hangsOnRace(row)) return true;
    return row.refused && mean(Metric::TimedOut) <= mean(Metric::Lost) / 2 &&
           std::ranges::none_of(m_aims.goals, outwaited) && std::ranges::any_of(m_aims.goals, missed);
}

/// Its tasks already take too long, though it sheds some. A longer queue seldom cures that.
bool Search::isLate(const Row& row) const {
    const auto mean = [&row](Metric metric) { return row.figures[metric].value_or(Estimate{}).mean; };
    const auto tooSlowFor = [&](const Goal& goal) {
        if (isResponse(goal.metric)) return !reaches(row, goal);
        return goal.metric == Metric::Lost && mean(Metric::TimedOut) > goal.limit;
    };
    return mean(Metric::Lost) > 0 && std::ranges::any_of(m_aims.goals, tooSlowFor);
}

Search::Fit Search::fitAt(const Place& place) {
    if (meets(rowAt(place), m_aims.goals)) return Fit::Meets;
    const Row row = toSteerBy(rowAt(place));
    if (!wantsRoom(row) && !wantsRoom(row.underMostLoad())) return Fit::Roomy;
    return isLate(row) ? Fit::ShortAndLate : Fit::Short;
}

/// A short queue loses tasks and a long one makes them late, so what meets both may lie between two rungs.
std::optional<Search::Place> Search::findQueue(const Place& place, Queue wanted) {
    const std::vector<Place> line = along(place, m_queue);
    const auto fit = [&](std::size_t index) { return fitAt(line[index]); };
    const auto shortestUpTo = [&](std::size_t low, std::size_t high) {
        const std::size_t slack = wanted == Queue::Any ? high : wanted == Queue::Shortest ? 0 : high / 16;
        return line[firstWhere(
            low, high, [&](std::size_t index) { return fit(index) == Fit::Meets; }, slack)];
    };

    // Pools of a like size need a like queue, so it starts at the rung that was last too short.
    const std::vector<std::size_t> rungs = rungsOf(line.size(), 2);
    for (int stride = 1; m_shortRung > 0 && fit(rungs[m_shortRung]) != Fit::Short; stride *= 2) {
        if (wanted == Queue::Any && fit(rungs[m_shortRung]) == Fit::Meets) return line[rungs[m_shortRung]];
        m_shortRung = std::max(m_shortRung - stride, 0);
    }

    std::size_t untried = 0;
    double nearest = HUGE_VAL;
    for (int step = m_shortRung, inVain = 0; step < std::ssize(rungs) && inVain < patience; ++step) {
        const std::size_t rung = rungs[step];
        if (fit(rung) == Fit::Meets) return shortestUpTo(untried, rung);
        if (fit(rung) == Fit::Short) m_shortRung = step;
        const bool turns = untried > 0 && fit(untried - 1) == Fit::Short && fit(rung) == Fit::Roomy;
        for (std::size_t low = untried, high = rung; turns && low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (fit(middle) == Fit::Meets) return shortestUpTo(low, middle);
            if (fit(middle) == Fit::ShortAndLate) break;
            if (fit(middle) == Fit::Short) low = middle + 1;
            if (fit(middle) == Fit::Roomy) high = middle;
        }
        // A queue that never filled is as good as any longer one, and none makes up for too few workers.
        const Row row = toSteerBy(rowAt(line[rung]));
        const Row& pressed = row.underMostLoad();
        if (pressed.overCapacity || (!pressed.refused && !hangsOnRace(row) && !hangsOnRace(pressed))) break;
        const double distance = distanceOf(row, m_aims.goals);
        const bool mayHelp = isLate(row)
                                 ? distance < nearest - 0.01
                                 : fit(rung) == Fit::Short || distance < nearest || pressed.fallsBehind;
        inVain = mayHelp ? 0 : inVain + 1;
        nearest = std::min(nearest, distance);
        untried = rung + 1;
    }
    return std::nullopt;
}

/// More workers can be worse too, where they fight for connections or cores, so it also looks below its
/// start.
std::optional<Search::Place> Search::fewestWorkers(const Place& place, std::optional<std::size_t> most) {
    std::vector<Place> line = along(place, m_workers);
    if (most) line.resize(*most + 1);
    std::erase_if(line, [this](const Place& each) { return !m_variants.with(combinationAt(each)); });
    if (line.empty()) return std::nullopt;

    const auto enough = [&](std::size_t index) { return findQueue(line[index], Queue::Any).has_value(); };
    const auto tooFew = [&](std::size_t index) {
        return m_workers &&
               sizeOf(m_axes[*m_workers].values[line[index][*m_workers]]) < m_prospect.likelyWorkers;
    };
    std::vector<std::size_t> rungs = rungsOf(line.size(), 1.3);
    const auto start = std::ranges::find_if_not(rungs, tooFew);
    std::ranges::reverse(std::ranges::rotate(rungs, start));
    std::size_t untried = 0;
    int inVain = 0;
    m_nearest = HUGE_VAL;
    for (const std::size_t rung : rungs) {
        if (rung >= untried && inVain >= patience && !m_prospect.workersSuffice) continue;
        const double before = m_nearest;
        if (enough(rung))
            return findQueue(line[firstWhere(untried <= rung ? untried : 0, rung, enough)], Queue::Shortest);
        inVain = m_nearest < before ? 0 : inVain + 1;
        untried = std::max(untried, rung + 1);
    }
    return std::nullopt;
}

Search::Place Search::rankOf(const Place& place) const {
    Place rank{0, 0, m_workers ? place[*m_workers] : 0, m_queue ? place[*m_queue] : 0};
    for (std::size_t axis = 0; axis < m_axes.size() && m_acrossPools; ++axis) {
        const KeyParts parts = partsOfKey(m_axes[axis].key);
        const auto size = static_cast<std::size_t>(std::min(sizeOf(m_axes[axis].values[place[axis]]), 1e9));
        if (parts.is("connections", "size")) rank[0] += size;
        if (parts.setsWorkers()) rank[1] += size;
    }
    rank.insert(rank.end(), place.begin(), place.end());
    return rank;
}

std::optional<Row> Search::smallest() {
    std::vector<Place> starts{Place(m_axes.size())};
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        if (axis == m_workers || axis == m_queue) continue;
        for (const Place& start : std::exchange(starts, {}))
            std::ranges::move(along(start, axis), std::back_inserter(starts));
    }
    std::optional<Place> best;
    for (const Place& start : starts) {
        const auto most =
            best && m_workers && !m_acrossPools ? std::optional((*best)[*m_workers]) : std::nullopt;
        const std::optional<Place> found = fewestWorkers(start, most);
        if (found && (!best || rankOf(*found) < rankOf(*best))) best = found;
    }
    if (m_rows.empty()) m_variants.at(combinationAt(starts.front()));  // which says why none can run
    return best ? std::optional(rowAt(*best)) : std::nullopt;
}

std::vector<Row> Search::tradeOffs(const Row& answer) {
    std::vector<Row> rows;
    if (!m_workers || !m_queue) return rows;
    Place place = std::ranges::find(m_rows, answer, &decltype(m_rows)::value_type::second)->first;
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
        rows.push_back(rowAt(*found));
    }
    return rows;
}

std::vector<Row> Search::tried() const {
    std::map<Place, const Row*> ranked;
    for (const auto& [place, row] : m_rows) ranked[rankOf(place)] = &row;
    std::vector<Row> rows;
    rows.reserve(ranked.size());
    for (const auto& [rank, row] : ranked) rows.push_back(*row);
    return rows;
}

/// Of those that are about as near, the smallest.
Row Search::nearestMiss() {
    const std::vector<Row> rows = tried();
    const auto distance = [this](const Row& row) { return distanceOf(toSteerBy(row), m_aims.goals); };
    const double least = distance(*std::ranges::min_element(rows, {}, distance));
    const Row& nearest =
        *std::ranges::find_if(rows, [&](const Row& row) { return distance(row) <= least + 0.01; });
    Row& row = std::ranges::find(m_rows, nearest, &decltype(m_rows)::value_type::second)->second;
    if (wasDropped(row, m_effort)) row = measure(m_variants.at(nearest.set), m_aims, m_effort);
    row.set = nearest.set;
    return row;
}

}  // namespace poolscope
