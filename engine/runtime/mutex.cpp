#include "poolscope/runtime/mutex.h"

#include "poolscope/runtime/stand_aside.h"

namespace poolscope {

/// While a waiter yields, the holder can take the lock many times over with the pool's state in its cache,
/// and has nobody to wake. That doubles the rate of short tasks.
void Mutex::lockForReal() {
    if (m_mutex.try_lock()) return;
    for (int tries = 0; tries < 2; ++tries) {
        standAside(std::chrono::microseconds(25));
        if (m_mutex.try_lock()) return;
    }
    m_mutex.lock();
}

}  // namespace poolscope
