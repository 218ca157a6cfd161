#pragma once

#include <tsl/robin_map.h>

#include "poolscope/analysis/histogram.h"
#include "poolscope/events/stream.h"
#include "poolscope/study/check.h"

namespace poolscope {

/// Folds a stream into an account of each pool, and one from end to end. A recording and its replay go
/// through the same fold, which counts time from a task's submission, since no JVM knows when a task was due.
class AccountBook {
public:
    /// A real stream's `due` is the submission. Its `Sent` comes a little later, when the pool's answer is
    /// known.
    AccountBook(std::size_t pools, bool isReal) : m_pages(pools), m_isReal(isReal) {}

    void add(const Batch& batch);

    Account ofPool(PoolId pool, Span length) const { return m_pages[pool].closed(length); }
    Account ofRequests(Span length) const { return m_requests.closed(length); }

private:
    struct Task {
        Instant submitted{};
        TaskId request = noTask;
        bool counts = true;  // it did not come from before the recording
        bool isRequest = false;
        bool fellBack = false;
    };
    struct Page {
        Account account;
        Histogram waits;
        Histogram responses;
        int workers = 0;

        void close(const Task& task, const event::Ended& ended, Instant at);
        Account closed(Span length) const;
    };

    void open(const event::Sent& sent, const Event& event);
    void close(const event::Ended& ended, const Event& event);

    std::vector<Page> m_pages;
    Page m_requests;
    bool m_isReal;
    tsl::robin_map<TaskId, Task> m_tasks;
    tsl::robin_map<ThreadId, std::vector<TaskId>> m_running;
};

}  // namespace poolscope
