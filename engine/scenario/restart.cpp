#include "poolscope/scenario/restart.h"

#include <algorithm>

#include "poolscope/scenario/keys.h"

namespace poolscope {
namespace {

template <class Keys>
void overlay(Keys& keys, const Keys& newer) {
    std::vector<const void*> newerFields;
    forEachKey(newer, [&](auto, const auto& field, auto) { newerFields.push_back(&field); });
    std::size_t index = 0;
    forEachKey(keys, [&]<class Field>(auto, Field& field, auto) {
        const Field& value = *static_cast<const Field*>(newerFields[index++]);
        if (value) field = value;
    });
}

template <class Keys>
void overlay(std::optional<Keys>& keys, const std::optional<Keys>& newer) {
    if (newer) overlay(keys ? *keys : keys.emplace(), *newer);
}

void overlayLoad(SourceEntry& source, LoadKeys keys) {
    if (!source.load.think) keys.think.reset();
    if (source.every && keys.rate)
        source.every = *keys.rate > 0 ? std::min(fromSeconds(1 / *keys.rate), limit::span) : limit::span;
    if (source.every && keys.rate == 0) {  // a fixed gap cannot say "never"
        source.every.reset();
        source.load.rate = 0;
    }
    if (!source.load.rate) keys.rate.reset();
    overlay(source.load, keys);
}

/// Keeps the scenario's own changes possible after its opening settings have moved.
void reconcileChanges(Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        Change& change = scenario.changes[index];
        const auto reaches = [&](bool closed) {
            return std::ranges::any_of(setup.sources, [&](const Load& source) {
                return appliesTo(change, source) && (source.pace == Pace::Think) == closed;
            });
        };
        if (!reaches(false)) change.load.rate.reset();
        if (!reaches(true)) change.load.think.reset();
        reconcile(setup, change);
        apply(setup, change);
    }
}

}  // namespace

void beginWith(Scenario& scenario, Change change) {
    const Setup opening = initialSetup(scenario);
    reconcile(opening, change);
    if (change.pool.settings.core) scenario.pool.settings.max = opening.pool.max;  // or it would follow core
    overlay(scenario.pool, change.pool);
    overlay(scenario.connections, change.connections);
    overlay(scenario.machine, change.machine);
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (appliesTo(change, opening.sources[index])) overlayLoad(scenario.sources[index], change.load);
    }
    reconcileChanges(scenario);
}

void setPace(Scenario& scenario, std::size_t source, Pace pace) {
    using namespace std::chrono_literals;
    const Load load = initialSetup(scenario).sources.at(source);
    const double cycle = toSeconds(load.think.mean() + load.traits.work.mean() + load.traits.cpu.mean());
    const double present = load.pace == Pace::Think ? load.callers / cycle : load.rate;
    const double rate = present > 0 ? std::clamp(present, 1e-3, 1e6) : 1;

    SourceEntry& entry = scenario.sources[source];
    entry.every.reset();
    entry.load.rate.reset();
    entry.load.think.reset();
    if (pace == Pace::Every) entry.every = fromSeconds(1 / rate);
    if (pace == Pace::Rate) entry.load.rate = rate;
    if (pace == Pace::Think) entry.load.think = Distribution{Shape::Exponential, 500ms};
    reconcileChanges(scenario);
}

}  // namespace poolscope
