#include "poolscope/files/traces.h"

#include <boost/algorithm/string/join.hpp>

#include "poolscope/recording/record_reader.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {

namespace {

std::shared_ptr<const Trace> recordedTrace(const TraceKeys& keys, const std::string& ownName,
                                           const TraceProgress& progress) {
    const std::shared_ptr<const Recording> recording = openRecording(keys.file, Extent::AsInUse, progress);
    std::vector<std::string> names;
    for (const SourceFacts& source : recording->outline.sources) names.push_back(source.name());
    const std::size_t index =
        keys.source.empty() && names.size() == 1
            ? 0
            : std::ranges::find(names, keys.source.empty() ? ownName : keys.source) - names.begin();
    if (index == names.size())
        throw ScenarioError(Problem::UnknownRecordedSource,
                            {fileNameOf(keys.file), boost::join(names, ", ")});
    return {recording, &recording->traces[index]};
}

/// A call with no work of its own must be one of the trace's.
void requireWork(const std::vector<CallEntry>& calls, const Scripts& scripts, std::optional<CallId> parent) {
    for (const CallEntry& call : calls) {
        const std::optional<CallId> traced =
            parent ? scripts.find(*parent, nameOf(call), call.pool.empty()) : std::nullopt;
        if (!traced && !call.task.work && !call.task.cpu && call.calls.empty())
            throw ScenarioError(Problem::UnknownRecordedCall, {nameOf(call)});
        requireWork(call.calls, scripts, traced);
    }
}

}  // namespace

void readTraceOf(SourceEntry& source, const TraceProgress& progress) {
    if (!source.trace) return;
    TraceKeys& keys = *source.trace;
    keys.data =
        isRecording(keys.file) ? recordedTrace(keys, source.name, progress) : readTrace(keys, progress);
    requireWork(source.calls, keys.data->scripts, 0);
    if (keys.data->lacksWork && !source.load.task.work) throw ScenarioError(*keys.data->lacksWork);
    if (keys.data->replies.served == 0 && !keys.reading.label && keys.data->recording == nullptr &&
        !source.load.task.work)
        throw ScenarioError(Problem::NoneServed, {fileNameOf(keys.file)});
}

void readTraces(Scenario& scenario, const TraceProgress& progress) {
    for (SourceEntry& source : scenario.sources) readTraceOf(source, progress);
    splitByLabels(scenario);
}

void splitByLabels(Scenario& scenario) {
    constexpr std::size_t mostLabels = 50;
    NameBook names;
    for (const SourceEntry& source : scenario.sources) names.take(source.name, "source");
    std::vector<SourceEntry> sources;
    for (SourceEntry& source : scenario.sources) {
        const bool splits = source.trace && std::exchange(source.trace->byLabel, false);
        const std::vector<std::string> labels =
            splits && source.trace ? labelsIn(*source.trace->data) : std::vector<std::string>();
        if (labels.size() > mostLabels && source.trace)
            throw ScenarioError(
                Problem::TooManyLabels,
                {fileNameOf(source.trace->file), std::to_string(labels.size()), std::to_string(mostLabels)});
        if (labels.size() < 2) sources.push_back(source);
        for (std::size_t label = 0; label < labels.size() && labels.size() > 1; ++label) {
            SourceEntry& own = sources.emplace_back(source);
            own.name = names.take(fitForKey(labels[label]), "unlabelled");
            if (own.trace) own.trace->reading.label = labels[label];
            readTraceOf(own);
        }
    }
    scenario.sources = std::move(sources);
}

}  // namespace poolscope
