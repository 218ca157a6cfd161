#include "poolscope/pool/task_storage.h"

#include <utility>

#include "poolscope/runtime/stacks.h"

namespace poolscope::detail {
namespace {

/// The spares take about 3 MB. AddressSanitizer must see each task freed, or it would miss a use after free.
#ifdef POOLSCOPE_CHECKS_ADDRESSES
constexpr int mostSpares = 0;
#else
constexpr int mostSpares = 16'384;
#endif

}  // namespace

TaskStorage::~TaskStorage() {
    while (m_spare != nullptr) operator delete(std::exchange(m_spare, m_spare->next));
}

void* TaskStorage::take() {
    const Lock lock(m_mutex);
    if (m_spare == nullptr) keep(operator new(blockBytes));
    ++m_users;
    --m_spares;
    return std::exchange(m_spare, m_spare->next);
}

void TaskStorage::keep(void* block) {
    m_spare = new (block) Spare{m_spare};
    ++m_spares;
}

void TaskStorage::giveBack(void* block) {
    bool wasLast = false;
    {
        const Lock lock(m_mutex);
        if (block != nullptr && m_spares < mostSpares) keep(std::exchange(block, nullptr));
        wasLast = --m_users == 0;
    }
    if (block != nullptr) operator delete(block);
    if (wasLast) delete this;
}

}  // namespace poolscope::detail
