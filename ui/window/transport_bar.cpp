#include "poolscope/ui/window/transport_bar.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

QIcon lamp(const QColor& colour) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    Canvas(painter).box({5, 8, 17, 17}, 8.5, colour);
    return picture;
}

QString statusOf(const Player& player) {
    const bool real = player.clock() == Clock::Real;
    if (player.unfolding()) return Words::tr("One task at a time");
    if (player.withinInstant()) return Words::tr("Within an instant");
    if (player.chronicle().rewound()) return Words::tr("Rewound");
    if (player.halted()) return Words::tr("Stopped at a limit");
    if (player.atEnd()) return Words::tr("End of the scenario");
    if (player.isLive()) return Words::tr("Live from a JVM");
    if (player.showsReal()) return Words::tr("What really happened");
    if (player.recording() != nullptr) return Words::tr("What if");
    if (!player.playing())
        return real ? Words::tr("Paused, real threads") : Words::tr("Paused, virtual clock");
    if (player.lagging())
        return real ? Words::tr("Real threads, falling behind") : Words::tr("Virtual clock, slowed down");
    return real ? Words::tr("Live on real threads") : Words::tr("On the virtual clock");
}

QAction* addChoice(QPushButton* button, QActionGroup* group, const QString& text, const QVariant& value) {
    if (button->menu() == nullptr) button->setMenu(new QMenu(button));
    QAction* action = group->addAction(button->menu()->addAction(text));
    action->setCheckable(true);
    action->setData(value);
    return action;
}

}  // namespace

TransportBar::TransportBar(Player& player)
    : m_player(player),
      m_play(makeButton("play", {}, Words::tr("Pause or play (Space)"))),
      m_step(
          makeButton("step", Words::tr("Step"), Words::tr("Go to the next thing that happens (full stop)"))),
      m_speed(makeButton("speed", {})),
      m_status(makeButton("clock", {})),
      m_time(makeLabel({})),
      m_speeds(new QActionGroup(this)),
      m_clocks(new QActionGroup(this)) {
    m_restart = makeButton("restart", Words::tr("Restart"),
                           Words::tr("Start again, with the settings that you have made (Ctrl+R)"));
    m_restart->setShortcut(Qt::CTRL | Qt::Key_R);
    m_play->setProperty("role", "primary");
    m_speed->setProperty("role", "menu");
    m_status->setProperty("role", "status");
    m_speed->setAccessibleName(Words::tr("Speed"));
    m_speed->setToolTip(plainTip(Words::tr("Speed")));
    m_speed->setMinimumWidth(66);
    m_play->setMinimumWidth(72);

    m_time->setFixedWidth(66);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_play, m_step, m_restart, m_speed, m_status, m_time})
        row->addWidget(part);
    addSpeeds();
    addClocks();

    connect(m_play, &QPushButton::clicked, this, [&player] { player.setPlaying(!player.playing()); });
    connect(m_step, &QPushButton::clicked, &player, [&player] { player.step(); });
    connect(m_restart, &QPushButton::clicked, &player, [&player] { player.restart(); });
    connect(&player, &Player::transportChanged, this, &TransportBar::refresh);
    connect(&player, &Player::advanced, this,
            [this] { m_time->setText(clockText(m_player.snapshot().now)); });
}

void TransportBar::setBrief(bool brief, bool showsTime) {
    m_time->setVisible(showsTime);
    if (std::exchange(m_brief, brief) != brief) refresh();
}

void TransportBar::addSpeeds() {
    for (const double speed : playSpeeds) {
        connect(addChoice(m_speed, m_speeds, Words::tr("%1×").arg(speed), speed), &QAction::triggered, this,
                [this, speed] { m_player.setSpeed(speed); });
    }
}

void TransportBar::addClocks() {
    const auto add = [this](Clock clock, const QString& text) {
        connect(addChoice(m_status, m_clocks, text, clock == Clock::Real), &QAction::triggered, this,
                [this, clock] {
                    if (clock != m_player.clock()) m_player.restartOn(clock);
                });
    };
    add(Clock::Real, Words::tr("Real threads: they race, as in production"));
    add(Clock::Virtual, Words::tr("Virtual clock: the same run every time"));
}

void TransportBar::refresh() {
    m_play->setText(m_player.playing() ? Words::tr("Pause") : Words::tr("Play"));
    m_play->setEnabled(m_player.canPace() && !m_player.halted());
    m_step->setEnabled(m_player.canPace() && !m_player.halted());
    m_speed->setEnabled(m_player.canPace());
    m_restart->setEnabled(m_player.canSteer() && !m_player.isLive());
    m_clocks->setEnabled(m_player.canSteer() && m_player.recording() == nullptr);
    m_speed->setText(Words::tr("%1×").arg(m_player.speed()));
    m_status->setText(m_brief ? QString()
                              : m_status->fontMetrics().elidedText(statusOf(m_player), Qt::ElideRight, 150));
    m_status->setFixedWidth(m_brief ? 48
                                    : 190);  // The controls beside it must not move when its text changes.
    m_status->setAccessibleName(statusOf(m_player));
    m_status->setToolTip(
        plainTip(statusOf(m_player) + '\n' + Words::tr("Choose the clock. That restarts the run.")));
    const QColor live = m_player.lagging() ? theme().callerRun : theme().completed;
    m_status->setIcon(lamp(m_player.playing() ? live : theme().faint));
    for (QAction* action : m_speeds->actions()) action->setChecked(action->data() == m_player.speed());
    for (QAction* action : m_clocks->actions())
        action->setChecked(action->data() == (m_player.clock() == Clock::Real));
}

}  // namespace poolscope::ui
