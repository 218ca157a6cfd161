#pragma once

#include <QObject>

#include "poolscope/study/axis.h"
#include "poolscope/ui/stage/replay.h"

namespace poolscope::ui {

inline constexpr std::size_t mostContenders = 5;

struct Contender {
    Combination set;  // empty for the baseline, which is first, and for the present settings
    Scenario scenario;
};

/// Those of one key's values that can run. Throws `InputError` unless they are two to five, and
/// `ScenarioError`.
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
    /// The settings that its title leaves out, with those in which the lanes differ first.
    QStringList settingsOf(std::size_t lane) const;
    Instant now() const { return m_now; }
    double speed() const { return m_speed; }
    bool playing() const { return m_playing; }
    bool halted() const;
    /// Not every lane has reached the same instant yet, so they cannot be compared.
    bool catchingUp() const { return m_awaited.has_value(); }

signals:
    void advanced();
    void transportChanged();

private:
    bool catchUp(Deadline deadline);

    std::vector<Contender> m_contenders;
    std::vector<std::unique_ptr<Replay>> m_lanes;
    Instant m_now{};
    std::optional<Instant> m_awaited;  // by some lane that ran out of time
    double m_speed = 1;
    bool m_playing = false;
};

}  // namespace poolscope::ui
