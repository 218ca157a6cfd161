#include "poolscope/scenario/traces.h"

#include <filesystem>

#include "poolscope/text/problem.h"

namespace poolscope {

void readTraceOf(SourceEntry& source, const TraceProgress& progress) {
    if (!source.trace) return;
    source.trace->data = readTrace(*source.trace, progress);
    if (source.trace->data->replies.served == 0 && !source.load.task.work)
        throw ScenarioError(Problem::NoneServed, {std::filesystem::path(source.trace->file).filename()});
}

void readTraces(Scenario& scenario, const TraceProgress& progress) {
    for (SourceEntry& source : scenario.sources) readTraceOf(source, progress);
}

}  // namespace poolscope
