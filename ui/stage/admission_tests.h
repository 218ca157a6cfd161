#pragma once

#include <QStringList>
#include <vector>

#include "poolscope/events/event.h"

namespace poolscope::ui {

/// One of the questions that `execute` asks, as the counts of one decision answer it.
struct AdmissionTest {
    enum class Result : std::uint8_t { Failed, Passed, NotReached };

    QString question;
    QString answer;
    QStringList briefly;  // These wordings of the question go from the fullest to the shortest.
    QString figure;
    QString code;
    Result result = Result::Failed;
};

/// Returns the tests in the order that they are asked. If all fail, the policy decides.
std::vector<AdmissionTest> testsOf(const event::Decided& decided, const PoolSettings& pool);

}  // namespace poolscope::ui
