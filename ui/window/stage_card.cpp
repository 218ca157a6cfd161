#include "poolscope/ui/window/stage_card.h"

#include <QGridLayout>
#include <QLabel>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/stage_view.h"

namespace poolscope::ui {

QFrame* makeStageCard(Player& player) {
    QFrame* card = makeCard();
    auto* stage = new StageView(player);
    QLabel* description = makeLabel({}, "muted", true);
    description->setMinimumWidth(1);  // or one long word would widen the window
    QLabel* sampling = makeLabel({}, "error");
    sampling->setObjectName("sampling");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(space::padding + 2, 9, space::padding + 2, 12);
    grid->setVerticalSpacing(8);
    grid->addWidget(description, 0, 0);
    grid->addWidget(sampling, 0, 1);
    grid->addWidget(stage, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    QObject::connect(&player, &Player::started, card, [&player, description] {
        const std::string& text = player.scenario().description;
        description->setText(scenarioWords(text, 280));
        description->setToolTip(text.size() > 280 ? plainTip(oneLine(text, 4000)) : QString());
    });
    QObject::connect(stage, &StageView::samplingChanged, card, [sampling](int oneIn) {
        sampling->setText(
            oneIn > 1 ? Words::tr("Animating about 1 task in %1. Counts are exact.").arg(countText(oneIn))
                      : QString());
    });
    return card;
}

}  // namespace poolscope::ui
