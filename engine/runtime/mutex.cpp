#include "poolscope/runtime/mutex.h"

namespace poolscope {

void Mutex::lockOnceFree() {
    m_mutex.lock();
}

}  // namespace poolscope
