#pragma once

#include <string>

#include "poolscope/analysis/histogram.h"
#include "poolscope/analysis/tally.h"

namespace poolscope {

/// The waits and response times of completed tasks. No other fate has a latency.
class LatencyLog {
public:
    struct Spans {
        Histogram waits;
        Histogram responses;
    };

    void add(const Event& event) {
        const std::optional<Latencies> took = latenciesOf(event);
        if (!took) return;
        Spans& spans =
            outcomeOf(std::get<event::Ended>(event.what), event) == Outcome::Served ? m_served : m_others;
        spans.waits.add(took->wait);
        spans.responses.add(took->response);
    }

    const Spans& ofServed() const { return m_served; }

    /// These include the tasks that came too late for their callers, or with only a fallback.
    Spans ofCompleted() const {
        Spans all = m_served;
        all.waits.add(m_others.waits);
        all.responses.add(m_others.responses);
        return all;
    }

private:
    Spans m_served;
    Spans m_others;
};

/// The counts and latencies of some tasks: those of a pool, those of a source, or all the requests.
struct TaskFigures {
    std::string name;
    Tally tally;
    LatencyLog latencies;

    void add(const Event& event) {
        tally.add(event);
        latencies.add(event);
    }
};

}  // namespace poolscope
