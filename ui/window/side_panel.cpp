#include "poolscope/ui/window/side_panel.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/ui/inspector/findings_panel.h"
#include "poolscope/ui/inspector/inspector.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/lessons/lesson_panel.h"
#include "poolscope/ui/look/style.h"

namespace poolscope::ui {

QWidget* makeSidePanel(Player& player, Course& course, bool wanted, QWidget* parent) {
    constexpr int width = 250;
    auto* content = new QWidget;
    content->setProperty("role", "clear");
    content->setFixedWidth(width - 10);  // with or without a scroll bar
    auto* findings = new FindingsPanel(player);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(space::padding, 12, space::padding - 8, 12);
    column->setSpacing(20);
    column->addWidget(new LessonPanel(course, content));
    column->addWidget(new Inspector(player));
    column->addWidget(findings);
    column->addStretch();

    QFrame* card = makeCard();
    card->setParent(parent);
    card->setFixedWidth(width);
    auto* frame = new QVBoxLayout(card);
    frame->setContentsMargins({});
    frame->addWidget(makeScroller(content));

    const auto follow = [&course, card, findings, wanted] {
        const bool teaching = course.phase() != Course::Phase::None;
        card->setVisible(wanted || teaching);
        findings->setHidden(teaching);  // they would give the answers away
    };
    QObject::connect(&course, &Course::changed, card, follow);
    follow();
    return card;
}

}  // namespace poolscope::ui
