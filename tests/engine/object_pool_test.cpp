#include "poolscope/pool/object_pool.h"

#include "on_both_runtimes.h"

namespace poolscope::test {
namespace {

class ObjectPoolTest : public OnBothRuntimes {
protected:
    ObjectPool<int>::Factory numbered() {
        return [this] { return std::make_unique<int>(++made); };
    }

    std::atomic<int> made = 0;
};
TEST_ON_BOTH_RUNTIMES(ObjectPoolTest);

TEST_P(ObjectPoolTest, MakesObjectsOnDemandAndReusesThem) {
    ObjectPool<int> objects(runtime, {.size = 2}, numbered());
    EXPECT_EQ(made, 0);
    EXPECT_EQ(*objects.borrow(), 1);
    const auto again = objects.borrow();
    EXPECT_EQ(*again, 1);
    EXPECT_EQ(*objects.borrow(), 2);
}

TEST_P(ObjectPoolTest, FailsGrowsOrTimesOutWhenExhausted) {
    ObjectPool<int> objects(runtime, {1, WhenExhausted::Fail}, numbered());
    const auto held = objects.borrow();
    EXPECT_THROW(objects.borrow(), ExhaustedError);
    objects.change({1, WhenExhausted::Block, 1ms});
    EXPECT_THROW(objects.borrow(), ExhaustedError);
    objects.change({1, WhenExhausted::Grow});
    EXPECT_EQ(*objects.borrow(), 2);
}

TEST_P(ObjectPoolTest, ABlockedBorrowerGetsTheReturnedObject) {
    Awaited<event::BorrowerWaits> waits(runtime);
    ObjectPool<int> objects(runtime, {.size = 1}, numbered(), &waits);
    Executor pool(runtime, {});
    std::optional held = objects.borrow();
    const auto borrowed = pool.submit([&] { return *objects.borrow(); });
    waits.wait();
    held.reset();
    EXPECT_EQ(borrowed.get(), 1);
}

TEST_P(ObjectPoolTest, ALeakedObjectNeverComesBack) {
    ObjectPool<int> objects(runtime, {1, WhenExhausted::Fail}, numbered());
    objects.borrow().leak();
    EXPECT_THROW(objects.borrow(), ExhaustedError);
}

TEST_P(ObjectPoolTest, AFactoryThatThrowsCostsNoSlot) {
    ObjectPool<int> objects(runtime, {1, WhenExhausted::Fail}, [this] {
        if (++made == 1) throw std::range_error("no");
        return std::make_unique<int>(7);
    });
    EXPECT_THROW(objects.borrow(), std::range_error);
    EXPECT_EQ(*objects.borrow(), 7);
}

}  // namespace
}  // namespace poolscope::test
