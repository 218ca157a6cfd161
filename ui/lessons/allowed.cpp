#include "poolscope/ui/lessons/allowed.h"

#include "poolscope/scenario/traces.h"
#include "poolscope/ui/controls/settings.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

namespace {

/// What the load dialog can alter, and no control in the panel can.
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

bool allows(const Challenge& challenge, const char* key) {
    return std::ranges::count(challenge.mayChange, key) > 0;
}

}  // namespace

QStringList changedOffLimits(const Challenge& challenge, const Scenario& attempt) {
    const Setup tried = initialSetup(attempt);
    const Setup given = initialSetup(challenge.scenario);
    const std::size_t sources = std::min(given.sources.size(), tried.sources.size());
    QStringList labels;
    if (tried.policies != given.policies && !allows(challenge, "policy")) labels << Words::tr("Policy");
    for (const Setting& setting : allSettings()) {
        for (std::size_t source = 0; source < sources && !allows(challenge, setting.name); ++source) {
            if (setting.get({tried, tried.sources[source]}) != setting.get({given, given.sources[source]}))
                labels << setting.label;
        }
    }
    if (shapeOfLoad(attempt) != shapeOfLoad(challenge.scenario)) labels << Words::tr("Shape of the load");
    labels.removeDuplicates();
    return labels;
}

}  // namespace poolscope::ui
