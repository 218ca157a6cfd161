#pragma once

#include "poolscope/scenario/system.h"
#include "poolscope/ui/controls/settings.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

/// A change, as the charts show it.
struct Mark {
    Instant at{};
    QString text;       // An example is "max 6 → 9".
    QString shortText;  // An example is "max 9".
};

/// Returns the marks together with the pins, in order of time.
std::deque<Mark> withPins(std::deque<Mark> marks, const std::vector<Pin>& pins);

/// Puts a run's changes into words. The steps of one drag become one mark.
class ChangeLog {
public:
    explicit ChangeLog(const Scenario& scenario = {})
        : m_ofSystem(isSystem(scenario)), m_setup(initialSetup(scenario)) {}

    /// Takes in the changes that it has not yet seen.
    void catchUp(const std::vector<AppliedChange>& changes);

    const std::deque<Mark>& marks() const { return m_marks; }

private:
    struct Difference {
        QStringList subjects;
        QStringList texts;
        QStringList shortTexts;
    };

    void add(const AppliedChange& applied);
    Difference between(const Setup& before, const Setup& after) const;

    std::vector<Setting> m_settings = allSettings();
    std::deque<Mark> m_marks;
    std::size_t m_seen = 0;
    bool m_ofSystem;
    Setup m_setup;
    Setup m_beforeLast;
    QStringList m_lastSubjects;
};

}  // namespace poolscope::ui
