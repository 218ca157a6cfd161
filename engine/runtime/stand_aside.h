#pragma once

#include <chrono>
#include <thread>

namespace poolscope {

/// Lets other threads run for a moment, without the cost of sleeping and being woken. It is timed, not
/// counted, since on a busy machine one yield can last milliseconds.
inline void standAside(std::chrono::microseconds moment) {
    using Steady = std::chrono::steady_clock;
    for (const auto until = Steady::now() + moment; Steady::now() < until;) std::this_thread::yield();
}

}  // namespace poolscope
