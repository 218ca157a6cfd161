#include "poolscope/ui/window/watch_page.h"

#include <QVBoxLayout>

#include "poolscope/ui/charts/chart_row.h"
#include "poolscope/ui/charts/figures_view.h"
#include "poolscope/ui/controls/control_panel.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/timeline/timeline_card.h"
#include "poolscope/ui/window/side_panel.h"
#include "poolscope/ui/window/stage_card.h"

namespace poolscope::ui {

QWidget* makeWatchPage(Player& player, Course& course, const Checker& checker,
                       const std::function<void()>& editLoad) {
    auto* controls = new ControlPanel(player);
    auto* charts = new ChartRow(player);
    auto* timeline = new TimelineCard(player);
    auto* views = new QVBoxLayout;
    views->addWidget(new FiguresView(player));
    views->addWidget(makeStageCard(player), 60);
    views->addWidget(charts, 27);
    views->addWidget(timeline, 10);

    auto* page = new QWidget;
    auto* panes = new QHBoxLayout(page);
    panes->setContentsMargins({});
    panes->setSpacing(space::gap);
    panes->addWidget(controls);
    panes->addLayout(views, 1);
    panes->addWidget(makeSidePanel(player, course, checker, preference::explanations.get(), page));

    QObject::connect(&course, &Course::changed, controls, [&course, controls] {
        if (course.phase() == Course::Phase::Challenge) controls->unfold(course.lesson().challenge.mayChange);
    });
    QObject::connect(controls, &ControlPanel::loadAsked, page, editLoad);
    QObject::connect(timeline, &TimelineCard::opened, charts, [=](bool open) {  // it takes the charts' room
        charts->setHidden(open);
        views->setStretchFactor(timeline, open ? 38 : 10);
    });
    timeline->setOpen(preference::timelineOpen.get());
    return page;
}

}  // namespace poolscope::ui
