#include "poolscope/study/premises.h"

#include "poolscope/analysis/service_behind.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/study/caveats.h"
#include "poolscope/text/number_text.h"

namespace poolscope {

namespace {

std::optional<Premise> premiseOfSleep(const Setup& setup, const std::vector<SettingChange>& changes) {
    for (const SettingChange& change : changes) {
        if (!partsOfKey(change.key).setsWorkers() || parseNumber(change.to) <= parseNumber(change.from))
            continue;
        if (const TimeShare* sleep = sleepBehind(setup, change.node))
            return Premise{
                "sleep-is-no-wait",
                {.wording = POOLSCOPE_WORDING(
                     "Phrase", "It holds if the tasks take no longer when %1 of them run at once. %2"),
                 .arguments = {change.to},
                 .inserts = {doubtAboutSleep(*sleep)}}};
    }
    return std::nullopt;
}

/// A pool that is always full cannot show whether what it calls could take more.
void addPremisesOfRecording(std::vector<Premise>& premises, const Setup& setup,
                            const std::vector<SettingChange>& changes) {
    if (!setup.observed) return;
    for (const SettingChange& change : changes) {
        if (change.node == noNode || partsOfKey(change.key).is("pool", "queue")) continue;
        const TimeShare* service = serviceBehind(setup, change.node);
        if (service == nullptr || std::ranges::count(premises, serviceHasRoom, &Premise::code) > 0) continue;
        premises.insert(
            premises.begin(),
            {serviceHasRoom,
             {.wording = POOLSCOPE_WORDING("Phrase",
                                           "It holds only if %2 has room for more: that was seen to "
                                           "serve %1 requests at once."),
              .arguments = {servedAtOnce(*service)},
              .inserts = {subjectOf(*service)}}});
    }
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        if (setup.nodes.pool(pool).kind() == PoolKind::Scheduled &&
            std::ranges::count(changes, pool, &SettingChange::node) > 0)
            premises.push_back({"runs-as-recorded",
                                {POOLSCOPE_WORDING("Phrase",
                                                   "It takes each timer of %1 to be due when it was seen to "
                                                   "start. A recording does not show how late that was."),
                                 {printable(setup.shownName(pool))}}});
    }
    if (std::optional<Premise> sleep = premiseOfSleep(setup, changes)) premises.push_back(std::move(*sleep));
    if (!setup.observed->hasSamples)
        premises.push_back(
            {"waits-not-seen",
             {POOLSCOPE_WORDING("Phrase",
                                "This recording does not show what the workers waited for. If that "
                                "was a lock or a limit that it lacks, this answer is wrong. Record "
                                "the service again with this version.")}});
}

}  // namespace

std::vector<Premise> premisesOf(const Scenario& changed, const std::vector<SettingChange>& changes,
                                const std::optional<Check>& check) {
    std::vector<Premise> premises;
    if (std::optional<Phrase> doubt = doubtFrom(check))
        premises.push_back({"replay-misses", std::move(*doubt)});
    for (Phrase& doubt : doubtsFromGuesses(changed)) premises.push_back({"guess", std::move(doubt)});
    addPremisesOfRecording(premises, initialSetup(changed), changes);
    for (const SettingChange& change : changes) {
        const KeyParts parts = partsOfKey(change.key);
        if (parseNumber(change.to) <= parseNumber(change.from)) continue;
        if (parts.setsResourceSize()) {
            premises.push_back(
                {"resource-has-room",
                 {parts.table == "connections"
                      ? POOLSCOPE_WORDING("Phrase",
                                          "It holds if the database, or whatever the connections lead to, "
                                          "has room for %1 at once.")
                      : POOLSCOPE_WORDING("Phrase",
                                          "It holds if what is behind that limit has room for %1 at once."),
                  {change.to}}});
        } else if (parts.setsWorkers() &&
                   (premises.empty() || premises.back().code != "work-keeps-its-speed")) {
            premises.push_back(
                {"work-keeps-its-speed",
                 {POOLSCOPE_WORDING("Phrase",
                                    "It holds if the tasks take no longer when %1 of them run at once."),
                  {change.to}}});
        }
    }
    for (Phrase& assumption : assumptionsOf(changed)) premises.push_back({"model", std::move(assumption)});
    return premises;
}

}  // namespace poolscope
