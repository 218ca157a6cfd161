#include "poolscope/recording/time_account.h"

#include <algorithm>
#include <numeric>

namespace poolscope {
namespace {

template <class Weights>
double sumOf(const Weights& weights) {
    return std::accumulate(weights.begin(), weights.end(), 0.0,
                           [](double sum, const auto& entry) { return sum + entry.second; });
}

template <class Weights>
std::pair<typename Weights::key_type, double> heaviestIn(const Weights& weights) {
    if (weights.empty()) return {};
    return *std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
}

JavaState stateIn(const Record& record) {
    return static_cast<JavaState>(
        std::min(record.numbers[0], static_cast<std::uint32_t>(JavaState::InSocket)));
}

/// A stack that was not chosen at random counts only where there is no other.
double weightOf(const Record& stack) {
    return stack.text(0) == "1" ? 1e-3 : 1;
}

/// Joins the parts that are on the same thing, and gives each the place that has most of it.
std::vector<TimeShare> joined(std::vector<TimeShare> parts) {
    // Two locks of one class are told apart by their places. For all else, one row says enough.
    const auto isSame = [](const TimeShare& one, const TimeShare& other) {
        return one.on == other.on && one.name == other.name && one.isNode == other.isNode &&
               (one.on != TimeOn::Lock || one.where == other.where);
    };
    std::ranges::stable_sort(parts, std::greater(), &TimeShare::share);
    std::vector<TimeShare> shares;
    for (const TimeShare& part : parts) {
        const auto known = std::ranges::find_if(shares, std::bind_front(isSame, part));
        if (known == shares.end()) {
            shares.push_back(part);
            continue;
        }
        known->share += part.share;
        known->sleepsAgain += part.sleepsAgain;
        known->forOneObject = std::max(known->forOneObject, part.forOneObject);
        if (known->where.empty()) known->where = part.where;
    }
    std::ranges::stable_sort(shares, std::greater(), &TimeShare::share);
    return shares;
}

}  // namespace

std::uint32_t parkedOn(const Record& record) {
    const JavaState state = stateIn(record);
    return state == JavaState::Waiting || state == JavaState::TimedWaiting ? record.numbers[2] : 0;
}

void TimeAccount::countTask(int pool, Instant now) {
    m_pools[pool].startedAt.add(now);
}

TimeAccount::TimeAccount(const RecordedTopology& topology)
    : m_topology(topology), m_pools(topology.pools.size()) {}

void TimeAccount::change(Doing from, Doing to, Instant now) {
    count(from, -1, now);
    count(to, 1, now);
}

void TimeAccount::count(Doing doing, int change, Instant now) {
    if (doing.pool < 0) return;
    Pool& pool = m_pools[doing.pool];
    Meter& meter = doing.waitsFor < 0 ? pool.works : pool.waits[doing.waitsFor].meter;
    meter.set(meter.count + change, now);
    pool.busy += change;
    if (pool.busy <= 1) pool.hasTasks.set(pool.busy, now);
}

void TimeAccount::add(const Record& record, Doing doing, int holding) {
    using enum Record::Kind;
    const auto& numbers = record.numbers;
    switch (record.kind) {
        case Class: m_classes[numbers[0]] = record.text(0); return;
        case Frames: m_stacks[numbers[0]] = readStack(record.texts); return;
        case Round: m_roundSeconds = numbers[0] * 1e-6; return;
        case HolderStack: ++m_holders[numbers[1]][numbers[3]]; return;
        default: break;
    }
    if (doing.pool < 0) return;
    auto& pool = m_pools[doing.pool];
    if (record.kind == Processor) {
        pool.onCores += numbers[0] * 1e-6;
    } else if (const int set = setAwaitedIn(record); set >= 0 && doing.waitsFor < 0) {
        NodeWait& wait = pool.waits[static_cast<int>(m_pools.size()) + set];
        if (record.kind == Stack) wait.stacks[numbers[3]] += weightOf(record);
        if (record.kind == Sample) wait.sampled += m_roundSeconds;
    } else if (record.kind == Stack) {
        // The stack was taken a moment before its record, so the thread may have moved on.
        const bool wasWaiting = stateIn(record) != JavaState::Running;
        const double weight = weightOf(record);
        if (doing.waitsFor < 0) pool.groups[{stateIn(record), numbers[1]}].stacks[numbers[3]] += weight;
        if (doing.waitsFor >= 0 && wasWaiting) pool.waits[doing.waitsFor].stacks[numbers[3]] += weight;
    } else if (doing.waitsFor < 0) {
        addSample(record, pool, holding);
    }
}

int TimeAccount::setAwaitedIn(const Record& record) const {
    const auto found = m_topology.setOfAwaited.find(parkedOn(record));
    return found != m_topology.setOfAwaited.end() ? found->second : -1;
}

void TimeAccount::addSample(const Record& record, Pool& pool, int holding) const {
    constexpr std::size_t mostObjects = 512;  // A future for each request would otherwise fill the memory.
    Group& group = pool.groups[{stateIn(record), record.numbers[1]}];
    group.seconds += m_roundSeconds;
    group.sampledAt.add(record.at - m_topology.origin, m_roundSeconds);
    if (holding >= 0) group.byResourceHeld[holding] += m_roundSeconds;
    if (stateIn(record) == JavaState::TimedWaiting && record.numbers[1] == 0)
        group.sleepsAgain += record.numbers[3];
    if (record.numbers[2] != 0) group.byObject[record.numbers[2]] += m_roundSeconds;
    if (group.byObject.size() < mostObjects) return;
    const double mean = sumOf(group.byObject) / mostObjects;
    std::erase_if(group.byObject, [mean](const auto& entry) { return entry.second <= 2 * mean; });
}

void TimeAccount::fade(double factor, Instant now) {
    const auto fadeMeter = [&](Meter& meter) { meter = {meter.count, now, meter.sumAt(now) * factor}; };
    const auto fadeWeights = [factor](Weights& weights) {
        for (auto& [key, weight] : weights) weight *= factor;
    };
    for (Pool& pool : m_pools) {
        fadeMeter(pool.hasTasks);
        fadeMeter(pool.works);
        pool.startedAt.fade(factor);
        pool.onCores *= factor;
        for (auto& [node, wait] : pool.waits) {
            fadeMeter(wait.meter);
            wait.sampled *= factor;
        }
        for (auto& [key, group] : pool.groups) {
            group.seconds *= factor;
            group.sleepsAgain *= factor;
            group.sampledAt.fade(factor);
            for (Weights* weights : {&group.byObject, &group.byResourceHeld, &group.stacks})
                fadeWeights(*weights);
        }
    }
}

const StackFacts& TimeAccount::stackOf(std::uint32_t frames) const {
    static const StackFacts none;
    const auto found = m_stacks.find(frames);
    return found != m_stacks.end() ? found->second : none;
}

TimeShare TimeAccount::shareOfNode(int node, const Weights& stacks) const {
    std::map<std::string, double> places;
    for (const auto& [frames, weight] : stacks) places[stackOf(frames).where] += weight;
    TimeShare share{.on = TimeOn::Pool, .where = heaviestIn(places).first, .isNode = true};
    if (node < std::ssize(m_pools)) {
        share.name = m_topology.pools[node].name;
    } else {
        const RecordedResource& set = m_topology.sets[node - m_pools.size()];
        share.on = set.kind == ResourceKind::Semaphore ? TimeOn::Semaphore : TimeOn::Connections;
        share.name = set.name;
    }
    return share;
}

TimeShare TimeAccount::shareOf(const GroupKey& key, std::uint32_t frames) const {
    const auto& [state, awaited] = key;
    const auto known = m_classes.find(awaited);
    const std::string name = state == JavaState::InSocket ? std::to_string(awaited)
                             : known != m_classes.end()   ? known->second
                                                          : "";
    Occupation occupation = occupationOf(state, name, stackOf(frames));
    TimeShare share{occupation.on, std::move(occupation.name), stackOf(frames).where};
    if (const auto holders = m_holders.find(awaited);
        holders != m_holders.end() && share.on == TimeOn::Lock) {
        std::map<std::string, double> places;
        for (const auto& [own, weight] : holders->second) places[stackOf(own).where] += weight;
        share.holder = heaviestIn(places).first;
    }
    return share;
}

/// Until `sharesOf` divides them, the shares and the counts of workers are in seconds, and the sleeps are
/// totals.
void TimeAccount::addGroup(std::vector<TimeShare>& shares, const GroupKey& key, const Group& group,
                           double scale, const MeanMoment& tasksAt) const {
    const Weights stacks = sumOf(group.stacks) > 0 ? group.stacks : Weights{{0, 1.0}};
    const auto [resource, held] = heaviestIn(group.byResourceHeld);
    const double onOne = heaviestIn(group.byObject).second * scale;
    for (const auto& [frames, weight] : stacks) {
        TimeShare& share = shares.emplace_back(shareOf(key, frames));
        share.share = group.seconds * scale * weight / sumOf(stacks);
        share.sleepsAgain = group.sleepsAgain * weight / sumOf(stacks);
        share.forOneObject = onOne;
        share.isOfWarmUp = isWarmUp(group.sampledAt, tasksAt);
        if (held > group.seconds / 2) share.holding = m_topology.sets[resource].name;
    }
}

std::vector<TimeShare> TimeAccount::sharesOf(int place, Instant now) const {
    constexpr double leastShare = 0.001;
    constexpr double leastSampled = 0.2;  // Samples that stand for less of the work than this say too little.
    const Pool& pool = m_pools[place];
    const double works = pool.works.secondsAt(now);
    double sampled = 0;
    for (const auto& [key, group] : pool.groups) sampled += group.seconds;
    for (const auto& [node, wait] : pool.waits) sampled += wait.sampled;
    const bool isSampled = sampled > 0 && sampled >= leastSampled * works;
    const double scale = isSampled ? works / sampled : 0;

    std::vector<TimeShare> parts;
    for (const auto& [node, wait] : pool.waits)
        parts.emplace_back(shareOfNode(node, wait.stacks)).share =
            wait.meter.secondsAt(now) + wait.sampled * scale;
    if (isSampled) {
        for (const auto& [key, group] : pool.groups) addGroup(parts, key, group, scale, pool.startedAt);
    } else {
        parts.push_back({.share = works});
    }
    double mayCompute = 0;
    double all = 0;
    for (const TimeShare& part : parts) {
        if (part.on == TimeOn::Cpu || part.name == nativeCode) mayCompute += part.share;
        all += part.share;
    }
    for (TimeShare& part : parts) {
        if (part.name == nativeCode && pool.onCores > mayCompute / 2)
            part = {TimeOn::Cpu, {}, part.where, part.share};
    }

    std::vector<TimeShare> shares = joined(std::move(parts));
    std::erase_if(shares, [all](const TimeShare& share) { return share.share <= all * leastShare; });
    const double length = std::max(pool.hasTasks.secondsAt(now), 1e-9);
    const double tasks = std::max(pool.startedAt.weight(), 1.0);
    for (TimeShare& share : shares) {
        share.workers = share.share / length;
        share.forOneObject = std::min(share.forOneObject / length, share.workers);
        share.perTask = fromSeconds(share.share / tasks);
        share.sleepsAgain /= tasks;
        share.share /= all;
    }
    return shares;
}

TimeShare TimeAccount::describe(const Sighting& sighting, Doing doing) const {
    return doing.waitsFor >= 0 ? shareOfNode(doing.waitsFor, {{sighting.frames, 1.0}})
                               : shareOf({sighting.state, sighting.awaited}, sighting.frames);
}

TimeAccount::Sighting TimeAccount::sightingIn(const Record& stack, Instant now) {
    return {now, stateIn(stack), stack.numbers[1], stack.numbers[3]};
}

}  // namespace poolscope
