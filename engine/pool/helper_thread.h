#pragma once

#include <system_error>
#include <utility>

#include "poolscope/pool/executor.h"
#include "poolscope/runtime/thread_runtime.h"

namespace poolscope {

/// Does one piece of work at a time on another core. Its thread starts with the first, and its destructor
/// waits for the last. So declare it after all that the work uses.
class HelperThread {
public:
    /// Call `await` before the next. If the system has no thread to give, this does the work itself.
    void start(const auto& work) {
        try {
            m_done = m_executor.submit(work);
        } catch (const std::system_error&) {
            work();
        }
    }

    /// Returns once the work is done, or throws what it threw.
    void await() {
        if (const auto done = std::exchange(m_done, std::nullopt)) done->get();
    }

private:
    ThreadRuntime m_runtime;
    Executor m_executor{m_runtime, {.core = 1, .max = 1, .queue = 1}};
    std::optional<Future<void>> m_done;
};

}  // namespace poolscope
