#include "poolscope/ui/timeline/lane_view.h"

#include <QMouseEvent>
#include <cmath>
#include <utility>

#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/thread_status.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

constexpr double markHeight = 6;
constexpr double axisHeight = 16;
constexpr double nameWidth = 78;
constexpr double mostRows = 64;

QColor colourOf(LaneState state) {
    switch (state) {
        case LaneState::Idle: return theme().well;
        case LaneState::RunningAsCaller: return theme().callerRun;
        case LaneState::Waiting: return theme().discarded;
        case LaneState::Stuck: return theme().alarm;
        case LaneState::Running: break;
    }
    return theme().running;
}

/// Waiting is thinner and being stuck is hatched, so that colour is not the only sign.
void paintLaneBar(QPainter& painter, QRectF rect, LaneState state) {
    if (state == LaneState::Waiting) rect.adjust(0, rect.height() * 0.3, 0, -rect.height() * 0.3);
    painter.fillRect(rect, colourOf(state));
    if (state == LaneState::Stuck) painter.fillRect(rect, QBrush(theme().card, Qt::BDiagPattern));
}

}  // namespace

LaneView::LaneView(Player& player) : m_player(player) {
    setObjectName("lanes");
    setAccessibleName(Words::tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    connect(&player, &Player::started, this, [this] { m_from.reset(); });
    connect(&player, &Player::transportChanged, this, [this] {
        const Instant shown = m_player.snapshot().now;
        if (m_player.playing()) m_from.reset();
        if (m_player.rewound() && (shown < scale().from || shown > scale().to())) panTo(shown - m_length / 2);
        update();
    });
    connect(&player, &Player::inspectionChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::advanced, this, [this](Span elapsed) {
        m_sincePaint += elapsed;
        if (m_sincePaint < 66ms || std::exchange(m_painted, m_player.live().now) == m_player.live().now)
            return;
        m_sincePaint = {};
        update();
    });
}

void LaneView::setOpen(bool open) {
    m_open = open;
    setMinimumHeight(open ? 150 : 24);
    update();
}

TimeScale LaneView::scale() const {
    const double left = m_open ? nameWidth : 0;
    const Instant following = std::max(m_player.live().now - m_length, m_player.history().reach());
    return {m_from.value_or(following), m_length, left, std::max(width() - left - 1, 1.0)};
}

/// Where there are more lanes than room, an even sample of them.
std::vector<LaneView::Row> LaneView::rows() const {
    std::vector<Row> all;
    for (const auto& [key, bars] : m_player.lanes().lanes()) {
        if (m_open || key.kind == Runner::Worker) all.push_back({key, &bars});
    }
    const double room = height() - markHeight - 1 - (m_open ? axisHeight : 0);
    const auto count =
        static_cast<std::size_t>(std::min({static_cast<double>(all.size()), room / 2, mostRows}));
    const double pitch = std::min(room / static_cast<double>(count), m_open ? 20.0 : 8.0);
    std::vector<Row> shown;
    for (std::size_t index = 0; index < count; ++index) {
        Row& row = shown.emplace_back(all[index * all.size() / count]);
        row.rect = {0, markHeight + 1 + pitch * static_cast<double>(index), static_cast<double>(width()),
                    pitch * 0.8};
    }
    return shown;
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    Canvas canvas(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const TimeScale time = scale();
    const double bottom = height() - (m_open ? axisHeight : 0);
    const std::vector<Row> shownRows = rows();
    for (const Row& row : shownRows) paintRow(canvas, row, time);
    if (m_open) paintNames(canvas, shownRows);
    for (const RefusalMark& refusal : layOutRefusals(m_player.lanes().refusals(), time)) {
        painter.fillRect(QRectF(time.xOf(refusal.at), 0, 1.5, markHeight - 1), theme().alarm);
    }
    for (const AppliedChange& change : m_player.changes()) {
        if (change.at < time.from || change.at > time.to()) continue;
        painter.setPen(QPen(theme().ink, 1, Qt::DotLine));
        painter.drawLine(QLineF(time.xOf(change.at), 0, time.xOf(change.at), bottom));
    }
    const double shown = std::max(time.xOf(m_player.snapshot().now), time.left - 2);
    QColor veil = theme().card;
    veil.setAlpha(150);
    if (m_player.rewound()) painter.fillRect(QRectF(shown, 0, width(), bottom), veil);
    painter.fillRect(QRectF(shown - 1, 0, 2, bottom), theme().ink);
    if (m_open) paintAxis(canvas, time);
}

/// Of thin lanes, as many as there is room for.
void LaneView::paintNames(Canvas& canvas, const std::vector<Row>& shown) const {
    double free = 0;
    for (const Row& row : shown) {
        const QRectF line(0, row.rect.center().y() - 5, nameWidth - 6, 10);
        if (line.top() < free) continue;
        free = line.bottom() + (row.rect.height() >= 8 ? -0.01 : 6);
        canvas.text(line,
                    row.key.kind == Runner::Worker
                        ? Words::tr("worker %1").arg(row.key.index + 1)
                        : callerName(m_player.live(), row.key.group, row.key.index),
                    {Type::Small, theme().muted});
    }
}

void LaneView::paintRow(Canvas& canvas, const Row& row, const TimeScale& time) const {
    for (const LaneBar& bar : layOutLane(*row.bars, time, m_player.live().now)) {
        QRectF rect(QPointF(time.xOf(bar.from), row.rect.top()),
                    QPointF(time.xOf(bar.to), row.rect.bottom()));
        if (rect.width() > 4) rect.adjust(0, 0, -1, 0);
        paintLaneBar(canvas.painter(), rect, bar.state);
        if (bar.task != noTask && bar.task == m_player.selection().task)
            canvas.box(rect, 0, {}, {theme().ink, Qt::SolidLine, 2});
        const bool numbered = bar.state == LaneState::Running || bar.state == LaneState::RunningAsCaller;
        if (numbered && rect.height() >= 11 && rect.width() > 20) {
            canvas.text(rect, {QString::number(bar.task), QString()},
                        {Type::Small, theme().inkOn(colourOf(bar.state)), Qt::AlignHCenter});
        }
    }
}

void LaneView::paintAxis(Canvas& canvas, const TimeScale& time) const {
    QRectF row(time.left, height() - axisHeight + 2, time.width, axisHeight - 2);
    canvas.text(row, clockText(time.to()), {Type::Small, theme().muted, Qt::AlignRight});
    row.setLeft(row.left() + canvas.text(row, clockText(time.from), {Type::Small, theme().muted}) + 40);
    const std::initializer_list<std::pair<LaneState, QString>> legend{
        {LaneState::Running, Words::tr("running")},
        {LaneState::RunningAsCaller, Words::tr("run by caller")},
        {LaneState::Waiting, Words::tr("waiting")},
        {LaneState::Stuck, Words::tr("stuck")},
        {LaneState::Idle, Words::tr("idle")}};
    for (const auto& [state, name] : legend) {
        paintLaneBar(canvas.painter(), {row.left(), row.top() + 2, 14, 10}, state);
        row.setLeft(row.left() + 30 +
                    canvas.text(row.adjusted(18, 0, 0, 0), name, {Type::Small, theme().muted}));
    }
}

TaskId LaneView::taskAt(QPointF point) const {
    const TimeScale time = scale();
    const Instant at = time.timeAt(point.x());
    if (point.y() <= markHeight) {
        const std::deque<RefusalMark>& refusals = m_player.lanes().refusals();
        const auto near = std::ranges::lower_bound(refusals, at - time.pixel() * 3, {}, &RefusalMark::at);
        return near != refusals.end() && near->at <= at + time.pixel() * 3 ? near->task : noTask;
    }
    for (const Row& row : rows()) {
        const auto bar = std::ranges::upper_bound(*row.bars, at, {}, &LaneBar::to);
        if (row.rect.contains(point) && bar != row.bars->end() && bar->from <= at) return bar->task;
    }
    return noTask;
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    m_grabbedX = event->position().x();
    if (event->button() != Qt::LeftButton) return;
    if (const TaskId task = taskAt(event->position()); task != noTask) m_player.select({task});
    mouseMoveEvent(event);
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    const TimeScale time = scale();
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_player.rewindTo(time.timeAt(x));
    } else {
        panTo(time.from + time.pixel() * std::lround(std::exchange(m_grabbedX, x) - x));
    }
}

void LaneView::wheelEvent(QWheelEvent* event) {
    const TimeScale before = scale();
    const double share = std::clamp((event->position().x() - before.left) / before.width, 0.0, 1.0);
    const Span wanted = fromSeconds(toSeconds(m_length) * std::pow(0.8, event->angleDelta().y() / 120.0));
    m_length =
        std::clamp<Span>(wanted, 1ms, std::max<Span>(m_player.live().now - m_player.history().reach(), 30s));
    const bool following = !m_from && m_player.playing() && event->angleDelta().x() == 0;
    if (!following) {
        panTo(before.timeAt(event->position().x()) - fromSeconds(toSeconds(m_length) * share) -
              before.pixel() * event->angleDelta().x());
    }
    update();
}

void LaneView::panTo(Instant from) {
    m_from = std::max(from, m_player.history().reach());
    if (*m_from >= m_player.live().now - m_length) m_from.reset();
    update();
}

}  // namespace poolscope::ui
