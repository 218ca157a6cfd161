#include "poolscope/study/premises.h"

#include "poolscope/study/caveats.h"
#include "poolscope/text/number_text.h"

namespace poolscope {

std::vector<Premise> premisesOf(const Scenario& changed, const std::vector<SettingChange>& changes,
                                const std::optional<Check>& check) {
    std::vector<Premise> premises;
    if (std::optional<Phrase> doubt = doubtFrom(check))
        premises.push_back({"replay-misses", std::move(*doubt)});
    for (Phrase& doubt : doubtsFromGuesses(changed)) premises.push_back({"guess", std::move(doubt)});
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
