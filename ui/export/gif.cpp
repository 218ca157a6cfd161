#include "poolscope/ui/export/gif.h"

#include "poolscope/ui/export/gif_writer.h"
#include "poolscope/ui/export/surfaces.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

constexpr Span frameTime = 40ms;
constexpr Span runUp = 2s;  // The run-up puts tasks on their way before the first frame.

/// Returns the theme's colours, and the shades that their edges and tints take. One palette for all frames
/// keeps what does not move from being stored again.
QList<QRgb> paletteOf(const Theme& colours) {
    QList<QRgb> palette{colours.page.rgb(),   colours.card.rgb(), colours.well.rgb(),
                        colours.border.rgb(), colours.wire.rgb(), colours.faint.rgb()};
    for (const QColor& colour :
         {colours.ink, colours.muted, colours.running, colours.queued, colours.callerRun, colours.alarm,
          colours.completed, colours.discarded, colours.evicted, colours.compensated, colours.failed,
          colours.cancelled, colours.extra}) {
        for (const double strength : {0.06, 0.11, 0.13, 0.17, 0.21, 0.3, 0.4, 0.5, 0.6, 0.72, 0.86, 1.0})
            palette << colours.tint(colour, strength).rgb();
        for (const double strength : {0.3, 0.6}) palette << mixed(colour, colours.ink, strength).rgb();
        palette << colours.legible(colour).rgb();
    }
    return palette;
}

}  // namespace

QByteArray gifOf(Film& film, const ExportOrder& order, const Progress& progress) {
    GifWriter gif((QSizeF(order.size) * order.scale).toSize(), paletteOf(theme()), frameTime);
    const std::int64_t framesBefore = std::min(order.from, runUp) / frameTime;
    // At time zero there is no run-up, and winding to it would skip the entrance of the first tasks.
    if (const Instant start = order.from - frameTime * framesBefore; start > Instant{})
        film.windTo(start, [&progress](double share) { progress(share / 10); });
    for (std::int64_t frame = 0; frame < framesBefore; ++frame) film.playFor(frameTime);
    const std::int64_t frames = std::max<std::int64_t>((order.at - order.from) / frameTime, 1);
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        film.playFor(frame > 0 ? frameTime : Span{});
        gif.add(imageOf(film, order));
        progress(0.1 + 0.9 * static_cast<double>(frame) / static_cast<double>(frames));
    }
    return gif.finish();
}

}  // namespace poolscope::ui
