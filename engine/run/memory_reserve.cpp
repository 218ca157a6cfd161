#include "poolscope/run/memory_reserve.h"

#include <cstdlib>
#include <new>

namespace poolscope {

namespace {

constexpr std::size_t reserveBytes = std::size_t{48} << 20;  // Untouched, it costs only address space.

std::atomic<void*> reserve = nullptr;

void spendReserve() {
    ++memoryShortages;
    void* const spent = reserve.exchange(nullptr);
    if (spent == nullptr) throw std::bad_alloc();
    std::free(spent);
}

}  // namespace

void useMemoryReserve() {
    std::set_new_handler(spendReserve);
    renewMemoryReserve();
}

void renewMemoryReserve() {
    if (std::get_new_handler() == spendReserve && reserve == nullptr)
        std::free(reserve.exchange(std::malloc(reserveBytes)));
}

}  // namespace poolscope
