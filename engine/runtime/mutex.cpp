#include "poolscope/runtime/mutex.h"

#include <chrono>
#include <thread>

namespace poolscope {

/// Standing aside lets the holder take the lock many times over while the pool's state is in its cache. It is
/// timed, not counted, since on a busy machine one yield can last milliseconds.
bool Mutex::tryAfterYielding() {
    using Steady = std::chrono::steady_clock;
    constexpr std::chrono::microseconds betweenTries(15);
    const auto givesUp = Steady::now() + 8 * betweenTries;
    while (Steady::now() < givesUp) {
        for (const auto tries = Steady::now() + betweenTries; Steady::now() < tries;)
            std::this_thread::yield();
        if (!m_held.exchange(true, std::memory_order_acquire)) return true;
    }
    return false;
}

/// A hold is far shorter than a sleep and a wake, so `unlock` wakes nobody, and one waiter keeps looking.
void Mutex::lockOnceFree() {
    if (tryAfterYielding()) return;
    const std::lock_guard firstInLine(m_line);
    while (m_held.exchange(true, std::memory_order_acquire))
        std::this_thread::sleep_for(std::chrono::microseconds(20));
}

}  // namespace poolscope
