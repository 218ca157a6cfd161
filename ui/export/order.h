#pragma once

#include <QSize>
#include <stop_token>

#include "poolscope/analysis/chronicle.h"
#include "poolscope/analysis/lanes.h"
#include "poolscope/study/goal.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/study/lineup.h"
#include "poolscope/ui/study/sweep.h"

namespace poolscope {
namespace ui {

enum class View : std::uint8_t {
    Overview,
    Stage,
    Charts,
    Timeline,
    Figures,
    SideBySide,
    Sweep,
    Window,
    Map,
    Decision
};
enum class Format : std::uint8_t { Png, Svg, Pdf, Gif, Html, Json, Csv };

constexpr bool compares(View view) {
    return view == View::SideBySide || view == View::Sweep;
}
constexpr bool isDrawn(Format format) {
    return format != Format::Json && format != Format::Csv;
}
constexpr bool isPicture(Format format) {
    return isDrawn(format) && format != Format::Html;
}

inline constexpr int leastSide = 100;
inline constexpr int mostSide = 16'000;
inline constexpr QSize slideSize(1280, 720);
inline constexpr QSize documentSize(960, 760);
inline constexpr QSize smallSize(800, 480);

/// A moment of a run, with as much of what led up to it as is known.
struct Still {
    Moment moment{Scenario()};
    Trend charted{Trend::reach};
    Lanes lanes;
    Instant reach{};  // The lanes go back as far as this instant.
};

Still stillOf(const Chronicle& chronicle);

/// What a review page is to decide on.
struct Proposal {
    Scenario before;
    Scenario proposed;
    Aims aims;
    int runs = 10;
    bool showsWorstMoment = true;  // If false, a slide shows the order's own times.
};

class Film;

/// All that it takes to make one export. It is a plain value, so that another thread can carry it out.
struct ExportOrder {
    Scenario scenario;
    std::string openedFrom;  // This is the scenario's own file, which the export must not replace.
    Instant at{};
    Instant from{};  // An animation starts here, and goes on until `at`.
    View view = View::Overview;
    NodeId pool = noNode;  // This picks one pool of a system. With `noNode`, the picture is of the whole.
    Format format = Format::Png;
    QSize size = slideSize;
    double scale = 1;
    Look look;
    QString title;
    /// This is what the window was showing, which a replay might not quite repeat.
    std::shared_ptr<const Still> still;
    bool isLive = false;      // If true, the recording has grown since the scenario was made from it.
    bool isOfAnswer = false;  // The scenario is Tune's answer, which the window has not played.
    bool onRealThreads = false;
    std::optional<Instant> lateSince;  // This is set if the real threads ran late.
    std::vector<Contender> contenders;
    Sweep sweep;
    std::optional<Proposal> proposal;
    std::stop_token stop;
    /// This makes the film for `View::Window`.
    std::unique_ptr<Film> (*filmWindow)(const ExportOrder&) = nullptr;
};

/// Returns the node that the picture is of. A stage and a timeline are always of one pool.
NodeId subjectOf(const ExportOrder& order);

/// Throws `InputError` if the order exceeds a limit.
void requirePossible(const ExportOrder& order);

bool showsReal(const ExportOrder& order);
bool proposesChange(const ExportOrder& order);

/// Returns what a reader must know about a recording or a run on real threads. It is empty for any other run.
QString caveatOn(const ExportOrder& order);

/// Returns the scenario's name in the look's language, or else a plain title.
QString defaultTitle(const Scenario& scenario);

}  // namespace ui

template <>
inline constexpr auto namesOf<ui::View> = std::to_array<Name>({{"overview"},
                                                               {"stage"},
                                                               {"charts"},
                                                               {"timeline"},
                                                               {"figures"},
                                                               {"side-by-side"},
                                                               {"sweep", "heat-map"},
                                                               {"window"},
                                                               {"map"},
                                                               {"decision", "slide"}});
template <>
inline constexpr auto namesOf<ui::Format> =
    std::to_array<Name>({{"png"}, {"svg"}, {"pdf"}, {"gif"}, {"html", "htm"}, {"json"}, {"csv"}});

}  // namespace poolscope
