#pragma once

#include <cstdint>
#include <string>

#include "poolscope/runtime/span.h"
#include "poolscope/text/names.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// A busy worker of a real service spends its time on one of these.
enum class TimeOn : std::uint8_t { Cpu, Lock, Semaphore, Connections, Service, Pool, Sleep, Unknown };

template <>
inline constexpr auto namesOf<TimeOn> = std::to_array<Name>(
    {{"cpu"}, {"lock"}, {"semaphore"}, {"connections"}, {"service"}, {"pool"}, {"sleep"}, {"unknown"}});

/// This is a part of the time of one pool's busy workers.
struct TimeShare {
    TimeOn on = TimeOn::Unknown;
    std::string name;   // It is a node's name, a class or a port. It may be empty, as may the next.
    std::string where;  // The service's own method spends the time.
    double share = 0;
    double workers = 0;  // So many were on it at once, on average, while the pool had any task.
    Span perTask{};

    /// It is a wait for the recorded node of that name. A replay takes all other time for work.
    bool isNode = false;
    bool isOfWarmUp = false;  // Nearly all of it was in the recording's first moments.
    double forOneObject = 0;  // Of those workers, so many waited for the very same object.
    double sleepsAgain = 0;   // After its first sleep, a task slept so many more times on average.
    std::string holder;       // Whoever held that object was in this method.
    std::string holding;      // The workers had borrowed from the recorded resource of this name meanwhile.

    /// Tells whether the workers wait for something that the scenario lacks.
    bool isUnmodelledWait() const {
        return !isNode && on != TimeOn::Cpu && on != TimeOn::Sleep &&
               (on != TimeOn::Unknown || !name.empty());
    }
    bool operator==(const TimeShare&) const = default;
};

/// Returns what the time is spent on, such as "the lock Ledger" or "the processor".
Phrase subjectOf(const TimeShare& time);

/// Returns that with its place, such as "the lock Ledger, in Shop.checkout".
Phrase subjectAndPlaceOf(const TimeShare& time);

/// Returns a method without its package.
std::string shortMethod(const std::string& method);

}  // namespace poolscope
