// Measures one pool of two workers on real threads, and prints JSON. ExecutorPeer.java does the same in Java.
// usage: executor_bench POOL PRODUCERS

#include <QThreadPool>
#include <algorithm>
#include <latch>
#include <semaphore>
#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <fmt/format.h>

#undef emit  // Qt's macro is a function's name in oneTBB
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "poolscope/pool/executor.h"
#include "poolscope/run/journal.h"
#include "poolscope/runtime/thread_runtime.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

constexpr int workers = 2;
constexpr int tasksInRound = 1'000'000;
constexpr int probes = 2000;

void onEachOf(int producers, const std::function<void(int)>& work) {
    std::vector<std::jthread> threads;
    threads.reserve(producers);
    for (int producer = 0; producer < producers; ++producer) threads.emplace_back(work, producer);
}

/// From the first submission until every task has run.
double tasksPerSecond(const auto& submit, int producers) {
    std::atomic<int> left = tasksInRound;
    std::binary_semaphore done(0);
    const auto began = Steady::now();
    onEachOf(producers, [&](int /*producer*/) {
        for (int task = 0; task < tasksInRound / producers; ++task) {
            submit([&] {
                if (--left == 0) done.release();
            });
        }
    });
    done.acquire();
    return tasksInRound / toSeconds(Steady::now() - began);
}

/// Each task meets a pool whose workers have gone to sleep.
double medianMicrosecondsToStart(const auto& submit, int producers) {
    std::vector<double> delays(probes);
    std::latch done(probes);
    onEachOf(producers, [&](int producer) {
        for (int probe = producer; probe < probes; probe += producers) {
            std::this_thread::sleep_for(300us);
            submit([&, probe, sent = Steady::now()] {
                delays[probe] = toSeconds(Steady::now() - sent) * 1e6;
                done.count_down();
            });
        }
    });
    done.wait();
    std::ranges::sort(delays);
    return delays[probes / 2];
}

void report(int producers, const auto& submit) {
    tasksPerSecond(submit, producers);  // to warm up
    const double rate = tasksPerSecond(submit, producers);
    fmt::print(R"({{"tasks_per_s": {}, "start_us": {}}})", rate,
               medianMicrosecondsToStart(submit, producers));
}

void measureExecutor(int producers, bool listened) {
    ThreadRuntime runtime;
    Journal journal(runtime, [](const Batch& /*batch*/) {}, Delivery::OnRequestOnly);
    const std::unique_ptr<PoolListener> listener = journal.listenerFor(0, 0);
    const std::jthread drainer([&](const std::stop_token& stop) {
        for (; listened && !stop.stop_requested(); std::this_thread::sleep_for(16ms))
            journal.flush();  // as the window does
    });
    Executor pool(runtime, {.core = workers, .max = workers}, {}, listened ? listener.get() : nullptr);
    report(producers, [&](auto task) { pool.post(task); });
}

int measure(std::string_view name, int producers) {
    if (name == "poolscope" || name == "poolscope-events") {
        measureExecutor(producers, name != "poolscope");
    } else if (name == "asio") {
        boost::asio::thread_pool pool(workers);
        report(producers, [&](auto task) { boost::asio::post(pool, task); });
    } else if (name == "qt") {
        QThreadPool pool;
        pool.setMaxThreadCount(workers);
        report(producers, [&](auto task) { pool.start(task); });
    } else if (name == "tbb") {
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, workers + 1);
        tbb::task_arena pool(workers, 0);
        report(producers, [&](auto task) { pool.enqueue(task); });
    } else {
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace poolscope

int main(int argc, char** argv) {
    return argc == 3 ? poolscope::measure(argv[1], std::stoi(argv[2])) : 2;
}
