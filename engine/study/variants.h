#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/study/axis.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// Makes the scenarios that differ from one in some keys. A varied key holds for the whole run. Thread-safe.
class Variants {
public:
    Variants(Scenario scenario, const std::vector<Axis>& axes);

    /// Returns nothing if core would be above max. Throws `ScenarioError` for any other fault.
    std::optional<Scenario> with(const Combination& combination) const;

    /// Works as `with` does, but also throws if core would be above max.
    Scenario at(const Combination& combination) const;

    /// Says which of the scenario's changes were dropped.
    const std::vector<Phrase>& notes() const { return m_notes; }

private:
    std::string m_text;
    std::vector<TaskEntry> m_tasks;      // There may be a million, so they are in the text only if varied.
    std::vector<SourceEntry> m_sources;  // These keep their traces in memory.
    std::vector<Phrase> m_notes;
};

/// Returns the scenario with these values for its whole run. Throws `ScenarioError`.
Scenario withValues(const Scenario& scenario, const Combination& set);

}  // namespace poolscope
