// This is the second half of `PoolDiscovery`. From what has been counted, it chooses and names the pools.

#include <algorithm>

#include "poolscope/recording/normalised_reader.h"
#include "poolscope/recording/pool_discovery.h"
#include "poolscope/text/limits.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

RealSettings withoutLimits(Span keepAlive) {
    return {{.core = 0, .max = unbounded, .queue = 0, .keepAlive = keepAlive}};
}

RecordedResource resourceIn(const Record& opening, std::uint32_t mostPermits) {
    RecordedResource resource{.opening = connectionSettingsIn(opening)};
    if (opening.text(1) == nameOf(ResourceKind::Semaphore)) {
        resource.kind = ResourceKind::Semaphore;
        resource.opening.size = static_cast<int>(std::clamp<std::uint32_t>(mostPermits, 1, limit::size));
    } else {
        // An agent that wrote no library knew only HikariCP.
        resource.origin =
            opening.text(1).empty() ? ConnectionsOrigin::Hikari : named<ConnectionsOrigin>(opening.text(1));
    }
    return resource;
}

}  // namespace

/// Nearly every library has a timer, which gives its pool a moment's work now and then.
bool PoolDiscovery::isHousekeeping(const SeenPool& pool) const {
    constexpr int busyOneIn = 20;
    constexpr std::int64_t fewSubmitted = 10;
    if (!pool.latest || executorKindIn(*pool.latest) != ExecutorKind::Scheduled) return false;
    const auto timers = pool.tasksByClass.find(static_cast<std::uint32_t>(MadeUpClass::Unsubmitted));
    const std::int64_t byTimers =
        timers != pool.tasksByClass.end() ? static_cast<std::int64_t>(timers->second) : 0;
    return pool.counters.submitted - byTimers < fewSubmitted &&
           pool.counters.onWorkers < m_topology.last / busyOneIn;
}

std::string PoolDiscovery::labelOfClass(std::uint32_t taskClass) const {
    switch (static_cast<MadeUpClass>(taskClass)) {
        case MadeUpClass::Requests: return "requests";
        case MadeUpClass::OtherTasks: return otherTasksLabel;
        case MadeUpClass::Unsubmitted: return unsubmittedLabel;
    }
    const auto name = m_classes.find(taskClass);
    return name != m_classes.end() ? labelFrom(name->second) : "";
}

/// HikariCP has small pools of its own, to open and close connections.
bool PoolDiscovery::isOfService(const SeenPool& pool) const {
    const auto isOfHikari = [this](const auto& tasks) {
        const auto name = m_classes.find(tasks.first);
        return name != m_classes.end() && name->second.starts_with("com.zaxxer.hikari.");
    };
    if (pool.first == endless || isHousekeeping(pool)) return false;
    return pool.tasksByClass.empty() || !std::ranges::all_of(pool.tasksByClass, isOfHikari);
}

RecordedPool PoolDiscovery::describe(const SeenPool& seen, NameBook& names) const {
    constexpr std::size_t mostLabels = 12;  // Each label becomes a source, and more would crowd a scenario.
    RecordedPool pool{.counters = seen.counters, .onCores = seen.onCores};
    pool.poolsMade = std::ssize(seen.members);
    pool.hasOnlyEarlierTasks = seen.counters.submitted == 0;
    std::map<std::string, std::size_t> counts;
    for (const auto& [number, tasks] : seen.tasksByClass)
        counts[pool.labels[number] = labelOfClass(number)] += tasks;
    std::vector<std::pair<std::string, std::size_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& label) { return label.second; });
    for (std::size_t rank = 0; rank < commonest.size(); ++rank)
        pool.tasksByLabel[rank < mostLabels ? commonest[rank].first : otherLabel] += commonest[rank].second;
    for (auto& [number, label] : pool.labels) {
        if (!pool.tasksByLabel.contains(label)) label = otherLabel;
    }
    const bool isGroup = pool.poolsMade > 0;
    pool.opening = isGroup ? withoutLimits({}) : settingsIn(seen.opening, seen.counters);
    const char* unnamed = pool.opening.kind == ExecutorKind::Virtual ? "virtual-threads"
                          : pool.opening.kind == ExecutorKind::Jetty ? "jetty"
                                                                     : "pool";
    pool.name = names.take(isGroup ? "short-lived-" + commonest.front().first : seen.name.name(), unnamed);
    if (!isGroup) pool.label = seen.name.label();
    pool.leased = seen.leased;
    pool.hasRequests = seen.requests > 0;
    pool.opening.servesRequests |= pool.hasRequests;
    pool.isCalled = seen.fromOutside * 2 <= seen.counters.submitted;
    return pool;
}

void PoolDiscovery::SeenPool::absorb(const SeenPool& other) {
    counters.submitted += other.counters.submitted;
    counters.started += other.counters.started;
    counters.onWorkers = after(counters.onWorkers, other.counters.onWorkers);
    for (const auto& [number, tasks] : other.tasksByClass) tasksByClass[number] += tasks;
    fromOutside += other.fromOutside;
    first = std::min(first, other.first);
    onCores = after(onCores, other.onCores);
}

bool PoolDiscovery::isUsedBriefly(const SeenPool& pool) const {
    const Span briefly = m_topology.last / 4;  // A lasting pool has tasks over more of the recording.
    const bool hasFewTasks = pool.counters.submitted > 0 && pool.counters.submitted <= int{mostCallsOfTask};
    return !pool.hadWorkers && hasFewTasks && pool.last - pool.first <= briefly && isOfService(pool);
}

/// A service that makes a pool for each request has thousands, which together are one without limits.
void PoolDiscovery::groupBriefPools() {
    // A service may well keep a few dozen small pools, one for each shard, but it does not shut those down.
    constexpr std::size_t leastIfShutDown = 8, leastIfKept = 40;
    std::map<std::uint32_t, std::vector<std::uint32_t>> byClass;
    for (const auto& [number, pool] : m_pools) {
        if (isUsedBriefly(pool)) byClass[pool.tasksByClass.begin()->first].push_back(number);
    }
    for (const auto& [taskClass, members] : byClass) {
        std::size_t shutDown = std::ranges::count(members, 0, [&](auto id) { return m_pools[id].workers; });
        if (shutDown < leastIfShutDown && members.size() < leastIfKept) continue;
        SeenPool& group = m_pools[members.front()];
        group.members = members;
        for (const auto id : std::span(members).subspan(1)) group.absorb(m_pools.extract(id).mapped());
    }
}

/// A pool whose workers hang may get no more tasks, since its callers hang too or have been sent elsewhere.
void PoolDiscovery::takeInPoolsWithoutArrivals() {
    for (auto& [number, pool] : m_pools) {
        if (pool.first != endless || pool.busyThroughout == 0 || !pool.latest) continue;
        if (pool.queued > 0 || settingsIn(*pool.latest, pool.counters).servesRequests) {
            pool.noteUse(pool.latest->at);
        } else {
            m_topology.alwaysBusy.insert(pool.name.name().empty() ? "pool" : pool.name.name());
        }
    }
}

/// Keeps the busiest pools, and puts those first at which requests come in.
void PoolDiscovery::choosePools(NameBook& names) {
    std::vector<std::uint32_t> chosen;
    for (const auto& [number, pool] : m_pools) {
        if (pool.first != endless) m_topology.placeOfPool[number] = -1;
        if (isOfService(pool)) chosen.push_back(number);
        if (pool.first != endless && isHousekeeping(pool)) m_topology.housekeeping.insert(pool.name.name());
    }
    std::ranges::stable_sort(chosen, std::greater(), [&](auto id) { return m_pools[id].counters.submitted; });
    m_topology.poolsLeftOut = std::max<std::int64_t>(std::ssize(chosen) - (limit::pools - 1), 0);
    chosen.resize(chosen.size() - m_topology.poolsLeftOut);
    // Namesakes are told apart in the order of their first tasks, which a busier hour does not change.
    std::vector<std::uint32_t> byFirstTask = chosen;
    std::ranges::sort(byFirstTask, {}, [&](auto id) { return std::pair(m_pools[id].first, id); });
    std::map<std::uint32_t, RecordedPool> named;
    for (const std::uint32_t number : byFirstTask) named[number] = describe(m_pools[number], names);
    // A label stands for a name, also in a key, so it must be as unique.
    for (const std::uint32_t number : byFirstTask) {
        std::string& label = named[number].label;
        if (!label.empty() && names.take(label, "pool") != label) label.clear();
    }
    std::ranges::stable_partition(chosen, [&](auto id) { return !named[id].isCalled; });
    std::ranges::stable_partition(chosen, [&](auto id) { return named[id].hasRequests; });
    for (const std::uint32_t number : chosen) {
        const SeenPool& pool = m_pools[number];
        const int place = m_topology.placeOfPool[number] = static_cast<int>(m_topology.pools.size());
        for (const std::uint32_t member : pool.members) m_topology.placeOfPool[member] = place;
        for (const auto& [taskClass, tasks] : pool.tasksByClass) {
            if (!pool.members.empty()) m_topology.groupOfClass[taskClass] = place;
        }
        m_topology.pools.push_back(std::move(named[number]));
        m_topology.origin = std::min(m_topology.origin, pool.first);
    }
}

void PoolDiscovery::chooseSets(NameBook& pools, NameBook& sets) {
    Instant firstLoan = endless;
    constexpr std::int64_t leastLoansOfSemaphore = 20;  // One that is seldom taken limits nothing.
    constexpr std::int64_t leastSamplesOfWaits = 10;    // Fewer may be of threads that had just moved on.
    for (const ResourceKind kind : {ResourceKind::Connections, ResourceKind::Semaphore}) {
        for (const auto& [number, set] : m_sets) {
            RecordedResource resource = resourceIn(set.opening, set.mostPermits);
            if (set.first == endless || resource.kind != kind) continue;
            m_topology.placeOfSet[number] = -1;
            if (std::ssize(m_topology.sets) == limit::pools ||
                (kind == ResourceKind::Semaphore && set.loans < leastLoansOfSemaphore))
                continue;
            m_topology.placeOfSet[number] = static_cast<int>(m_topology.sets.size());
            // A borrower may also wait for a moment on something that others use too, such as a logger.
            for (const auto& [awaited, samples] : set.samplesByAwaited) {
                if (samples >= leastSamplesOfWaits && samples * 2 > set.samplesOfWaits)
                    m_topology.setOfAwaited[awaited] = m_topology.placeOfSet[number];
            }
            resource.name = sets.take(fitForKey(set.opening.text(0)), std::string(nameOf(kind)));
            m_topology.sets.push_back(std::move(resource));
            firstLoan = std::min(firstLoan, set.first);
        }
    }
    // A few loans outside any pool are only a service that checks its database as it starts.
    constexpr int percentToMention = 1, percentForPool = 5, leastForPool = 20;
    std::int64_t& outside = m_topology.loansLeftOut;
    if (outside * 100 < m_loans * percentToMention) outside = 0;
    if (m_topology.sets.empty() || outside < leastForPool || outside * 100 < m_loans * percentForPool) return;
    m_topology.borrowers = static_cast<int>(m_topology.pools.size());
    m_topology.pools.push_back({pools.take("other-threads", "pool"), withoutLimits(endless)});
    m_topology.pools.back().counters.submitted = std::exchange(outside, 0);
    m_topology.origin = std::min(m_topology.origin, firstLoan);
}

RecordedTopology PoolDiscovery::finish(const NameTest& isReserved) {
    constexpr std::size_t callsOfLoop = 20;  // A task that has also run for half the recording is a loop.
    for (Thread& thread : m_threads.all()) {
        const bool neverEnds = thread.task.since < m_topology.last / 2 && thread.task.calls > callsOfLoop;
        if (neverEnds) thread.task.calls = mostCallsOfTask + 1;
        if (thread.task.isEarlier && !neverEnds) ++thread.home->busyThroughout;
        const bool isLoop = thread.task.isEarlier && thread.home->first == endless;
        if (!thread.hasSubmitted && (isLoop || !thread.name.empty()))
            m_topology.onCoresOutside[isLoop ? thread.home->name.name() : thread.name] += thread.onCores;
        endTask(thread, m_topology.last);
    }
    if (!m_asyncTimes.empty()) m_topology.asyncP99 = percentileOf(m_asyncTimes, 99);
    groupBriefPools();
    takeInPoolsWithoutArrivals();
    m_topology.origin = m_topology.last;
    NameBook pools(isReserved);
    NameBook sets(isReserved);
    choosePools(pools);
    chooseSets(pools, sets);

    return std::move(m_topology);
}

}  // namespace poolscope
