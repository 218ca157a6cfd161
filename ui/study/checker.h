#pragma once

#include <QObject>

#include "poolscope/study/check.h"
#include "poolscope/ui/jobs/background_job.h"

namespace poolscope::ui {

/// Replays a scenario's load test or recording off the window's thread, to set beside what really happened.
class Checker : public QObject {
    Q_OBJECT

public:
    enum class Question : bool {
        Agrees,  // Does the replay give back what really happened?
        WhatIf,  // What would a recording's load have come to on these settings?
    };

    explicit Checker(Question question = Question::Agrees) : m_question(question) {}

    /// Starts a check. There is no result for a scenario that has neither a load test nor a recording.
    void start(const Scenario& scenario);

    const std::optional<Check>& result() const { return m_result; }
    BackgroundJob& job() { return m_job; }

signals:
    void changed();

private:
    Question m_question;
    std::optional<Scenario> m_checked;
    std::optional<Check> m_result;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
