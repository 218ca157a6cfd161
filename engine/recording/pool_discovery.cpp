#include "poolscope/recording/pool_discovery.h"

#include <algorithm>

#include "poolscope/text/limits.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

const RealSettings withoutLimits{{.core = 0, .max = unbounded, .queue = 0, .keepAlive = endless}};

std::string poolNameFrom(const std::string& thread) {
    PoolName name;
    name.add(thread, PoolName::Seen::Idle);
    return name.name();
}

}  // namespace

void PoolDiscovery::add(const Record& record) {
    using enum Record::Kind;
    const auto& numbers = record.numbers;
    m_topology.last = record.at;
    switch (record.kind) {
        case Opening:
            m_topology.attached = numbers[0] == 1;
            m_topology.cores = static_cast<int>(std::clamp<std::uint32_t>(numbers[1], 1, limit::size));
            m_topology.program = printable(record.text(0));
            m_topology.javaVersion = printable(record.text(1));
            break;
        case Closing: m_topology.closedBy = record.text(0); break;
        case Tick: break;
        case Dropped: m_topology.dropped += numbers[0]; break;
        case Class: m_classes[numbers[0]] = record.text(0); break;
        case Pool: m_pools[numbers[0]].latest = record; break;
        case Connections: m_sets[numbers[0]].latest = record; break;
        case Unplayable:
            m_topology.unplayable.insert(poolNameFrom(record.text(0)) + " (" + fitForKey(record.text(1)) +
                                         ')');
            break;
        case Trouble: m_topology.unhooked.insert(printable(record.text(0))); break;
        case Backlog: m_pools[numbers[0]].queued = m_pools[numbers[0]].counters.backlog = numbers[1]; break;
        case Hire: employ(m_threads[numbers[1]], record); break;
        case Processor: spendOnCores(record); break;
        default: addOfThread(record, m_threads[record.thread]);
    }
}

void PoolDiscovery::addOfThread(const Record& record, Thread& thread) {
    using enum Record::Kind;
    switch (record.kind) {
        case Worker: employ(thread, record); break;
        case Submit: submit(record, thread); break;
        case Refuse: refuse(record, thread); break;
        case SubmitEnd: endSubmit(record, thread); break;
        case Borrow: borrow(record, thread); break;
        case Start:
            if (thread.home == nullptr) break;
            thread.busySince = record.at;
            ++thread.begun;
            ++thread.home->counters.started;
            thread.home->queued = std::max<std::int64_t>(thread.home->queued - 1, 0);
            break;
        case End: endTask(record.thread, thread, record.at); break;
        case Leave:
            endTask(record.thread, thread, record.at);
            if (thread.home != nullptr) --std::exchange(thread.home, nullptr)->workers;
            break;
        case Wait:
            if (thread.timedOut && thread.waitedOn == record.numbers[0])
                m_topology.pollers.insert(record.thread);
            thread.waitedOn = record.numbers[0];
            break;
        case WaitEnd: thread.timedOut = record.numbers[0] == 1; break;
        default: break;
    }
}

void PoolDiscovery::employ(Thread& thread, const Record& record) {
    Seen& pool = m_pools[record.numbers[0]];
    const bool isNew = record.kind == Record::Kind::Hire;
    const bool isOnTask = !isNew && record.numbers[1] == 1;
    using When = PoolName::Seen;
    pool.name.add(record.text(0), isNew ? When::New : isOnTask ? When::OnTask : When::Idle);
    if (thread.home != nullptr) return;
    thread.home = &pool;
    pool.hadWorkers |= !isNew && pool.first == endless;
    thread.isOnEarlierTask = isOnTask;
    if (isOnTask) thread.busySince = record.at;
    const bool isExtra = record.kind == Record::Kind::Hire && record.numbers[2] != 0 && pool.latest &&
                         pool.workers >= pool.latest->numbers[1];
    if (isExtra && pool.queued <= 1) ++pool.counters.grewEarly;
    ++pool.workers;
}

void PoolDiscovery::submit(const Record& record, Thread& thread) {
    Seen& pool = m_pools[record.numbers[0]];
    // Only a handler submits from within a submission. Any other has lost its end.
    while (!thread.offers.empty() && thread.offers.back().refusedAt == endless) thread.offers.pop_back();
    const bool isAgain = !thread.offers.empty() && thread.offers.back().pool == &pool &&
                         thread.offers.back().task == record.numbers[1];
    thread.offers.push_back({&pool, record.numbers[1], endless, isAgain});
    ++pool.queued;
    if (isAgain) {
        ++pool.counters.offeredAgain;
        return;
    }
    if (pool.first == endless && pool.latest) {
        pool.first = record.at;
        pool.opening = *pool.latest;
    }
    pool.last = record.at;
    ++pool.counters.submitted;
    ++pool.tasksByClass[record.numbers[2]];
    ++thread.calls;
    if (thread.home == nullptr) ++pool.fromOutside;
}

void PoolDiscovery::refuse(const Record& record, Thread& thread) {
    if (thread.offers.empty()) return;
    Offer& offer = thread.offers.back();
    offer.refusedAt = record.at;
    offer.pool->queued = std::max<std::int64_t>(offer.pool->queued - 1, 0);
    if (offer.isAgain) return;
    ++offer.pool->counters.refused;
    offer.pool->counters.queuedAtRefusals += offer.pool->queued;
}

void PoolDiscovery::endSubmit(const Record& record, Thread& thread) {
    if (thread.offers.empty()) return;
    const Offer offer = thread.offers.back();
    thread.offers.pop_back();
    if (offer.isAgain || offer.refusedAt == endless) return;
    offer.pool->counters.threw += record.numbers[0] == 1 ? 1 : 0;
    offer.pool->counters.inHandler = after(offer.pool->counters.inHandler, record.at - offer.refusedAt);
}

void PoolDiscovery::borrow(const Record& record, Thread& thread) {
    Seen& set = m_sets[record.numbers[0]];
    if (set.first == endless && set.latest) {
        set.first = record.at;
        set.opening = *set.latest;
    }
    ++m_loans;
    ++thread.calls;
    if (thread.busySince != endless) {
        ++thread.borrowed;
    } else if (thread.offers.empty()) {
        ++m_topology.loansLeftOut;
    }
}

void PoolDiscovery::endTask(std::uint32_t id, Thread& thread, Instant now) {
    if (thread.home != nullptr && thread.busySince != endless) {
        thread.home->counters.onWorkers = after(thread.home->counters.onWorkers, now - thread.busySince);
        if (thread.calls > mostCallsOfTask) {
            m_topology.loops.emplace(id, thread.begun);
            m_topology.loansLeftOut += thread.borrowed;
        }
    }
    thread.busySince = endless;
    thread.isOnEarlierTask = false;
    thread.calls = 0;
    thread.borrowed = 0;
    thread.offers.clear();
}

void PoolDiscovery::spendOnCores(const Record& record) {
    const std::chrono::microseconds spent(record.numbers[0]);
    if (record.thread == 0) {
        m_topology.onCores = after(m_topology.onCores, spent);
        m_topology.onCoresOver = record.at;
    } else if (const auto thread = m_threads.find(record.thread);
               thread != m_threads.end() && thread->second.home != nullptr) {
        thread->second.home->onCores = after(thread->second.home->onCores, spent);
    }
}

/// HikariCP has small pools of its own, to open and close connections.
bool PoolDiscovery::isOfService(const Seen& pool) const {
    const auto isOfHikari = [this](const auto& tasks) {
        const auto name = m_classes.find(tasks.first);
        return name != m_classes.end() && name->second.starts_with("com.zaxxer.hikari.");
    };
    return pool.first != endless &&
           (pool.tasksByClass.empty() || !std::ranges::all_of(pool.tasksByClass, isOfHikari));
}

RecordedPool PoolDiscovery::topologyFrom(const Seen& seen, NameBook& names) const {
    constexpr std::size_t mostLabels = 12;
    RecordedPool pool{.opening = settingsIn(seen.opening, seen.counters),
                      .counters = seen.counters,
                      .onCores = seen.onCores,
                      .poolsMade = std::ssize(seen.members),
                      .hasOnlyEarlierTasks = seen.counters.submitted == 0};
    std::map<std::string, std::size_t> counts;
    for (const auto& [number, tasks] : seen.tasksByClass) {
        const auto name = m_classes.find(number);
        counts[pool.labels[number] = name != m_classes.end() ? labelFrom(name->second) : ""] += tasks;
    }
    std::vector<std::pair<std::string, std::size_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& label) { return label.second; });
    for (std::size_t rank = 0; rank < commonest.size(); ++rank)
        pool.tasksByLabel[rank < mostLabels ? commonest[rank].first : "other"] += commonest[rank].second;
    for (auto& [number, label] : pool.labels) {
        if (!pool.tasksByLabel.contains(label)) label = "other";
    }
    const bool isGroup = pool.poolsMade > 0;
    pool.name = names.take(isGroup ? "short-lived-" + commonest.front().first : seen.name.name(), "pool");
    if (isGroup) {
        pool.opening = withoutLimits;
        pool.opening.pool.keepAlive = {};
    }
    return pool;
}

void PoolDiscovery::Seen::absorb(const Seen& other) {
    counters.submitted += other.counters.submitted;
    counters.started += other.counters.started;
    counters.onWorkers = after(counters.onWorkers, other.counters.onWorkers);
    for (const auto& [number, tasks] : other.tasksByClass) tasksByClass[number] += tasks;
    fromOutside += other.fromOutside;
    first = std::min(first, other.first);
    onCores = after(onCores, other.onCores);
}

bool PoolDiscovery::isUsedBriefly(const Seen& pool) const {
    return !pool.hadWorkers && pool.counters.submitted > 0 &&
           std::cmp_less_equal(pool.counters.submitted, mostCallsOfTask) &&
           pool.last - pool.first <= m_topology.last / 4 && isOfService(pool);
}

/// A service that makes a pool for each request has thousands, which together are one without limits.
void PoolDiscovery::groupBriefPools() {
    // A service may well keep a few dozen small pools, one for each shard, but it does not shut those down.
    constexpr std::size_t leastIfShutDown = 8;
    constexpr std::size_t leastIfKept = 40;
    std::map<std::uint32_t, std::vector<std::uint32_t>> byClass;
    for (const auto& [number, pool] : m_pools) {
        if (!isUsedBriefly(pool)) continue;
        const auto lowestClass =
            std::ranges::min_element(pool.tasksByClass, {}, [](const auto& tasks) { return tasks.first; });
        byClass[lowestClass->first].push_back(number);
    }
    for (const auto& [taskClass, members] : byClass) {
        const auto hasNoWorkers = [this](std::uint32_t number) { return m_pools[number].workers == 0; };
        const std::size_t shutDown = std::ranges::count_if(members, hasNoWorkers);
        if (shutDown < leastIfShutDown && members.size() < leastIfKept) continue;
        Seen& group = m_pools[members.front()];
        group.members = members;
        for (const std::uint32_t number : std::span(members).subspan(1))
            group.absorb(m_pools.extract(number).mapped());
    }
}

/// A pool whose workers hang may get no more tasks, since its callers hang too or have been sent elsewhere.
void PoolDiscovery::takeInPoolsWithoutArrivals() {
    for (auto& [number, pool] : m_pools) {
        if (pool.first != endless || pool.busyThroughout == 0 || !pool.latest) continue;
        if (pool.queued > 0 || settingsIn(*pool.latest, pool.counters).servesRequests) {
            pool.opening = *pool.latest;
            pool.first = pool.opening.at;
        } else {
            m_topology.alwaysBusy.insert(pool.name.name().empty() ? "pool" : pool.name.name());
        }
    }
}

/// The busiest, with those first at which requests come in.
void PoolDiscovery::choosePools(NameBook& names) {
    std::vector<std::uint32_t> chosen;
    for (const auto& [number, pool] : m_pools) {
        if (pool.first != endless) m_topology.placeOfPool[number] = -1;
        if (isOfService(pool)) chosen.push_back(number);
    }
    std::ranges::stable_sort(chosen, std::greater(),
                             [this](std::uint32_t number) { return m_pools[number].counters.submitted; });
    m_topology.poolsLeftOut = std::max<std::int64_t>(std::ssize(chosen) - (limit::pools - 1), 0);
    chosen.resize(chosen.size() - m_topology.poolsLeftOut);
    // Namesakes are told apart in the order of their first tasks, which a busier hour does not change.
    std::vector<std::uint32_t> byFirstTask = chosen;
    std::ranges::sort(byFirstTask, {},
                      [this](std::uint32_t number) { return std::pair(m_pools[number].first, number); });
    std::map<std::uint32_t, RecordedPool> named;
    for (const std::uint32_t number : byFirstTask) named[number] = topologyFrom(m_pools[number], names);
    std::ranges::stable_partition(chosen, [this](std::uint32_t number) {
        return m_pools[number].fromOutside * 2 > m_pools[number].counters.submitted;
    });
    for (const std::uint32_t number : chosen) {
        const Seen& pool = m_pools[number];
        const int place = m_topology.placeOfPool[number] = static_cast<int>(m_topology.pools.size());
        for (const std::uint32_t member : pool.members) m_topology.placeOfPool[member] = place;
        for (const auto& [taskClass, tasks] : pool.tasksByClass) {
            if (!pool.members.empty()) m_topology.groupOfClass[taskClass] = place;
        }
        m_topology.pools.push_back(std::move(named[number]));
        m_firstTask = std::min(m_firstTask, m_pools[number].first);
    }
}

void PoolDiscovery::chooseSets(NameBook& pools, NameBook& sets) {
    Instant firstLoan = endless;
    for (const auto& [number, set] : m_sets) {
        if (set.first == endless) continue;
        m_topology.placeOfSet[number] = -1;
        if (std::ssize(m_topology.sets) == limit::pools) continue;
        m_topology.placeOfSet[number] = static_cast<int>(m_topology.sets.size());
        m_topology.sets.push_back(
            {sets.take(fitForKey(set.opening.text(0)), "connections"), connectionSettingsIn(set.opening)});
        firstLoan = std::min(firstLoan, set.first);
    }
    // A few are only a service that checks its database as it starts.
    if (m_topology.loansLeftOut * 100 < m_loans) m_topology.loansLeftOut = 0;
    if (m_topology.sets.empty() || m_topology.loansLeftOut < 20 || m_topology.loansLeftOut * 20 < m_loans)
        return;
    m_topology.borrowers = static_cast<int>(m_topology.pools.size());
    m_topology.pools.push_back({pools.take("other-threads", "pool"), withoutLimits});
    m_topology.loansLeftOut = 0;
    m_firstTask = std::min(m_firstTask, firstLoan);
}

RecordedTopology PoolDiscovery::finish(const NameTest& isReserved) {
    constexpr std::size_t callsOfLoop = 20;
    for (auto thread = m_threads.begin(); thread != m_threads.end(); ++thread) {
        const bool neverEnds =
            thread->second.busySince < m_topology.last / 2 && thread->second.calls > callsOfLoop;
        if (neverEnds) thread.value().calls = mostCallsOfTask + 1;
        if (thread->second.isOnEarlierTask && !neverEnds) ++thread->second.home->busyThroughout;
        endTask(thread->first, thread.value(), m_topology.last);
    }
    groupBriefPools();
    takeInPoolsWithoutArrivals();
    NameBook pools(isReserved);
    NameBook sets(isReserved);
    choosePools(pools);
    chooseSets(pools, sets);
    m_topology.origin = std::min(m_firstTask, m_topology.last);
    return std::move(m_topology);
}

}  // namespace poolscope
