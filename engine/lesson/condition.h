#pragma once

#include <memory>

#include "poolscope/report/report.h"

namespace poolscope {

/// A claim about a run's report, such as `totals.rejected = 0`. docs/lessons.md has the grammar.
struct Condition {
    std::string text;
    int line = 0;
};

/// A run on the virtual clock, of which conditions can be asked. Asking throws `ScenarioError` for a faulty
/// one.
class JudgedRun {
public:
    enum class Times : bool { Exact, InWholeMilliseconds };

    /// It keeps each task's life only if asked to.
    JudgedRun(const Scenario& scenario, bool tasks, Times times = Times::Exact);
    ~JudgedRun();
    JudgedRun(const JudgedRun&) = delete;
    JudgedRun& operator=(const JudgedRun&) = delete;

    bool confirms(const Condition& condition) const;

    /// The condition is only a field's name. Empty if the run has no number there.
    std::optional<double> numberAt(const Condition& field) const;

    /// What the run has in the field that a condition is about: "totals.rejected = 4".
    std::string testimonyOn(const Condition& condition) const;

    const Report& report() const { return m_report; }

private:
    struct Fields;

    Report m_report;
    std::unique_ptr<Fields> m_fields;
};

bool isAboutTask(const Condition& condition);

}  // namespace poolscope
