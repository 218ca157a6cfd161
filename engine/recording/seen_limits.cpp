#include "poolscope/recording/seen_limits.h"

#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "poolscope/recording/blind_spots.h"
#include "poolscope/text/span_text.h"

namespace poolscope {
namespace {

/// A wait that takes this much of the workers' time is too large to advise without.
constexpr double largeShare = 0.25;
/// Below this share, the samples are too few to say that workers queue.
constexpr double noticeableShare = 0.05;

std::string percentOf(double share) {
    return fmt::format("{:.0f}", share * 100);
}

/// Returns how many times more tasks came to the pool than it took on.
double excessOf(const PoolActivity& pool) {
    const auto served = static_cast<double>(pool.ended + std::ssize(pool.open));
    return std::max(static_cast<double>(pool.tasks) / std::max(served, 1.0), 1.0);
}

/// Tells whether those that wait for one object show it to be full, or would once the pool served every task.
bool queueAtOneObject(const TimeShare& time, const PoolActivity& pool) {
    constexpr double nearlyFull = 0.85;
    // This is how busy one server is when so many wait for it, if each holds it equally long (M/D/1).
    const double waiting = time.forOneObject;
    const double busy = std::sqrt(waiting * waiting + 2 * waiting) - waiting;
    return busy * excessOf(pool) >= nearlyFull;
}

/// A pool that is too small spares whatever comes after it. So there even a slight wait may be the next
/// limit.
std::optional<ObservedLimit> limitBehindSmallPool(const TimeShare& time, const PoolActivity& pool) {
    constexpr double leastShare = 0.02;
    constexpr double leastExcess = 1.2;
    constexpr double leastSeconds = 0.5;  // That is about 25 samples.
    if (time.share < leastShare || excessOf(pool) < leastExcess || !queueAtOneObject(time, pool) ||
        toSeconds(time.perTask) * static_cast<double>(pool.ended) < leastSeconds)
        return std::nullopt;
    Phrase text{.wording = POOLSCOPE_WORDING(
                    "Phrase",
                    "The pool is too small: %2 times as many tasks came as it served. But its workers "
                    "already spent %1 % of their time waiting for %3, which may be full before all are "
                    "served. So the recording cannot tell how many workers would help. Add a few, and "
                    "record again."),
                .arguments = {percentOf(time.share), fmt::format("{:.1f}", excessOf(pool))},
                .inserts = {subjectAndPlaceOf(time)}};
    return ObservedLimit{"blind-spot", {}, std::move(text), time};
}

Phrase lockBound(const TimeShare& time) {
    Phrase text{
        .wording = POOLSCOPE_WORDING("Phrase",
                                     "The workers spent %1 % of their time waiting for %2. More workers "
                                     "would only wait too: hold the lock for less time."),
        .arguments = {percentOf(time.share)},
        .inserts = {subjectAndPlaceOf(time)}};
    if (time.holder.empty()) return text;
    return {.wording = POOLSCOPE_WORDING("Phrase", "%2 Its holder was mostly in %1."),
            .arguments = {shortMethod(time.holder)},
            .inserts = {std::move(text)}};
}

Phrase serviceBound(const TimeShare& time, const Crowding& crowding) {
    const double size = std::max(std::round(time.workers * toSeconds(crowding.workAmongFew) /
                                            toSeconds(std::max(time.perTask, crowding.workAmongFew))),
                                 1.0);
    return {.wording =
                POOLSCOPE_WORDING("Phrase",
                                  "The workers spent %1 % of their time waiting for %5, and it slowed as "
                                  "more was sent to it: from %2 to %3. It seems to serve about %4 at once. "
                                  "No size in this JVM would help: send it less, or raise its own limit."),
            .arguments = {percentOf(time.share), roughSpan(crowding.workAmongFew),
                          roughSpan(crowding.workAmongMany), fmt::format("{:.0f}", size)},
            .inserts = {subjectAndPlaceOf(time)}};
}

/// Tells whether the turns can only have been taken at this service, since nothing else held those stays up.
bool areTakenAt(const Turns& turns, const TimeShare& service, const ObservedPool& pool) {
    constexpr double leastAtLimit = 0.5;  // Whatever is never idle has more workers than this on average.
    const bool ofLoans = turns.pool < 0;
    if (ofLoans && service.holding != turns.resource) return false;
    return std::ranges::none_of(pool.time, [&](const TimeShare& other) {
        const bool isWithin =
            !ofLoans || (other.isNode ? other.name != turns.resource : other.holding == turns.resource);
        return &other != &service && isWithin && other.workers >= leastAtLimit;
    });
}

std::optional<ObservedLimit> limitByTurns(const TimeShare& time, const ObservedPool& pool, int id,
                                          std::span<const Turns> turns) {
    if (time.on != TimeOn::Service || time.share < largeShare) return std::nullopt;
    const auto taken = std::ranges::find_if(turns, [&](const Turns& each) {
        return !each.isOnlyPace && (each.pool < 0 || each.pool == id) && areTakenAt(each, time, pool);
    });
    if (taken == turns.end()) return std::nullopt;
    Phrase text{
        .wording = POOLSCOPE_WORDING(
            "Phrase",
            "The workers spent %1 % of their time waiting for %4. About %2 waited at once, yet it "
            "answered one at a time, every %3. So they take turns there, as at a locked row. No "
            "size in this JVM would help: send it less, or shorten each turn."),
        .arguments = {percentOf(time.share), fmt::format("{:.0f}", time.workers), roughSpan(taken->each)},
        .inserts = {subjectAndPlaceOf(time)}};
    return ObservedLimit{"service-bound", {}, std::move(text), time};
}

/// Workers that sleep, and yet stay in step, sleep until it is their turn.
std::optional<ObservedLimit> limitByPace(const TimeShare& time, const ObservedPool& pool, int id,
                                         std::span<const Turns> turns) {
    if (time.on != TimeOn::Sleep || time.share < largeShare) return std::nullopt;
    const auto kept = std::ranges::find_if(
        turns, [&](const Turns& each) { return each.pool == id && areTakenAt(each, time, pool); });
    if (kept == turns.end()) return std::nullopt;
    Phrase text{.wording = POOLSCOPE_WORDING(
                    "Phrase",
                    "The workers spent %1 % of their time on %3, and their tasks ended in step, one every "
                    "%2. So they seem to sleep to keep to a rate, and more workers would only sleep longer. "
                    "Look at what sets that rate."),
                .arguments = {percentOf(time.share), roughSpan(kept->each)},
                .inserts = {subjectAndPlaceOf(time)}};
    return ObservedLimit{"hidden-limit", {}, std::move(text), time};
}

/// Time asleep passes for work, unless it is made of so many sleeps that the task must be looking for
/// something.
std::optional<ObservedLimit> limitByPolling(const TimeShare& time, const PoolActivity& pool) {
    constexpr double leastSleepsAgain = 3;   // A task with a few steps that each sleep has fewer.
    constexpr std::int64_t leastEnded = 20;  // A loop that never ends is no request.
    if (time.on != TimeOn::Sleep || time.share < largeShare || time.sleepsAgain < leastSleepsAgain ||
        pool.ended < leastEnded)
        return std::nullopt;
    Phrase text{.wording = POOLSCOPE_WORDING("Phrase",
                                             "The workers spent %1 % of their time on %3. A task slept about "
                                             "%2 times, as a loop does that polls or "
                                             "retries. The recording cannot see what that loop waits for, so "
                                             "it cannot tell whether more workers "
                                             "would help. Look at that method."),
                .arguments = {percentOf(time.share), fmt::format("{:.0f}", time.sleepsAgain + 1)},
                .inserts = {subjectAndPlaceOf(time)}};
    return ObservedLimit{"blind-spot", {}, std::move(text), time};
}

std::optional<ObservedLimit> limitOf(const TimeShare& time, const PoolActivity& pool,
                                     const Crowding& crowding) {
    constexpr double mostOnOneObject = 0.5;
    const auto found = [&time](std::string_view code, Phrase text) {
        return ObservedLimit{code, {}, std::move(text), time};
    };
    const auto saying = [&time](const char* wording) {
        return Phrase{
            .wording = wording, .arguments = {percentOf(time.share)}, .inserts = {subjectAndPlaceOf(time)}};
    };
    if (!time.isUnmodelledWait() || (time.isOfWarmUp && time.share < largeShare)) return std::nullopt;
    if (time.isOfWarmUp)
        return found("blind-spot", saying(POOLSCOPE_WORDING(
                                       "Phrase",
                                       "The workers spent %1 % of their time waiting for %2, but only at the "
                                       "start, as in a JVM that is still loading classes. That says nothing "
                                       "of the service once it is warm, so record it again then.")));
    if (time.on == TimeOn::Service) {
        if (!crowding.slows || time.share < largeShare) return std::nullopt;
        return found("service-bound", serviceBound(time, crowding));
    }
    if (time.share < noticeableShare) return limitBehindSmallPool(time, pool);
    if (time.share < largeShare && !queueAtOneObject(time, pool)) return std::nullopt;
    if (time.on == TimeOn::Lock) return found("lock-bound", lockBound(time));
    const bool isOthersWork = time.on == TimeOn::Pool || time.on == TimeOn::Unknown;
    if (!isOthersWork || time.forOneObject >= mostOnOneObject * time.workers)
        return found(
            "hidden-limit",
            saying(POOLSCOPE_WORDING("Phrase",
                                     "The workers spent %1 % of their time queueing for %2. Poolscope does "
                                     "not know the size of that limit, so it gives none. More workers "
                                     "would only wait too. Look at what that method waits for.")));
    return found("blind-spot", saying(POOLSCOPE_WORDING(
                                   "Phrase",
                                   "The workers spent %1 % of their time waiting for %2. That work is done "
                                   "where the recording cannot see it, and may be queueing there. So it "
                                   "cannot tell whether more workers would help.")));
}

double busySecondsOf(const PoolActivity& pool, Instant now) {
    double seconds = toSeconds(pool.heldByEnded);
    for (const PoolActivity::OpenTask& task : pool.open) seconds += toSeconds(now - task.started);
    return seconds;
}

/// A consumer's task goes on for as long as it has messages, so neither they nor their queue are seen.
std::optional<Phrase> workInLoops(const RecordedTopology& topology, std::span<const PoolActivity> activity,
                                  const Observations& seen, Instant now) {
    // A broker's brief tasks take several times as long on a busy machine, but still hardly keep one worker
    // busy.
    constexpr double slightShare = 0.1;
    constexpr double slightWorkers = 0.5;
    if (topology.requests > 0) return std::nullopt;
    for (std::size_t id = 0; id < activity.size(); ++id) {
        const ObservedPool& pool = seen.pools[id];
        const double slightSeconds =
            std::min(slightShare * busySecondsOf(activity[id], now), slightWorkers * toSeconds(now));
        const auto isSlight = [&](std::size_t other) {
            return other == id || seen.pools[other].isMinor ||
                   (activity[other].refused == 0 && busySecondsOf(activity[other], now) < slightSeconds);
        };
        // A loop that only sleeps, or only waits for input, is seen in one place.
        if (activity[id].ended > 0 || pool.time.size() < 2 ||
            !std::ranges::all_of(std::views::iota(std::size_t{0}, activity.size()), isSlight))
            continue;
        return Phrase{POOLSCOPE_WORDING(
                          "Phrase",
                          "Nearly all the work is in %1 tasks of %2 that never end, such as consumers that "
                          "always have another message. The figures leave out what waits for them, so they "
                          "show no headroom and support no size."),
                      {std::to_string(activity[id].open.size()), pool.name}};
    }
    return std::nullopt;
}

/// Without the end of any task, nothing shows how long the work takes.
std::optional<Phrase> noTaskEnded(std::span<const PoolActivity> activity, Instant now) {
    const auto hasEnded = [](const PoolActivity& pool) { return pool.ended > 0; };
    if (now >= shortestStop || std::ranges::any_of(activity, hasEnded)) return std::nullopt;
    return Phrase{POOLSCOPE_WORDING("Phrase",
                                    "No task ended in the %1 that were recorded, which is too short to tell "
                                    "slow work from a hang. Record for longer."),
                  {roughSpan(now)}};
}

}  // namespace

Observations observe(const RecordedTopology& topology, const EventReconstructor& reconstructor,
                     std::span<const std::optional<RecordedHang>> hangs, std::span<const Crowding> crowding,
                     std::span<const Turns> turns) {
    // A pool with less of the busiest pool's work than this is no limit on the service, whatever it waits
    // for.
    constexpr double minorShare = 0.02;
    const std::vector<PoolActivity> activity = reconstructor.activity();
    double mostSeconds = 0;
    for (const PoolActivity& pool : activity)
        mostSeconds = std::max(mostSeconds, busySecondsOf(pool, reconstructor.now()));
    // Workers that hang explain all that they wait for, and are the better clue.
    const bool anyHangs = std::ranges::any_of(hangs, [](const auto& hang) { return hang.has_value(); });

    Observations seen{.hasSamples = topology.hasSamples};
    for (int id = 0; id < std::ssize(activity); ++id) {
        const RecordedPool& real = topology.pools[id];
        const bool isMinor = busySecondsOf(activity[id], reconstructor.now()) < minorShare * mostSeconds &&
                             activity[id].refused == 0 && !hangs[id];
        const ObservedPool& pool =
            seen.pools.emplace_back(ObservedPool{.name = real.name,
                                                 .hang = hangs[id],
                                                 .poolsMade = reconstructor.poolsMade(id),
                                                 .leased = real.leased,
                                                 .isMinor = isMinor,
                                                 .time = reconstructor.timeOf(id),
                                                 .ownHandler = real.opening.ownHandler,
                                                 .takenFor = wordFor(real.opening.policy)});
        if (anyHangs || isMinor || (topology.requests > 0 && !real.hasRequests && !real.isCalled)) continue;
        for (const TimeShare& time : pool.time) {
            std::optional<ObservedLimit> limit = limitByTurns(time, pool, id, turns);
            if (!limit) limit = limitByPolling(time, activity[id]);
            if (!limit) limit = limitByPace(time, pool, id, turns);
            if (!limit) limit = limitOf(time, activity[id], crowding.empty() ? Crowding{} : crowding[id]);
            if (!limit) continue;
            limit->pool = real.name;
            seen.limits.push_back(std::move(*limit));
            break;
        }
    }
    if (anyHangs) return seen;
    std::optional<Phrase> unseen = blindSpotIn(topology);
    if (!unseen) unseen = noTaskEnded(activity, reconstructor.now());
    if (!unseen) unseen = workInLoops(topology, activity, seen, reconstructor.now());
    if (unseen) seen.limits.push_back({"blind-spot", {}, std::move(*unseen)});
    return seen;
}

}  // namespace poolscope
