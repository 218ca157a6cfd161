#include "poolscope/ui/study/checker.h"

#include "poolscope/recording/recorded_scenario.h"

namespace poolscope::ui {

void Checker::start(const Scenario& scenario) {
    if (m_checked == scenario) return;
    m_job.cancel();
    m_checked.reset();
    m_result.reset();
    emit changed();
    if (!canCheck(scenario)) return;

    m_checked = scenario;
    m_job.start([this, scenario](const BackgroundJob::Link& link) {
        // A what-if is checked against its own recording, as if that were a later test, so that the load is
        // played just as the scenario has it.
        const Recording* later = m_question == Question::WhatIf ? recordingIn(scenario) : nullptr;
        link.onWindowThread(
            [this, result = check(scenario, link.stop, later != nullptr ? &later->traces.front() : nullptr)] {
                m_result = result;
                emit changed();
            });
    });
}

}  // namespace poolscope::ui
