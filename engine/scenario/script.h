#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "poolscope/runtime/span.h"

// What the tasks of a recording did, deed by deed, so that a replay can do the same on other pools.
namespace poolscope {

/// A place in a source's tree of calls. 0 is the request itself.
using CallId = std::uint16_t;

struct RecordedOp {
    enum class Kind : std::uint8_t {
        Work,    // for `value` microseconds
        Submit,  // the task whose script is `called[value]`
        Await,   // the task's submission with this number, from 0
        Borrow,
        Return,  // the task's loan with this number, from 0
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
        Unknown,   // it was refused or cut short. `value` scripts of its call were whole by then
        OnlyWork,  // for `value` microseconds
        Ops,       // from the index `value` on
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
    double times = 1;  // for each time that the call above it is made
    Span meanWork{};
    bool isAwaited = false;
    bool failureEndsTask = true;  // even where the task does not fail by it
    std::vector<Script> whole;    // They are in the order in which they ended. Only a loan has none.
    std::optional<Script>
        afterTheLast;  // If set, it stands in for unknown tasks that came after all of those.
};

struct Scripts {
    std::vector<TracedCall> calls;
    std::vector<Script> ofRequests;
    std::deque<Script> called;
    std::deque<RecordedOp> ops;
    bool anyUnknown = false;

    std::optional<CallId> find(CallId parent, std::string_view name, bool isLoan) const;

    /// In place of an unknown script, a whole one of that call from about the same time. `draw` is below 1.
    Script known(CallId call, Script script, double draw) const;
};

}  // namespace poolscope
