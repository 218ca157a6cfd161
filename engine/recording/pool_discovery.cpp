#include "poolscope/recording/pool_discovery.h"

#include <algorithm>

#include "poolscope/text/limits.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

RealSettings withoutLimits(Span keepAlive) {
    return {{.core = 0, .max = unbounded, .queue = 0, .keepAlive = keepAlive}};
}

std::string unplayableIn(const Record& record) {
    PoolName name;
    name.add(record.text(0), PoolName::Seen::Idle);
    return name.name() + " (" + fitForKey(record.text(1)) + ')';
}

}  // namespace

void PoolDiscovery::add(const Record& record) {
    using enum Record::Kind;
    const auto& numbers = record.numbers;
    m_topology.last = record.at;
    m_threads.sweepIfDue([](std::uint32_t /*ended*/) {});
    Thread& thread = m_threads[record.thread];
    switch (record.kind) {
        case Opening:
            m_topology.attached = numbers[0] == 1;
            m_topology.cores = static_cast<int>(std::clamp<std::uint32_t>(numbers[1], 1, limit::size));
            m_topology.program = printable(record.text(0));
            m_topology.javaVersion = printable(record.text(1));
            break;
        case Closing: m_topology.closedBy = record.text(0); break;
        case Dropped: m_topology.dropped += numbers[0]; break;
        case Class: m_classes[numbers[0]] = record.text(0); break;
        case Pool: m_pools[numbers[0]].latest = record; break;
        case Connections: m_sets[numbers[0]].latest = record; break;
        case Unplayable: m_topology.unplayable.insert(unplayableIn(record)); break;
        case Trouble: m_topology.unhooked.insert(printable(record.text(0))); break;
        case Backlog: m_pools[numbers[0]].queued = m_pools[numbers[0]].counters.backlog = numbers[1]; break;
        case Hire: addWorker(m_threads[numbers[1]], record); break;
        case Processor: spendOnCores(record, thread); break;
        case Worker: addWorker(thread, record); break;
        case Submit: submit(record, thread); break;
        case Refuse: refuse(record, thread); break;
        case SubmitEnd: endSubmit(record, thread); break;
        case Borrow: borrow(record, thread); break;
        case Start:
            if (thread.home == nullptr) break;
            thread.task.since = record.at;
            ++thread.begun;
            ++thread.home->counters.started;
            thread.home->queued = std::max<std::int64_t>(thread.home->queued - 1, 0);
            break;
        case End: endTask(thread, record.at); break;
        case Leave:
            endTask(thread, record.at);
            if (thread.home != nullptr) --std::exchange(thread.home, nullptr)->workers;
            break;
        case Wait:
            if (thread.timedOut && thread.waitedOn == numbers[0]) m_topology.pollers.insert(record.thread);
            thread.waitedOn = numbers[0];
            break;
        case WaitEnd: thread.timedOut = WaitOutcome(numbers[0]) == WaitOutcome::TimedOut; break;
        default: break;
    }
}

void PoolDiscovery::addWorker(Thread& thread, const Record& record) {
    SeenPool& pool = m_pools[record.numbers[0]];
    const bool isNew = record.kind == Record::Kind::Hire;
    const bool isOnTask = !isNew && record.numbers[1] == 1;
    using enum PoolName::Seen;
    pool.name.add(record.text(0), isNew ? New : isOnTask ? OnTask : Idle);
    if (thread.home != nullptr) return;
    thread.home = &pool;
    pool.hadWorkers |= !isNew && pool.first == endless;
    thread.task.isEarlier = isOnTask;
    if (isOnTask) thread.task.since = record.at;
    const bool isBeyondCore = pool.latest && pool.workers >= pool.latest->numbers[1];
    if (isNew && record.numbers[2] != 0 && isBeyondCore && pool.queued <= 1) ++pool.counters.grewEarly;
    ++pool.workers;
}

void PoolDiscovery::submit(const Record& record, Thread& thread) {
    SeenPool& pool = m_pools[record.numbers[0]];
    // Only a handler submits from within a submission. Any other has lost its end.
    std::vector<Submission>& open = thread.submissions;
    while (!open.empty() && open.back().refusedAt == endless) open.pop_back();
    const bool isAgain = !open.empty() && open.back().pool == &pool && open.back().task == record.numbers[1];
    open.push_back({&pool, record.numbers[1], endless, isAgain});
    ++pool.queued;
    ++(isAgain ? pool.counters.offeredAgain : pool.counters.submitted);
    if (isAgain) return;
    pool.noteUse(record.at);
    ++pool.tasksByClass[record.numbers[2]];
    ++thread.task.calls;
    if (thread.home == nullptr) ++pool.fromOutside;
}

void PoolDiscovery::refuse(const Record& record, Thread& thread) {
    if (thread.submissions.empty()) return;
    Submission& submission = thread.submissions.back();
    submission.refusedAt = record.at;
    submission.pool->queued = std::max<std::int64_t>(submission.pool->queued - 1, 0);
    if (submission.isAgain) return;
    ++submission.pool->counters.refused;
    submission.pool->counters.queuedAtRefusals += submission.pool->queued;
}

void PoolDiscovery::endSubmit(const Record& record, Thread& thread) {
    if (thread.submissions.empty()) return;
    const auto [pool, task, refusedAt, isAgain] = thread.submissions.back();
    thread.submissions.pop_back();
    if (isAgain || refusedAt == endless) return;
    pool->counters.threw += record.numbers[0] == 1 ? 1 : 0;
    pool->counters.inHandler = after(pool->counters.inHandler, record.at - refusedAt);
}

void PoolDiscovery::borrow(const Record& record, Thread& thread) {
    m_sets[record.numbers[0]].noteUse(record.at);
    ++m_loans;
    ++thread.task.calls;
    if (thread.task.since != endless) ++thread.task.borrowed;
    if (thread.task.since == endless && thread.submissions.empty()) ++m_topology.loansLeftOut;
}

void PoolDiscovery::endTask(Thread& thread, Instant now) {
    if (thread.home != nullptr && thread.task.since != endless) {
        thread.home->counters.onWorkers = after(thread.home->counters.onWorkers, now - thread.task.since);
        if (thread.task.calls > mostCallsOfTask) {
            m_topology.loops.emplace(thread.number, thread.begun);
            m_topology.loansLeftOut += thread.task.borrowed;
        }
    }
    thread.task = {};
    thread.submissions.clear();
}

void PoolDiscovery::spendOnCores(const Record& record, const Thread& thread) {
    if (record.thread != 0 && thread.home == nullptr) return;
    Span& total = record.thread == 0 ? m_topology.onCores : thread.home->onCores;
    total = after(total, std::chrono::microseconds(record.numbers[0]));
    if (record.thread == 0) m_topology.onCoresOver = record.at;
}

/// HikariCP has small pools of its own, to open and close connections.
bool PoolDiscovery::isOfService(const SeenPool& pool) const {
    const auto isOfHikari = [this](const auto& tasks) {
        const auto name = m_classes.find(tasks.first);
        return name != m_classes.end() && name->second.starts_with("com.zaxxer.hikari.");
    };
    if (pool.first == endless) return false;
    return pool.tasksByClass.empty() || !std::ranges::all_of(pool.tasksByClass, isOfHikari);
}

RecordedPool PoolDiscovery::describe(const SeenPool& seen, NameBook& names) const {
    constexpr std::size_t mostLabels = 12;  // Each label becomes a source, and more would crowd a scenario.
    RecordedPool pool{.counters = seen.counters, .onCores = seen.onCores};
    pool.poolsMade = std::ssize(seen.members);
    pool.hasOnlyEarlierTasks = seen.counters.submitted == 0;
    std::map<std::string, std::size_t> counts;
    for (const auto& [number, tasks] : seen.tasksByClass) {
        const auto name = m_classes.find(number);
        counts[pool.labels[number] = name != m_classes.end() ? labelFrom(name->second) : ""] += tasks;
    }
    std::vector<std::pair<std::string, std::size_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& label) { return label.second; });
    for (std::size_t rank = 0; rank < commonest.size(); ++rank)
        pool.tasksByLabel[rank < mostLabels ? commonest[rank].first : otherLabel] += commonest[rank].second;
    for (auto& [number, label] : pool.labels) {
        if (!pool.tasksByLabel.contains(label)) label = otherLabel;
    }
    const bool isGroup = pool.poolsMade > 0;
    pool.name = names.take(isGroup ? "short-lived-" + commonest.front().first : seen.name.name(), "pool");
    pool.opening = isGroup ? withoutLimits({}) : settingsIn(seen.opening, seen.counters);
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
    }
    std::ranges::stable_sort(chosen, std::greater(), [&](auto id) { return m_pools[id].counters.submitted; });
    m_topology.poolsLeftOut = std::max<std::int64_t>(std::ssize(chosen) - (limit::pools - 1), 0);
    chosen.resize(chosen.size() - m_topology.poolsLeftOut);
    // Namesakes are told apart in the order of their first tasks, which a busier hour does not change.
    std::vector<std::uint32_t> byFirstTask = chosen;
    std::ranges::sort(byFirstTask, {}, [&](auto id) { return std::pair(m_pools[id].first, id); });
    std::map<std::uint32_t, RecordedPool> named;
    for (const std::uint32_t number : byFirstTask) named[number] = describe(m_pools[number], names);
    const auto isEntry = [&](auto id) {
        return m_pools[id].fromOutside * 2 > m_pools[id].counters.submitted;
    };
    std::ranges::stable_partition(chosen, isEntry);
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
    for (const auto& [number, set] : m_sets) {
        if (set.first == endless) continue;
        m_topology.placeOfSet[number] = -1;
        if (std::ssize(m_topology.sets) == limit::pools) continue;
        m_topology.placeOfSet[number] = static_cast<int>(m_topology.sets.size());
        m_topology.sets.push_back(
            {sets.take(fitForKey(set.opening.text(0)), "connections"), connectionSettingsIn(set.opening)});
        firstLoan = std::min(firstLoan, set.first);
    }
    // A few loans outside any pool are only a service that checks its database as it starts.
    constexpr int percentToMention = 1, percentForPool = 5, leastForPool = 20;
    std::int64_t& outside = m_topology.loansLeftOut;
    if (outside * 100 < m_loans * percentToMention) outside = 0;
    if (m_topology.sets.empty() || outside < leastForPool || outside * 100 < m_loans * percentForPool) return;
    m_topology.borrowers = static_cast<int>(m_topology.pools.size());
    m_topology.pools.push_back({pools.take("other-threads", "pool"), withoutLimits(endless)});
    outside = 0;
    m_topology.origin = std::min(m_topology.origin, firstLoan);
}

RecordedTopology PoolDiscovery::finish(const NameTest& isReserved) {
    constexpr std::size_t callsOfLoop = 20;  // A task that has also run for half the recording is a loop.
    for (Thread& thread : m_threads.all()) {
        const bool neverEnds = thread.task.since < m_topology.last / 2 && thread.task.calls > callsOfLoop;
        if (neverEnds) thread.task.calls = mostCallsOfTask + 1;
        if (thread.task.isEarlier && !neverEnds) ++thread.home->busyThroughout;
        endTask(thread, m_topology.last);
    }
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
