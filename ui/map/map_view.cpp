#include "poolscope/ui/map/map_view.h"

#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <utility>

#include "poolscope/scenario/visits.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/map/map_words.h"
#include "poolscope/ui/map/system_editor.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

MapView::MapView(Player& player, SystemEditor* editor)
    : m_player(player), m_editor(editor), m_moving(!preference::reducedMotion.get()) {
    setObjectName("map");
    setAccessibleName(Words::tr("The map of the system"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setLeastScale(1);
    connect(&player, &Player::started, this, [this] {
        m_pressed.reset();
        update();
    });
    connect(&player, &Player::advanced, this, [this] {
        const Moment& shown = m_player.chronicle().shown();
        const bool moved = std::exchange(m_shownPosition, shown.position) != shown.position;
        if (std::exchange(m_shownAt, shown.snapshot.now) != shown.snapshot.now || moved) update();
    });
    connect(&player, &Player::findingsChanged, this, [this] {
        if (const std::optional<SystemState>& system = m_player.chronicle().shown().system)
            setAccessibleDescription(headlineOf(jamIn(system->graph, system->flows), system->graph).front());
    });
}

void MapView::setLeastScale(double scale) {
    m_scale = scale;
    setMinimumSize((leastMapSize * scale).toSize());
}

std::optional<MapPicture> MapView::picture() const {
    const std::optional<SystemState>& system = m_player.chronicle().shown().system;
    return system ? std::make_optional<MapPicture>(*system, size(), m_scale) : std::nullopt;
}

std::optional<MapPlace> MapView::placeAt(QPointF point) const {
    const std::optional<MapPicture> map = picture();
    return map ? map->placeAt(point) : std::nullopt;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    const std::optional<MapPicture> map = picture();
    if (!map) return;
    Canvas canvas(painter);
    map->paint(canvas, m_moving);
    if (const std::optional<MapPlace> chosen = chosenPlace(); chosen && hasFocus())
        canvas.box(map->rectOf(*chosen).adjusted(-3.5, -3.5, 3.5, 3.5), 10, {},
                   {theme().ink, Qt::SolidLine, 2});
    if (m_pressed && m_draggedTo)
        canvas.wire(roundedPath({map->rectOf(*m_pressed).center(), *m_draggedTo}),
                    {theme().ink, Qt::DashLine, 2}, true);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    const std::optional<MapPicture> map = picture();
    if (!map || event->button() != Qt::LeftButton) return;
    const TaskId task = map->taskAt(event->position());
    m_pressed = task == noTask ? map->placeAt(event->position()) : std::nullopt;
    if (!m_pressed) m_player.select({task});
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<MapPicture> map = picture();
    if (!map) return;
    const std::optional<MapPlace> under = map->placeAt(event->position());
    setCursor(under || map->taskAt(event->position()) != noTask ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_pressed || m_editor == nullptr) return;
    m_draggedTo = under != m_pressed ? std::optional(event->position()) : std::nullopt;
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<MapPlace> from = std::exchange(m_pressed, {});
    const std::optional<MapPlace> to = placeAt(event->position());
    m_draggedTo.reset();
    update();
    if (!from || !to) return;
    if (from == to) {
        open(*to);
    } else if (m_editor != nullptr) {
        m_editor->link(*from, *to);
    }
}

/// Opens a pool's stage. A source or a resource has no stage of its own, but appears on that of some pool.
void MapView::open(MapPlace place) {
    const Setup& setup = m_player.liveWhole().setup;
    NodeId pool = 0;
    if (place.isSource && place.index < std::ssize(setup.sources)) pool = setup.sources[place.index].pool;
    for (NodeId each = setup.nodes.poolCount(); each-- > 0 && !place.isSource;) {
        if (place.index == each || usesResource(setup, each, place.index)) pool = each;
    }
    m_player.focusOn(pool, false);
}

std::optional<MapPlace> MapView::chosenPlace() const {
    const std::optional<MapPicture> map = picture();
    if (!map || map->boxes().empty()) return std::nullopt;
    const auto count = static_cast<int>(map->boxes().size());
    return map->boxes()[(m_chosen % count + count) % count].place;
}

/// Up and Down choose a box, and Enter opens it. Left and Right are left for rewinding.
void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool opens = key == Qt::Key_Return || key == Qt::Key_Enter;
    event->setAccepted(opens || key == Qt::Key_Up || key == Qt::Key_Down);
    if (!opens && event->isAccepted()) m_chosen += key == Qt::Key_Down ? 1 : -1;
    const std::optional<MapPicture> map = picture();
    const std::optional<MapPlace> chosen = chosenPlace();
    if (!event->isAccepted() || !map || !chosen) return;
    setAccessibleDescription(tipAt(map->rectOf(*chosen).center()));
    update();
    if (opens) open(*chosen);
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (m_editor == nullptr) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_editor->fill(*menu,
                   event->reason() == QContextMenuEvent::Keyboard ? chosenPlace() : placeAt(event->pos()));
    if (!menu->isEmpty()) menu->popup(event->globalPos());
}

bool MapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

QString MapView::tipAt(QPointF point) const {
    const std::optional<SystemState>& system = m_player.chronicle().shown().system;
    const std::optional<MapPlace> place = placeAt(point);
    if (!system || !place) return {};
    QStringList lines{nameOn(system->graph, *place, 200)};
    if (place->isSource)
        return (lines << Words::tr("The numbers are some of its latest requests. Click one to follow it."))
            .join('\n');
    for (const Portion& portion : portionsOf(system->graph, place->index)) {
        if (portion.count > 0) lines << portion.wordings.front();
    }
    return (lines << Words::tr(
                "Click for its stage. Drag to another to connect them, or right-click to edit."))
        .join('\n');
}

}  // namespace poolscope::ui
