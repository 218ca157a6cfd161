#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "poolscope/runtime/span.h"

// A script lists the operations of one recorded task, so that a replay can do the same on other pools.
namespace poolscope {

/// A place in a source's tree of calls. 0 is the request itself.
using CallId = std::uint16_t;

struct RecordedOp {
    enum class Kind : std::uint8_t {
        Work,    // The task works for `value` microseconds.
        Submit,  // It submits the task whose script is `called[value]`.
        Await,   // It waits for its submission number `value`, counted from 0.
        Borrow,
        Return,  // It gives back its loan number `value`, counted from 0.
        Fail,
        Hang,  // The task works for ever.
        End,
    };

    Kind kind = Kind::End;
    CallId call = 0;
    std::uint32_t value = 0;
};

/// What one task did. A recording has millions, so it takes four bytes.
struct Script {
    enum Kind : std::uint8_t {
        Unknown,   // The task was refused or cut short. By then, `value` scripts of its call were whole.
        OnlyWork,  // The task only worked, for `value` microseconds.
        Ops,       // The task's operations begin at the index `value` of `Scripts::ops`.
    };
    static constexpr std::uint32_t most = (1U << 30) - 1;

    Kind kind : 2 = Unknown;
    std::uint32_t value : 30 = 0;

    static Script of(Kind kind, std::size_t value) {
        return {kind, static_cast<std::uint32_t>(value) & most};
    }
};

struct TracedCall {
    std::string name;
    CallId parent = 0;
    bool isLoan = false;
    int pool = 0;      // Unless it is a loan, its tasks ran in this pool of the recording.
    double times = 1;  // It is made this often for each time that the call above it is made.
    Span meanWork{};
    bool isAwaited = false;
    /// A failed call ends the calling task, even where that task does not fail by it.
    bool failureEndsTask = true;
    std::vector<Script> whole;  // They are in the order in which they ended. Only a loan has none.
    /// If this is set, it stands in for unknown tasks that came after all of `whole`.
    std::optional<Script> afterTheLast;
};

struct Scripts {
    std::vector<TracedCall> calls;
    std::vector<Script> ofRequests;
    std::deque<Script> called;
    std::deque<RecordedOp> ops;
    bool anyUnknown = false;

    std::optional<CallId> find(CallId parent, std::string_view name, bool isLoan) const;

    /// Replaces an unknown script with a whole one of that call from about the same time. `draw` is below 1.
    Script known(CallId call, Script script, double draw) const;
};

}  // namespace poolscope
