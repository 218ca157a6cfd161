#include "poolscope/runtime/mutex.h"

#include <thread>

namespace poolscope {

/// A lock is held for far less time than it takes to sleep and be woken. Standing aside also lets the holder
/// take it several times over while the pool's state is in its cache.
void Mutex::lockOnceFree() {
    constexpr int mostTries = 4;
    constexpr int yieldsBetweenTries = 16;
    for (int tries = 0; tries < mostTries; ++tries) {
        for (int yields = 0; yields < yieldsBetweenTries; ++yields) std::this_thread::yield();
        if (m_mutex.try_lock()) return;
    }
    m_mutex.lock();
}

}  // namespace poolscope
