#include "window_fixture.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace poolscope::test {
namespace {

using LongRun = Window;

#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33  // only there can the heap be weighed
double megabytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

TEST_F(LongRun, TakesNoMoreMemoryOnceTheHistoryAndTheChartsAreFull) {
    open(
        R"(pool = { core = 8, max = 24, queue = 16, keep_alive = "20ms", policy = ["retry", "discard-oldest"] }
            [[source]]
            rate = 1000
            callers = 60
            wait = "40ms"
            work = { distribution = "exponential", mean = "20ms" })");
    const auto playUntil = [this](Instant end) {
        while (shown().now < end) {
            player.skipTo(shown().now + 20s);
            player.frame({});
            window.grab();
        }
        return megabytesInUse();
    };
    const double full = playUntil(12min);
    ASSERT_GT(player.chronicle().history().reach(), 6min);
    EXPECT_LT(playUntil(36min), full + 4);  // 1.4 million more tasks, so under 3 bytes each
}
#endif

TEST_F(LongRun, ABillionTasksAtOneInstantLeaveTheWindowFreeToSaySo) {
    open("pool.queue = 1\nsource = [{ every = '0s', count = 1_000_000_000, work = '1s' }]");
    player.frame(1s);
    EXPECT_TRUE(player.lagging());
    const std::int64_t earlier = total(Fate::Rejected);
    player.frame(1s);
    EXPECT_GT(total(Fate::Rejected), earlier);
    EXPECT_EQ(shown().now, 0s);
}

}  // namespace
}  // namespace poolscope::test
