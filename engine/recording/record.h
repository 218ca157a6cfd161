#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// One thing that the agent saw. docs/recording-format.md has its bytes.
struct Record {
    /// With what `numbers` and then `texts` hold. A task, a future or a connection is its identity hash.
    enum class Kind : std::uint8_t {
        Opening,  // 1 if it attached, cores; the program, Java's version, the session that started it
        Closing,  // ; why
        Tick,     // only the time
        Dropped,  // how many records
        Class,    // its number; its name
        Pool,     // pool, core, max, capacity; the queue's classes, the handler's, keep-alive, core timeout,
                  // state
        Connections,  // set, size, milliseconds to wait; its name
        Unplayable,   // ; a thread's name, the kind of pool
        Worker,       // pool, 1 if it is on a task; its name
        Backlog,      // pool, tasks that were in its queue already
        Hire,         // pool, the new thread, its first task; its name
        Leave,        // pool, 1 if its task threw
        Submit,       // pool, task, class, the future if that is not the task
        Refuse,       // the task that this thread is submitting goes to the handler
        SubmitEnd,    // 1 if it threw
        Start,        // task, or 0 if that is not known
        Fail,         // future, 1 if it was interrupted
        End,          // the worker looks for its next task
        Wait,         // what it waits on, microseconds until it times out or 0
        WaitEnd,      // 0 if it was woken, 1 if it timed out, 2 if it was interrupted, 3 if it threw
        Cancel,       // future, 1 if it interrupts
        Remove,       // pool, task
        Purge,        // pool
        Borrow,       // set
        BorrowEnd,    // connection, or 0 if it got none
        Return,       // connection
        Processor,    // microseconds on a core since the last, of this thread or, for thread 0, of the whole
                      // JVM
        Trouble,      // ; a class that could not be hooked
    };

    Kind kind = Kind::Tick;
    Instant at{};
    std::uint32_t thread = 0;
    std::array<std::uint32_t, 4> numbers{};
    std::vector<std::string> texts;

    std::string text(std::size_t index) const { return index < texts.size() ? texts[index] : ""; }
};

}  // namespace poolscope
