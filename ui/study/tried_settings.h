#pragma once

#include <optional>

#include "poolscope/scenario/scenario.h"
#include "poolscope/study/check.h"
#include "poolscope/ui/jobs/background_job.h"

namespace poolscope::ui {

/// Lists each set of settings that the user has rested on, and works out its figures over the whole load.
class TriedSettings : public QObject {
    Q_OBJECT

public:
    struct Figures {
        std::optional<double> lost;
        std::optional<double> p99;
        bool keepsUp = true;
        bool isReliable = true;  // A replay that lacks one of the service's limits is not.
    };
    struct Trial {
        Scenario scenario;
        bool isAsRecorded = false;
        std::optional<Figures> figures;  // It is empty until they have been worked out.
    };

    /// Begins with the trials that were saved with a scenario, and then that scenario. Returns false if one
    /// of them no longer fits it.
    bool reset(const Scenario& opened, const std::vector<TrialEntry>& saved);

    /// Adds these settings, unless they have been tried already. Edits of the map in a row are one trial.
    void add(const Scenario& scenario);
    void forget(std::size_t trial);

    /// A recording's own settings get the figures that really happened.
    void setRecorded(const Account& real);

    /// The first is the one that the others are compared with.
    const std::vector<Trial>& all() const { return m_trials; }

    /// Says how a trial differs from the first.
    QString titleOf(std::size_t trial) const;

    /// Returns the trials as a file of this scenario has them.
    std::vector<TrialEntry> entriesFor(const Scenario& scenario) const;

    BackgroundJob& job() { return m_job; }

signals:
    void changed();

private:
    bool has(const Scenario& scenario) const;
    void append(const Scenario& scenario);
    void measureRest();

    std::vector<Trial> m_trials;
    std::optional<Figures> m_recorded;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
