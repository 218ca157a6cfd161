#pragma once

#include <QObject>

#include "poolscope/study/axis.h"
#include "poolscope/ui/stage/replay.h"

namespace poolscope::ui {

inline constexpr std::size_t mostContenders = 5;

struct Contender {
    Combination set;  // This is empty for the baseline, which is first, and for the present settings.
    Scenario scenario;
    QString title;  // If this is empty, `set` gives the title.
};

/// Returns a contender for each combination of values. Throws `InputError` unless there are two to five, and
/// `ScenarioError` if one of them cannot run.
std::vector<Contender> contendersFor(const Scenario& scenario, const std::vector<Axis>& axes);

/// Plays several pools in step on the virtual clock. It has no timer: its owner calls `frame`.
class Lineup : public QObject {
    Q_OBJECT

public:
    void open(std::vector<Contender> contenders);
    void restart() { open(m_contenders); }

    /// Moves on by this much real time, or less if that would hold the window up.
    void frame(Span elapsed);
    void advanceTo(Instant target);
    /// Pauses, and goes to the next moment at which something happens in any lane.
    void step();

    void setPlaying(bool playing);
    void setSpeed(double speed);

    const std::vector<std::unique_ptr<Replay>>& lanes() const { return m_lanes; }
    const std::vector<Contender>& contenders() const { return m_contenders; }
    QString titleOf(std::size_t lane) const;
    /// Returns the settings that a lane's title leaves out. Those in which the lanes differ come first.
    QStringList settingsOf(std::size_t lane) const;
    Instant now() const { return m_now; }
    double speed() const { return m_speed; }
    bool playing() const { return m_playing; }
    bool halted() const;
    /// Returns true while the lanes have not all reached the same instant, and so cannot be compared.
    bool catchingUp() const { return m_awaited.has_value(); }

signals:
    void advanced();
    void transportChanged();

private:
    bool catchUp(Deadline deadline);

    std::vector<Contender> m_contenders;
    std::vector<std::unique_ptr<Replay>> m_lanes;
    Instant m_now{};
    std::optional<Instant> m_awaited;  // A lane that ran out of time has yet to reach this instant.
    double m_speed = 1;
    bool m_playing = false;
};

}  // namespace poolscope::ui
