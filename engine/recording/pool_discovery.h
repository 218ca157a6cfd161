#pragma once

#include <tsl/robin_map.h>

#include "poolscope/recording/thread_names.h"
#include "poolscope/recording/topology.h"

namespace poolscope {

/// Finds the cast of a recording.
class PoolDiscovery {
public:
    void add(const Record& record);
    RecordedTopology finish(const NameTest& isReserved);

private:
    struct Seen {
        Record opening;
        std::optional<Record> latest;
        PoolName name;
        PoolCounters counters;
        tsl::robin_map<std::uint32_t, std::size_t> tasksByClass;
        std::int64_t fromOutside = 0;
        std::int64_t workers = 0;
        std::int64_t queued = 0;
        Instant first = endless;
        Instant last{};
        Span onCores{};
        bool hadWorkers = false;  // It had some before its first task, so it is older than the recording.
        int busyThroughout = 0;
        std::vector<std::uint32_t> members;  // If it stands for several pools, these are their numbers.

        void absorb(const Seen& other);
    };
    struct Offer {
        Seen* pool = nullptr;
        std::uint32_t task = 0;
        Instant refusedAt = endless;
        bool isAgain = false;
    };
    struct Thread {
        Seen* home = nullptr;
        std::vector<Offer> offers;
        Instant busySince = endless;
        std::int64_t begun = 0;
        std::size_t calls = 0;  // of its present task
        std::int64_t borrowed = 0;
        std::uint32_t waitedOn = 0;
        bool timedOut = false;
        bool isOnEarlierTask = false;
    };

    void addOfThread(const Record& record, Thread& thread);
    void employ(Thread& thread, const Record& record);
    void submit(const Record& record, Thread& thread);
    static void refuse(const Record& record, Thread& thread);
    static void endSubmit(const Record& record, Thread& thread);
    void borrow(const Record& record, Thread& thread);
    void endTask(std::uint32_t id, Thread& thread, Instant now);
    void spendOnCores(const Record& record);
    bool isOfService(const Seen& pool) const;
    RecordedPool topologyFrom(const Seen& seen, NameBook& names) const;
    bool isUsedBriefly(const Seen& pool) const;
    void groupBriefPools();
    void takeInPoolsWithoutArrivals();
    void choosePools(NameBook& names);
    void chooseSets(NameBook& pools, NameBook& sets);

    RecordedTopology m_topology;
    std::map<std::uint32_t, Seen> m_pools;
    std::map<std::uint32_t, Seen> m_sets;
    std::map<std::uint32_t, std::string> m_classes;
    tsl::robin_map<std::uint32_t, Thread> m_threads;
    std::int64_t m_loans = 0;
    Instant m_firstTask = endless;
};

}  // namespace poolscope
