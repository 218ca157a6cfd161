#include "poolscope/ui/window/presentation.h"

#include <QLabel>
#include <QVBoxLayout>

#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/stage_view.h"

namespace poolscope::ui {

QWidget* makePresentation(Player& player) {
    QFrame* page = makeCard();
    QLabel* summary = makeLabel({}, "banner", true);
    QLabel* load = makeLabel({}, "keys");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(space::padding, space::padding, space::padding, space::padding);
    column->setSpacing(space::gap);
    column->addWidget(summary);
    column->addWidget(load);
    column->addWidget(new StageView(player), 1);
    column->addWidget(
        makeLabel(Words::tr("1–8 policy  ·  ↑ ↓ arrivals  ·  ← → workers  ·  Enter one task  ·  B burst\n"
                            "Space pause  ·  , . step  ·  [ ] refusals  ·  R restart  ·  Esc leave"),
                  "keys", true));

    QObject::connect(&player, &Player::advanced, page, [&player, summary, load] {
        const Snapshot& run = player.snapshot();
        summary->setText(summaryOf(run.setup.policies.front().kind));
        QStringList facts{clockText(run.now)};
        if (const Load& source = run.setup.sources.front(); source.pace != Pace::Think && source.rate > 0) {
            facts << Words::tr("%1 tasks/s of %2")
                         .arg(numberText(source.rate), spanText(source.traits.work.mean()));
        }
        if (!player.playing()) facts << Words::tr("paused");
        load->setText(facts.join("  ·  "));
    });
    return page;
}

}  // namespace poolscope::ui
