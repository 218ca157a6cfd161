#include "poolscope/ui/lessons/allowed.h"

#include "poolscope/files/traces.h"
#include "poolscope/scenario/system.h"
#include "poolscope/ui/controls/control_target.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

namespace {

/// Returns the parts of the load that the load dialog can alter, but no control in the panel can.
auto shapeOfLoad(const Scenario& scenario) {
    const auto changesLoad = [](const Change& change) {
        return change.at > Span{} && change.load != LoadKeys{};
    };
    std::vector<std::pair<std::size_t, decltype(SourceEntry::pattern)>> patterns;
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (scenario.sources[index].pattern) patterns.emplace_back(index, scenario.sources[index].pattern);
    }
    return std::tuple(std::max<std::size_t>(scenario.sources.size(), 1), patterns, hasTrace(scenario),
                      std::ranges::count_if(scenario.changes, changesLoad));
}

/// Returns the parts of the system that the map can alter.
auto shapeOfSystem(const Scenario& scenario) {
    const Setup setup = initialSetup(scenario);
    std::vector<std::pair<NodeId, OnFailure>> calls;
    for (const Load& source : setup.sources) {
        if (source.pool > 0) calls.emplace_back(source.pool, OnFailure::Fail);
        forEachCall(source.calls,
                    [&calls](const Call& call) { calls.emplace_back(call.pool, call.onFailure); });
    }
    return std::tuple(setup.nodes.poolCount(), std::max<std::size_t>(setup.nodes.resources.size(), 1), calls);
}

bool allows(const Challenge& challenge, const char* key) {
    return std::ranges::count(challenge.mayChange, key) > 0;
}

}  // namespace

QStringList changedOffLimits(const Challenge& challenge, const Scenario& attempt) {
    QStringList labels;
    for (const Alteration& altered :
         alterationsBetween(initialSetup(challenge.scenario), initialSetup(attempt))) {
        if (!allows(challenge, altered.name)) labels << altered.label;
    }
    if (shapeOfSystem(attempt) != shapeOfSystem(challenge.scenario)) labels << Words::tr("Pools and calls");
    if (shapeOfLoad(attempt) != shapeOfLoad(challenge.scenario)) labels << Words::tr("Shape of the load");
    labels.removeDuplicates();
    return labels;
}

}  // namespace poolscope::ui
