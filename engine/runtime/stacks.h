#pragma once

#include <cstddef>

#include <boost/context/stack_context.hpp>

#ifdef __SANITIZE_ADDRESS__
#define POOLSCOPE_CHECKS_ADDRESSES
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POOLSCOPE_CHECKS_ADDRESSES
#endif
#endif
#ifdef POOLSCOPE_CHECKS_ADDRESSES
#include <sanitizer/asan_interface.h>
#endif

namespace poolscope {

struct StackBounds {
    const void* bottom = nullptr;
    std::size_t size = 0;
};

/// Gives a fiber a guarded stack, and keeps it for another. Mapping one stalls every core, so a sweep that
/// mapped each afresh would spend most of its time in the kernel.
struct StackLender {
    std::size_t bytes;
    StackBounds* lent;  // told which stack that is

    boost::context::stack_context allocate() const;
    void deallocate(boost::context::stack_context& stack) const noexcept;
};

/// AddressSanitizer has to be told of each switch of stacks. In other builds this is nothing.
class StackSwitch {
public:
#ifdef POOLSCOPE_CHECKS_ADDRESSES
    void leaveFor(const StackBounds& next) {
        __sanitizer_start_switch_fiber(&m_frames, next.bottom, next.size);
    }
    static void leaveForGood(const StackBounds& next) {
        __sanitizer_start_switch_fiber(nullptr, next.bottom, next.size);
    }
    void arriveFrom(StackBounds& last) {
        __sanitizer_finish_switch_fiber(m_frames, &last.bottom, &last.size);
    }

private:
    void* m_frames = nullptr;
#else
    void leaveFor(const StackBounds& /*next*/) {}
    static void leaveForGood(const StackBounds& /*next*/) {}
    void arriveFrom(StackBounds& /*last*/) {}
#endif
};

}  // namespace poolscope
