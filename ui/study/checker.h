#pragma once

#include <QObject>

#include "poolscope/study/check.h"
#include "poolscope/ui/jobs/background_job.h"

namespace poolscope::ui {

/// Replays a scenario's load test off the window's thread, to set beside what really happened.
class Checker : public QObject {
    Q_OBJECT

public:
    /// It has no result for a scenario that has no load test.
    void start(const Scenario& scenario);

    const std::optional<Check>& result() const { return m_result; }
    BackgroundJob& job() { return m_job; }

signals:
    void changed();

private:
    std::optional<Scenario> m_checked;
    std::optional<Check> m_result;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
