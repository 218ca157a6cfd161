#include <QDir>
#include <QThread>

#include "window_fixture.h"

namespace poolscope::test {
namespace {

class RealThreads : public Window {
protected:
    void waitUntil(const std::function<bool()>& holds) {
        for (player.frame(1ms); !holds(); player.frame(1ms)) QThread::msleep(1);
    }

    static qsizetype threadsInProcess() {
        return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }
};

TEST_F(RealThreads, APoolOfFortyIsFortyMoreThreads) {
    open("pool.core = 0\nsource = [{ rate = 0, work = '10m' }]");
    trigger("clock", "Real threads");
    click("submit_one");
    waitUntil([this] { return shown().tally.active() == 1; });
    window.grab();  // Qt starts threads of its own to paint with
    const qsizetype before = threadsInProcess();
    type("core", "41");
    click("burst");
    click("burst");
    waitUntil([this] { return shown().tally.active() == 41; });
    EXPECT_EQ(threadsInProcess(), before + 40);

    trigger("clock", "Virtual");  // would take ten minutes if it waited for the work
    waitUntil([&] { return threadsInProcess() < before; });
}

TEST_F(RealThreads, WorkTooShortToBeTimedIsOwnedUpTo) {
    open("source = [{ think = '20us', work = '20us' }]");
    player.setSpeed(20);  // a microsecond of real time, in which no thread can be woken
    trigger("clock", "Real threads");
    for (player.frame(50ms); !player.distorted(); player.frame(50ms)) QThread::msleep(1);
    player.setPlaying(false);
    player.frame(1min);
    EXPECT_TRUE(player.distorted());
    click("accept_notice");
    EXPECT_EQ(player.clock(), Clock::Virtual);
    EXPECT_FALSE(player.distorted());
}

TEST_F(RealThreads, AChangeAndAStepWorkWhilePaused) {
    open("source = [{ every = '0s', count = 3, work = '10m' }]");
    trigger("clock", "Real threads");
    click("play");
    waitUntil([this] { return shown().queue.size() == 2 && shown().tally.active() == 1; });
    type("core", "3");
    waitUntil([this] { return shown().tally.active() == 3; });
    waitUntil([this] {
        click("step");
        return total(Fate::Completed) == 3;
    });
    EXPECT_EQ(std::chrono::floor<std::chrono::minutes>(shown().now), 10min);
}

}  // namespace
}  // namespace poolscope::test
