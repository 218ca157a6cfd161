#include "poolscope/ui/study/checker.h"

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
        link.onWindowThread([this, result = check(scenario, link.stop)] {
            m_result = result;
            emit changed();
        });
    });
}

}  // namespace poolscope::ui
