#include "poolscope/ui/timeline/timeline_card.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/timeline/lane_view.h"
#include "poolscope/ui/timeline/note_button.h"

namespace poolscope::ui {

TimelineCard::TimelineCard(Player& player)
    : m_player(player),
      m_fold(makeFoldButton("timeline", Words::tr("Timeline"))),
      m_status(makeLabel({}, "muted")),
      m_live(
          makeButton("live", Words::tr("Back to live"), Words::tr("Return to the present and play (End)"))) {
    setProperty("role", "card");
    m_fold->setToolTip(plainTip(Words::tr(
        "Open it for a lane for each thread. Scroll to zoom, and drag with the right button to pan.")));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* back = makeButton("step_back", Words::tr("Step back"),
                                   Words::tr("Go to the last thing that happened (comma)"));
    QPushButton* earlier =
        makeButton("previous_refusal", Words::tr("‹ Refusal"), Words::tr("Go to the last refusal ([)"));
    QPushButton* later =
        makeButton("next_refusal", Words::tr("Refusal ›"), Words::tr("Go to the next refusal (])"));
    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    header->addWidget(m_fold);
    header->addWidget(m_status, 1);
    for (QPushButton* button : {makeNoteButton(player), back, earlier, later, m_live}) {
        button->setProperty("role", "small");
        header->addWidget(button);
    }
    auto* lanes = new LaneView(player);
    lanes->setOpen(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::padding - 2, 4, space::padding - 2, 7);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(lanes, 1);

    connect(m_fold, &QPushButton::toggled, this, [this, lanes](bool open) {
        preference::timelineOpen.set(open);
        lanes->setOpen(open);
        emit opened(open);
    });
    connect(back, &QPushButton::clicked, &player, [&player] { player.stepBack(); });
    connect(earlier, &QPushButton::clicked, this, [&player] { player.seekRefusal(Direction::Back); });
    connect(later, &QPushButton::clicked, this, [&player] { player.seekRefusal(Direction::Forward); });
    connect(m_live, &QPushButton::clicked, this, [&player] { player.setPlaying(true); });
    connect(&player, &Player::transportChanged, this, &TimelineCard::refresh);
    connect(&player, &Player::advanced, this, &TimelineCard::refresh);
}

void TimelineCard::setOpen(bool open) {
    m_fold->setChecked(open);
}

void TimelineCard::refresh() {
    m_status->setText(
        Words::tr("drag to rewind, as far as %1").arg(clockText(m_player.chronicle().history().reach())));
    m_live->setEnabled(m_player.chronicle().rewound());
}

}  // namespace poolscope::ui
