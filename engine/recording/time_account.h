#pragma once

#include <map>

#include "poolscope/recording/stacks.h"
#include "poolscope/recording/topology.h"
#include "poolscope/recording/warm_up.h"

namespace poolscope {

/// Returns the identity hash of the object on which a `Sample` or a `Stack` shows its thread parked, or 0.
std::uint32_t parkedOn(const Record& record);

/// Adds up what each pool's busy workers spend their time on.
///
/// The waits for recorded pools and resources are measured exactly, and the rest is divided as the samples
/// are. A sample has a state and a class, which is its group. A group is divided in turn as its stacks are.
class TimeAccount {
public:
    /// This is what one thread is in the middle of.
    struct Doing {
        int pool = -1;      // A thread that is no busy worker has none.
        int waitsFor = -1;  // This counts the recorded pools, and then the resources.

        bool operator==(const Doing&) const = default;
    };
    /// This is what a worker was doing when its stack was last taken.
    struct Sighting {
        Instant at = -endless;
        JavaState state = JavaState::Running;
        std::uint32_t awaited = 0;
        std::uint32_t frames = 0;
    };

    explicit TimeAccount(const RecordedTopology& topology);

    void change(Doing from, Doing to, Instant now);
    void countTask(int pool, Instant now);

    /// Takes a record of the sampler, or of a class. `holding` is the resource that its thread has, or -1.
    void add(const Record& record, Doing doing, int holding);

    /// Returns the recorded resource for which a `Sample` or a `Stack` shows its thread waiting, or -1.
    int setAwaitedIn(const Record& record) const;

    /// Makes all that has happened so far count for less, so that a live view follows the present.
    void fade(double factor, Instant now);

    /// Returns the shares of a pool, the largest first.
    std::vector<TimeShare> sharesOf(int place, Instant now) const;

    /// Returns only what the sighting was on, and where.
    TimeShare describe(const Sighting& sighting, Doing doing) const;

    static Sighting sightingIn(const Record& stack, Instant now);

private:
    /// Sums a count over time.
    struct Meter {
        int count = 0;
        Instant since{};
        std::chrono::duration<double, Span::period> sum{};

        auto sumAt(Instant now) const { return sum + static_cast<double>(count) * (now - since); }
        double secondsAt(Instant now) const { return std::chrono::duration<double>(sumAt(now)).count(); }
        void set(int present, Instant now) { *this = {present, now, sumAt(now)}; }
    };
    using Weights = std::map<std::uint32_t, double>;
    using GroupKey = std::pair<JavaState, std::uint32_t>;
    struct Group {
        double seconds = 0;
        double sleepsAgain = 0;
        MeanMoment sampledAt;
        Weights byObject;
        Weights byResourceHeld;
        Weights stacks;
    };
    struct NodeWait {
        Meter meter;
        double sampled = 0;  // These seconds are of waits whose beginning the agent missed.
        Weights stacks;
    };
    struct Pool {
        int busy = 0;
        Meter hasTasks;
        Meter works;
        MeanMoment startedAt;
        double onCores = 0;
        std::map<int, NodeWait> waits;
        std::map<GroupKey, Group> groups;
    };

    void count(Doing doing, int change, Instant now);
    void addSample(const Record& record, Pool& pool, int holding) const;
    void addGroup(std::vector<TimeShare>& shares, const GroupKey& key, const Group& group, double scale,
                  const MeanMoment& tasksAt) const;
    TimeShare shareOfNode(int node, const Weights& stacks) const;
    TimeShare shareOf(const GroupKey& key, std::uint32_t frames) const;
    const StackFacts& stackOf(std::uint32_t frames) const;

    const RecordedTopology& m_topology;
    std::vector<Pool> m_pools;
    double m_roundSeconds = 0;
    std::map<std::uint32_t, std::string> m_classes;
    std::map<std::uint32_t, StackFacts> m_stacks;
    std::map<std::uint32_t, Weights> m_holders;  // Each class of lock has the stacks of those that held one.
};

}  // namespace poolscope
