#pragma once

#include <string_view>

#include "poolscope/pool/admission.h"
#include "poolscope/pool/lender.h"
#include "poolscope/recording/record.h"

namespace poolscope {

/// What a pool did with the tasks that it was offered. It tells what a queue or a handler of the service's
/// own is like.
struct PoolCounters {
    std::int64_t submitted = 0;
    std::int64_t refused = 0;
    std::int64_t threw = 0;
    std::int64_t offeredAgain = 0;  // by the handler
    std::int64_t started = 0;
    std::int64_t backlog = 0;    // when the recording began
    std::int64_t grewEarly = 0;  // beyond core, with nothing queued
    std::int64_t queuedAtRefusals = 0;
    Span inHandler{};
    Span onWorkers{};
};

enum class RealPolicy : std::uint8_t { Abort, Discard, DiscardOldest, CallerRuns, Block };

/// As a scenario has it.
std::string_view wordFor(RealPolicy policy);

/// A real pool at one moment.
struct RealSettings {
    PoolSettings pool;
    RealPolicy policy = RealPolicy::Abort;
    PoolState state = PoolState::Running;
    bool dropsQueue = false;      // as after shutdownNow
    bool servesRequests = false;  // It is a web server's own pool.
    // The class, if it is one that Poolscope does not know.
    std::string ownQueue;
    std::string ownHandler;
};

RealSettings settingsIn(const Record& pool, const PoolCounters& counters);
ObjectPoolSettings connectionSettingsIn(const Record& connections);

}  // namespace poolscope
