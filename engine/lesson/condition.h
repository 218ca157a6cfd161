#pragma once

#include <memory>

#include "poolscope/report/report.h"

namespace poolscope {

/// A claim about a run's report, such as `totals.rejected = 0`. docs/lessons.md has the grammar.
struct Condition {
    std::string text;
    int line = 0;
};

/// A run on the virtual clock, against which conditions can be checked. Checking a faulty condition throws
/// `ScenarioError`.
class JudgedRun {
public:
    enum class Times : bool { Exact, InWholeMilliseconds };

    /// Runs the scenario. It keeps a record of each task only if `tasks` is set.
    JudgedRun(const Scenario& scenario, bool tasks, Times times = Times::Exact);
    ~JudgedRun();
    JudgedRun(const JudgedRun&) = delete;
    JudgedRun& operator=(const JudgedRun&) = delete;

    bool confirms(const Condition& condition) const;

    /// Returns the number in a field, or nothing if the run has none there. `field` is only a field's name.
    std::optional<double> numberAt(const Condition& field) const;

    /// Returns what the run has in the field that a condition is about: "totals.rejected = 4".
    std::string testimonyOn(const Condition& condition) const;

    const Report& report() const { return m_report; }

private:
    struct Fields;

    Report m_report;
    std::unique_ptr<Fields> m_fields;
};

bool isAboutTask(const Condition& condition);

}  // namespace poolscope
