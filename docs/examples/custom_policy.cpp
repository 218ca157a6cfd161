#include <iostream>

#include "poolscope/pool/executor.h"
#include "poolscope/runtime/virtual_runtime.h"

using namespace poolscope;
using namespace std::chrono_literals;

/// An urgent task waits for room. Any other is passed on, and so rejected.
class UrgentTasksWait final : public Policy {
public:
    std::string_view name() const override { return "urgent-tasks-wait"; }

    void handle(Refusal& refusal) override {
        if (refusal.task().priority() > 0) refusal.waitForRoom(5s);
    }
};

int main() {
    VirtualRuntime runtime;  // ThreadRuntime runs the same code on real threads
    Executor pool(runtime, {.core = 1, .max = 1, .queue = 0}, {std::make_shared<UrgentTasksWait>()});
    const auto work = [&runtime] {
        runtime.sleepFor(1s);
        return toSeconds(runtime.now());
    };

    const Future<double> order = pool.submit(work);
    std::string report = "accepted";
    try {
        pool.submit(work);
    } catch (const RejectedError&) {
        report = "rejected";
    }
    const Future<double> payment = pool.submit(work, {.priority = 1});

    std::cout << "order: done at " << order.get() << " s\n";
    std::cout << "report: " << report << '\n';
    std::cout << "payment: done at " << payment.get() << " s\n";
}
