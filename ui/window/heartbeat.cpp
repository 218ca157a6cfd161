#include "poolscope/ui/window/heartbeat.h"

#include <QEvent>
#include <QWidget>

#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

constexpr std::chrono::milliseconds quickBeat(16);
constexpr std::chrono::milliseconds restingBeat(250);
constexpr int millisecondsUntilRest = 1000;

}  // namespace

Heartbeat::Heartbeat(Player& player, QWidget& window) : m_player(player) {
    window.installEventFilter(this);
    connect(&m_timer, &QTimer::timeout, this, &Heartbeat::beat);
    m_sinceFrame.start();
    m_sincePaint.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(quickBeat);
}

bool Heartbeat::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return false;
    m_sincePaint.start();
    if (m_timer.intervalAsDuration() != quickBeat) {
        m_sinceFrame.start();
        m_timer.start(quickBeat);
    }
    return false;
}

void Heartbeat::beat() {
    const Span elapsed(m_sinceFrame.nsecsElapsed());
    m_sinceFrame.start();
    m_player.frame(std::min<Span>(elapsed, restingBeat));  // The run does not make up for a long stall.
    if (!m_player.playing() && m_sincePaint.hasExpired(millisecondsUntilRest)) m_timer.start(restingBeat);
}

}  // namespace poolscope::ui
