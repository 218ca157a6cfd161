#include "poolscope/ui/window/presentation.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/ui/inspector/inspector.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/lessons/lesson_panel.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/stage_view.h"

namespace poolscope::ui {

namespace {

QWidget* makeAside(Player& player, Course& course, QWidget* parent) {
    auto* content = new QWidget;
    content->setProperty("role", "clear");
    content->setObjectName("large");
    auto* inspector = new Inspector(player);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(new LessonPanel(course, content));
    column->addWidget(inspector);
    column->addStretch();
    QScrollArea* aside = makeScroller(content);
    aside->setParent(parent);
    aside->setFixedWidth(300);
    const auto follow = [&player, &course, aside, inspector] {
        const bool selected = player.selection() != Selection{};
        inspector->setVisible(selected);
        aside->setVisible(selected || course.phase() != Course::Phase::None);
    };
    QObject::connect(&course, &Course::changed, aside, follow);
    QObject::connect(&player, &Player::inspectionChanged, aside, follow);
    return aside;
}

}  // namespace

QWidget* makePresentation(Player& player, Course& course, QWidget* notice) {
    QFrame* page = makeCard();
    QLabel* summary = makeLabel({}, "banner", true);
    QLabel* load = makeLabel({}, "keys");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(space::padding, space::padding, space::padding, space::padding);
    column->setSpacing(space::gap);
    column->insertWidget(0, notice);
    column->addWidget(summary);
    column->addWidget(load);
    auto* middle = new QHBoxLayout;
    middle->addWidget(new StageView(player), 1);
    middle->addWidget(makeAside(player, course, page));
    column->addLayout(middle, 1);
    column->addWidget(
        makeLabel(Words::tr("1–8 policy  ·  ↑ ↓ arrivals  ·  ← → workers  ·  Enter one task  ·  B burst\n"
                            "Space pause  ·  , . step  ·  [ ] refusals  ·  R restart  ·  Esc leave"),
                  "keys", true));

    QObject::connect(&player, &Player::advanced, page, [&player, summary, load] {
        const Snapshot& snapshot = player.snapshot();
        summary->setText(
            Words::tr("When the pool is full: %1").arg(summaryOf(snapshot.setup.policies.front().kind)));
        QStringList facts{clockText(snapshot.now)};
        if (const Load& source = snapshot.setup.sources.front();
            source.pace != Pace::Think && source.rate > 0) {
            facts << Words::tr("%1 tasks/s of %2")
                         .arg(numberText(source.rate), spanText(source.traits.work.mean()));
        }
        if (!player.playing()) facts << Words::tr("paused");
        load->setText(facts.join("  ·  "));
    });
    return page;
}

}  // namespace poolscope::ui
