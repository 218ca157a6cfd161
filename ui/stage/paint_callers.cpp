#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/stage_painter.h"
#include "poolscope/ui/stage/thread_status.h"

namespace poolscope::ui {
namespace {

void paintNamedCaller(const Scene& scene, const CallerSeat& seat, const QRectF& cell, Detail detail) {
    Canvas& canvas = scene.canvas;
    const ThreadStatus status = statusOf(seat.thread, scene.snapshot);
    const bool card = detail == Detail::Card;
    canvas.box(cell, card ? 8 : 6, status.notable ? theme().tint(status.colour) : theme().well,
               status.notable ? Outline{status.colour} : Outline{});

    const QRectF chip = chipInCaller(cell, detail);
    const QRectF inner = cell.adjusted(9, 0, -7, 0);
    const Lettering remark{Type::Small, theme().legible(status.colour),
                           card ? Qt::AlignLeft : Qt::AlignRight};
    double nameEnd = status.task != noTask ? chip.left() - 3 : inner.right();
    if (card) {
        canvas.text({inner.left(), cell.top() + 24, inner.width(), 14}, status.wordings, remark);
    } else if (status.task == noTask) {
        nameEnd -= canvas.text(inner.adjusted(inner.width() * 0.53, 0, 0, 0), status.wordings, remark) + 4;
    }
    canvas.text({inner.left(), chip.top(), nameEnd - inner.left(), chip.height()},
                callerName(scene.snapshot, seat.group, seat.number),
                {card ? Type::Strong : Type::SmallStrong, theme().ink});
    if (status.task != noTask) scene.chip(chip, status.task, status.taskColour);
    if (status.progress) {
        const double height = card ? 3.5 : 2;
        canvas.progress({inner.left(), cell.bottom() - height - (card ? 3.5 : 1), inner.width(), height},
                        *status.progress, status.notable ? status.colour : theme().faint);
    }
}

void paintCallerDot(const Scene& scene, const CallerSeat& seat, const QRectF& cell) {
    const ThreadStatus status = statusOf(seat.thread, scene.snapshot);
    const bool waits = seat.thread != nullptr && seat.thread->waiting;
    const QColor quiet = waits ? theme().muted : theme().border;
    paintDot(scene.canvas, cell, status.notable ? status.colour : quiet);
}

/// Paints the arrivals that no caller has got to yet.
void paintPile(Canvas& canvas, const CallerSection& section) {
    if (section.backlog == 0) return;
    const QRectF room = section.pile.adjusted(1, 3, 0, -3);
    const QString count = numberText(static_cast<double>(section.backlog));
    const double width = canvas.text(room, Words::tr("%1 waiting").arg(count),
                                     {Type::SmallStrong, theme().legible(theme().callerRun), Qt::AlignRight});
    constexpr double pitch = 7;
    const auto drawn =
        std::min(section.backlog, static_cast<std::int64_t>((room.width() - width - 4) / pitch));
    for (int index = 0; index < drawn; ++index) {
        canvas.box({room.left() + index * pitch, room.top() + 1, 5, room.height() - 2}, 1.5,
                   theme().callerRun);
    }
}

void paintSectionTitle(const Scene& scene, const CallerSection& section) {
    const QString held = Words::tr("%1 of %2 busy").arg(countText(section.held), numberText(section.callers));
    const double width = scene.canvas.text(section.title, held, {Type::Small, theme().muted, Qt::AlignRight});
    if (section.groups.size() > 1) return;
    scene.canvas.text(section.title.adjusted(0, 0, -width - 6, 0),
                      oneLine(scene.snapshot.groups[section.groups.front()].name, 60),
                      {Type::SmallStrong, theme().ink});
}

}  // namespace

void paintCallers(const Scene& scene) {
    paintTitle(scene.canvas, scene.stage.callersTitle, Words::tr("CALLERS"), {});
    for (const CallerSection& section : scene.stage.callers) {
        const Grid& grid = section.grid;
        paintPile(scene.canvas, section);
        if (!section.title.isEmpty()) paintSectionTitle(scene, section);
        if (grid.detail == Detail::Bar) {
            paintBar(scene.canvas, grid.bounds(), static_cast<double>(section.held) / section.callers,
                     theme().callerRun, {});
            continue;
        }
        int index = 0;
        for (const CallerSeat& seat : section.seats) {
            if (grid.detail == Detail::Dot) {
                paintCallerDot(scene, seat, grid.at(index++));
            } else {
                paintNamedCaller(scene, seat, grid.at(index++), grid.detail);
            }
        }
    }
}

}  // namespace poolscope::ui
