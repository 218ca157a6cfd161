#include "poolscope/ui/export/order.h"

#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/system.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/undo_history.h"

namespace poolscope::ui {

Still stillOf(const Chronicle& chronicle) {
    return {chronicle.shown(), chronicle.charted(), chronicle.lanes(), chronicle.lanesReach()};
}

NodeId subjectOf(const ExportOrder& order) {
    if (order.view == View::Map) return noNode;
    const bool needsOne =
        order.view == View::Stage || order.view == View::Timeline || !needsMap(order.scenario.nodes);
    return order.pool == noNode && needsOne ? 0 : order.pool;
}

void requirePossible(const ExportOrder& order) {
    constexpr double mostPixels = 64e6;
    constexpr int mostSeconds = 120;
    const QSizeF pixels = QSizeF(order.size) * order.scale;
    const bool fits = std::min(pixels.width(), pixels.height()) >= leastSide &&
                      std::max(pixels.width(), pixels.height()) <= mostSide &&
                      pixels.width() * pixels.height() <= mostPixels;
    if (!fits || order.size.isEmpty()) {
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "the size times the scale must be from %1 to %2 pixels a side, "
                                            "and at most 64 million in all"),
                          {std::to_string(leastSide), std::to_string(mostSide)}});
    }
    if (order.format == Format::Gif &&
        (order.at <= order.from || order.at - order.from > std::chrono::seconds(mostSeconds))) {
        throw InputError({POOLSCOPE_WORDING(
                              "Phrase", "an animation must end after it begins, and last at most %1 seconds"),
                          {std::to_string(mostSeconds)}});
    }
    if (order.view == View::Map && !isSystem(order.scenario))
        throw InputError(
            {POOLSCOPE_WORDING("Phrase", "a map needs a scenario with several pools, or with calls")});
    if (order.format == Format::Gif && order.view == View::Sweep)
        throw InputError({POOLSCOPE_WORDING("Phrase", "a sweep does not move, so it makes no animation")});
}

bool proposesChange(const ExportOrder& order) {
    return order.proposal && !haveSameSettings(order.proposal->before, order.proposal->proposed);
}

bool showsReal(const ExportOrder& order) {
    return isAsRecorded(order.scenario) && !compares(order.view);
}

QString caveatOn(const ExportOrder& order) {
    if (const Recording* recording = recordingIn(order.scenario)) {
        const QString fault = order.isLive || recording->ending == Recording::Ending::Whole
                                  ? QString()
                                  : ' ' + messageOf(gapsIn(*recording).front());
        if (compares(order.view))
            return Words::tr(
                       "The load is that of a recorded JVM. A what-if assumes the same arrivals and the same "
                       "work.") +
                   fault;
        return (showsReal(order) ? Words::tr("This is what really happened, as recorded from a JVM.")
                                 : Words::tr("This is a what-if: the load of a recorded JVM, replayed on "
                                             "other settings with the same arrivals and the same work.")) +
               fault;
    }
    if (!order.onRealThreads) return {};
    if (!order.lateSince)
        return Words::tr("This run was live on real threads, so a replay may differ slightly.");
    return Words::tr(
               "This run was live on real threads, which ran late from about %1, so the pool did worse than "
               "it should. A replay will differ.")
        .arg(clockText(*order.lateSince));
}

QString defaultTitle(const Scenario& scenario) {
    return scenario.name.empty() ? Words::tr("A thread pool under load") : scenarioWords(scenario.name, 300);
}

}  // namespace poolscope::ui
