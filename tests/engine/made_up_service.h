#pragma once

#include <cmath>
#include <random>
#include <set>
#include <string>

#include <fmt/format.h>

namespace poolscope::test {

/// The truth of this service is known, so incidents are made from it. It shares no code with the engine.
struct MadeUpService {
    int workers = 8;
    int queue = 50;
    int connections = 30;
    double rate = 120;
    double beforeMs = 0;  // A worker spends this before the query.
    double queryMs = 80;  // This is the median.
    int refusal = 503;

    struct Test {
        std::string results;  // They are in JMeter's layout.
        double lostShare = 0;
    };

    /// Runs thirty seconds of random arrivals.
    Test loadTest(int seed) const {
        std::mt19937 bits(seed);
        std::exponential_distribution<double> gap(rate / 1000);
        std::lognormal_distribution<double> query(std::log(queryMs), 0.6);
        std::multiset<double> underWay;
        std::multiset<double> workerFree;
        std::multiset<double> connectionFree;
        const auto take = [](std::multiset<double>& free, int size, double asked) {
            return std::ssize(free) < size ? asked : std::max(asked, free.extract(free.begin()).value());
        };

        Test test{"timeStamp,elapsed,label,responseCode\n"};
        int sent = 0;
        int lost = 0;
        for (double at = gap(bits); at < 30'000; at += gap(bits), ++sent) {
            underWay.erase(underWay.begin(), underWay.upper_bound(at));
            const bool refused = std::ssize(underWay) >= workers + queue;
            double end = at + 2;
            if (!refused) {
                end =
                    take(connectionFree, connections, take(workerFree, workers, at) + beforeMs) + query(bits);
                for (auto* times : {&underWay, &workerFree, &connectionFree}) times->insert(end);
            }
            lost += refused ? 1 : 0;
            test.results += fmt::format("{},{},order,{}\n", 1'700'000'000'000 + std::llround(at),
                                        std::llround(end) - std::llround(at), refused ? refusal : 200);
        }
        test.lostShare = 1.0 * lost / sent;
        return test;
    }

    std::string exception() const {
        return fmt::format(
            "Task t rejected from java.util.concurrent.ThreadPoolExecutor@1[Running, pool size = {0}, active "
            "threads = {0}, queued tasks = {1}, completed tasks = 9]",
            workers, queue);
    }

    std::string settings() const {
        return fmt::format("spring.datasource.hikari.maximum-pool-size={}", connections);
    }
};

}  // namespace poolscope::test
