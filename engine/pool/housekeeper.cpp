#include "poolscope/pool/housekeeper.h"

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

void Housekeeper::remind(Chores chores) {
    if (m_thread != nullptr) m_runtime.unpark(*m_thread);
    if (!m_alive) m_runtime.spawn(Role::Housekeeper, [this, own = std::move(chores)] { live(own); });
    m_alive = true;
    m_nextLook = Instant{};
}

void Housekeeper::live(const Chores& chores) {
    const Lock lock(m_mutex);
    m_thread = &m_runtime.current();
    const ScopeExit leave([this] {
        m_thread = nullptr;
        m_alive = false;
    });
    for (m_nextLook = chores(); m_nextLook != endless; m_nextLook = chores()) {
        m_runtime.parkUnlocked(m_mutex, m_nextLook, Timer::Background);
    }
}

}  // namespace poolscope
