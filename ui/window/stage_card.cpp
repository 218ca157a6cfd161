#include "poolscope/ui/window/stage_card.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "poolscope/ui/java/java_view.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/stage_view.h"

namespace poolscope::ui {

namespace {

QLayout* makeJavaRow(const Player& player, const std::function<void()>& copied) {
    auto* java = new JavaView(player);
    QPushButton* copy = makeButton("copy_java", Words::tr("Copy"), "small", [java, copied] {
        java->copy();
        copied();
    });
    copy->setToolTip(plainTip(Words::tr("Copy this pool as Java that compiles")));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(qRound(pointerMargin), 0, qRound(pointerMargin), 0);
    row->addWidget(java, 1);
    row->addWidget(copy, 0, Qt::AlignBottom);
    return row;
}

}  // namespace

QFrame* makeStageCard(Player& player, const Course& course, const std::function<void()>& copied) {
    QFrame* card = makeCard();
    auto* stage = new StageView(player);
    QLabel* description = makeLabel({}, "muted", true);
    description->setMinimumWidth(1);  // or one long word would widen the window
    QLabel* sampling = makeLabel({}, "error");
    sampling->setObjectName("sampling");
    auto* grid = new QGridLayout(card);
    description->setContentsMargins(qRound(pointerMargin), 0, 0, 3);
    grid->setContentsMargins(8, 8, 8, 5);
    grid->setVerticalSpacing(2);
    grid->addWidget(description, 0, 0);
    grid->addWidget(sampling, 0, 1);
    grid->addWidget(stage, 1, 0, 1, 2);
    if (preference::java.get()) grid->addLayout(makeJavaRow(player, copied), 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    QObject::connect(&player, &Player::started, card, [&player, description] {
        const std::string& text = player.scenario().description;
        description->setText(scenarioWords(text, 280));
        description->setToolTip(text.size() > 280 ? plainTip(oneLine(text, 4000)) : QString());
    });
    QObject::connect(&course, &Course::changed, stage, [&course, stage] {
        stage->pointAt(course.pause() != nullptr ? course.pause()->part : std::nullopt);
    });
    QObject::connect(stage, &StageView::samplingChanged, card, [sampling](int oneIn) {
        sampling->setText(
            oneIn > 1 ? Words::tr("Animating about 1 task in %1. Counts are exact.").arg(countText(oneIn))
                      : QString());
    });
    return card;
}

}  // namespace poolscope::ui
