#pragma once

#include "poolscope/ui/controls/settings.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

/// A change, as the charts show it.
struct Mark {
    Instant at{};
    QString text;       // "max 6 → 9"
    QString shortText;  // "max 9"
};

/// Puts the changes that the charts can reach into words. The steps of one drag become one mark.
class ChangeLog final : public RunObserver {
public:
    void observe(const RunEvent& event, const Snapshot& before) override;
    void clear() { m_marks.clear(); }

    const std::deque<Mark>& marks() const { return m_marks; }

private:
    struct Difference {
        QStringList subjects;
        QStringList texts;
        QStringList shortTexts;
    };

    Difference between(const Setup& before, const Setup& after) const;

    std::vector<Setting> m_settings = allSettings();
    std::deque<Mark> m_marks;
    Setup m_beforeLast;
    QStringList m_lastSubjects;
};

}  // namespace poolscope::ui
