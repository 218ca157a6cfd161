#include "poolscope/runtime/mutex.h"

#include <thread>

namespace poolscope {

/// Standing aside lets the holder take the lock several times over while the pool's state is in its cache.
bool Mutex::tryAfterYielding() {
    constexpr int mostTries = 4;
    constexpr int yieldsBetweenTries = 16;
    for (int tries = 0; tries < mostTries; ++tries) {
        for (int yields = 0; yields < yieldsBetweenTries; ++yields) std::this_thread::yield();
        if (!m_held.exchange(true, std::memory_order_acquire)) return true;
    }
    return false;
}

/// A hold is far shorter than a sleep and a wake, so `unlock` wakes nobody, and one waiter keeps looking.
void Mutex::lockOnceFree() {
    if (tryAfterYielding()) return;
    const std::lock_guard firstInLine(m_line);
    while (!tryAfterYielding()) std::this_thread::sleep_for(std::chrono::microseconds(50));
}

}  // namespace poolscope
