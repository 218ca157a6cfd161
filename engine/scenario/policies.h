#pragma once

#include <stdexcept>
#include <vector>

#include "poolscope/pool/policy.h"
#include "poolscope/pool/settings.h"
#include "poolscope/text/limits.h"
#include "poolscope/text/names.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// The kinds are in the order of `policyTable`.
enum class PolicyKind : std::uint8_t {
    Abort,
    Discard,
    DiscardOldest,
    CallerRuns,
    Compensate,
    Block,
    Retry,
    NewThread
};

/// One policy of a chain. Each kind reads only its own options.
struct PolicySpec {
    PolicyKind kind = PolicyKind::Abort;
    int capacity = unbounded;
    Span redeliverEvery = endless;
    Span timeout = endless;
    int attempts = 3;
    Span backoff = std::chrono::milliseconds(100);
    int limit = unbounded;

    bool operator==(const PolicySpec&) const = default;
};

using PolicySpecs = std::vector<PolicySpec>;

/// What a policy does with a task, as far as pictures and findings need to know.
enum class Handling : std::uint8_t {
    Rejects,
    Discards,
    Evicts,
    RunsOnCaller,
    Defers,
    HoldsCaller,
    RunsOnNewThread
};

/// A key of a policy's table in a scenario, and its control in the window. It is a count or a span.
struct PolicyOption {
    std::string_view key;
    const char* label = "";

    int PolicySpec::* count = nullptr;
    int most = 0;
    int lastStop = 0;  // This is the highest value on its slider.

    Span PolicySpec::* span = nullptr;
    bool aboveZero = false;

    const char* noLimit = nullptr;  // If it may be `unbounded` or `endless`, the window calls that this.
};

struct PolicyRow {
    PolicyKind kind{};
    Name name;
    Handling handling{};
    PolicyPtr (*make)(const PolicySpec&) = nullptr;
    std::span<const PolicyOption> options;  // These are in the order of the factory's arguments.
    /// Tells whether, in a running pool, it can leave a task to the next policy. Null means never.
    bool (*passesOn)(const PolicySpec&, const PoolSettings&) = nullptr;
    const char* title = nullptr;       // A menu shows this.
    const char* shortTitle = nullptr;  // The stage shows this.
    const char* summary = nullptr;
};

inline constexpr auto compensateOptions = std::to_array<PolicyOption>({
    {.key = "capacity",
     .label = POOLSCOPE_WORDING("Phrase", "Room to defer"),
     .count = &PolicySpec::capacity,
     .most = unbounded - 1,
     .lastStop = 2000,
     .noLimit = "∞"},
    {.key = "redeliver_every",
     .label = POOLSCOPE_WORDING("Phrase", "Offer again every"),
     .span = &PolicySpec::redeliverEvery,
     .aboveZero = true,
     .noLimit = POOLSCOPE_WORDING("Phrase", "never")},
});
inline constexpr auto blockOptions = std::to_array<PolicyOption>({
    {.key = "timeout",
     .label = POOLSCOPE_WORDING("Phrase", "Block at most"),
     .span = &PolicySpec::timeout,
     .noLimit = POOLSCOPE_WORDING("Phrase", "forever")},
});
inline constexpr auto retryOptions = std::to_array<PolicyOption>({
    {.key = "attempts",
     .label = POOLSCOPE_WORDING("Phrase", "Attempts"),
     .count = &PolicySpec::attempts,
     .most = limit::retries,
     .lastStop = 10},
    {.key = "backoff", .label = POOLSCOPE_WORDING("Phrase", "First pause"), .span = &PolicySpec::backoff},
});
inline constexpr auto newThreadOptions = std::to_array<PolicyOption>({
    {.key = "limit",
     .label = POOLSCOPE_WORDING("Phrase", "Threads at most"),
     .count = &PolicySpec::limit,
     .most = limit::size,
     .lastStop = 256,
     .noLimit = "∞"},
});

/// This table has all that files, commands and the window know of each policy.
inline constexpr auto policyTable = std::to_array<PolicyRow>({
    {.kind = PolicyKind::Abort,
     .name = {"abort", "AbortPolicy"},
     .handling = Handling::Rejects,
     .make = [](const PolicySpec&) { return policy::abort(); },
     .title = POOLSCOPE_WORDING("Phrase", "Abort: reject it"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Abort"),
     .summary = POOLSCOPE_WORDING("Phrase", "The caller gets a RejectedExecutionException.")},
    {.kind = PolicyKind::Discard,
     .name = {"discard", "DiscardPolicy"},
     .handling = Handling::Discards,
     .make = [](const PolicySpec&) { return policy::discard(); },
     .title = POOLSCOPE_WORDING("Phrase", "Discard it"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Discard"),
     .summary = POOLSCOPE_WORDING("Phrase", "The task is dropped, and nobody is told.")},
    {.kind = PolicyKind::DiscardOldest,
     .name = {"discard-oldest", "DiscardOldestPolicy"},
     .handling = Handling::Evicts,
     .make = [](const PolicySpec&) { return policy::discardOldest(); },
     .passesOn = [](const PolicySpec&, const PoolSettings& pool) { return pool.queue == 0; },
     .title = POOLSCOPE_WORDING("Phrase", "Discard the oldest"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Discard oldest"),
     .summary =
         POOLSCOPE_WORDING("Phrase", "The head of the queue is dropped to make room. Running tasks stay.")},
    {.kind = PolicyKind::CallerRuns,
     .name = {"caller-runs", "CallerRunsPolicy"},
     .handling = Handling::RunsOnCaller,
     .make = [](const PolicySpec&) { return policy::callerRuns(); },
     .title = POOLSCOPE_WORDING("Phrase", "Caller runs it"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Caller runs"),
     .summary =
         POOLSCOPE_WORDING("Phrase", "Nothing is lost, but the caller stops submitting while it works.")},
    {.kind = PolicyKind::Compensate,
     .name = {"compensate"},
     .handling = Handling::Defers,
     .make = [](const PolicySpec& spec) { return policy::compensate(spec.capacity, spec.redeliverEvery); },
     .options = compensateOptions,
     .passesOn = [](const PolicySpec& spec, const PoolSettings&) { return spec.capacity != unbounded; },
     .title = POOLSCOPE_WORDING("Phrase", "Compensate: defer it"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Compensate"),
     .summary =
         POOLSCOPE_WORDING("Phrase", "The task is deferred in a second queue, to be dealt with later.")},
    {.kind = PolicyKind::Block,
     .name = {"block"},
     .handling = Handling::HoldsCaller,
     .make = [](const PolicySpec& spec) { return policy::block(spec.timeout); },
     .options = blockOptions,
     .passesOn = [](const PolicySpec& spec, const PoolSettings&) { return spec.timeout != endless; },
     .title = POOLSCOPE_WORDING("Phrase", "Block the caller"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Block"),
     .summary = POOLSCOPE_WORDING("Phrase", "The caller waits in line for a slot or an idle worker.")},
    {.kind = PolicyKind::Retry,
     .name = {"retry"},
     .handling = Handling::HoldsCaller,
     .make = [](const PolicySpec& spec) { return policy::retry(spec.attempts, spec.backoff); },
     .options = retryOptions,
     .passesOn = [](const PolicySpec&, const PoolSettings&) { return true; },
     .title = POOLSCOPE_WORDING("Phrase", "Retry after a pause"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "Retry"),
     .summary = POOLSCOPE_WORDING("Phrase", "The caller sleeps and tries again, twice as long each time.")},
    {.kind = PolicyKind::NewThread,
     .name = {"new-thread"},
     .handling = Handling::RunsOnNewThread,
     .make = [](const PolicySpec& spec) { return policy::newThread(spec.limit); },
     .options = newThreadOptions,
     .passesOn = [](const PolicySpec& spec, const PoolSettings&) { return spec.limit != unbounded; },
     .title = POOLSCOPE_WORDING("Phrase", "Run on a new thread"),
     .shortTitle = POOLSCOPE_WORDING("Phrase", "New thread"),
     .summary = POOLSCOPE_WORDING("Phrase", "The task gets a one-off thread outside the pool.")},
});

constexpr const PolicyRow& rowOf(PolicyKind kind) {
    return policyTable.at(static_cast<std::size_t>(kind));
}

template <>
inline constexpr auto namesOf<PolicyKind> = [] {
    std::array<Name, policyTable.size()> names;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (policyTable.at(index).kind != static_cast<PolicyKind>(index))
            throw std::logic_error("a row of policyTable is out of its place");
        names.at(index) = policyTable.at(index).name;
    }
    return names;
}();

}  // namespace poolscope
