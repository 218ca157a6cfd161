#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "poolscope/analysis/histogram.h"
#include "poolscope/analysis/tally.h"

namespace poolscope {

struct SourceFigures {
    std::string name;
    Tally tally;
    Histogram waits;
    Histogram responses;
    Histogram timelyResponses;  // without those whose callers had timed out

    void add(const Event& event);
};

/// Folds a run's counts and latencies for each `[[source]]`, with its retries and its children.
class SourceFold {
public:
    explicit SourceFold(const Scenario& scenario);

    void add(const Event& event);
    const std::vector<SourceFigures>& sources() const { return m_sources; }

private:
    SourceFigures* sourceOf(const Event& event);

    std::vector<SourceFigures> m_sources;
    std::unordered_map<TaskId, GroupId> m_ofTask;      // until its fate is sealed
    std::unordered_map<ThreadId, GroupId> m_ofCaller;  // which may time out after that
};

}  // namespace poolscope
