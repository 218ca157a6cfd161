#include "poolscope/ui/window/side_panel.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/ui/inspector/findings_panel.h"
#include "poolscope/ui/inspector/inspector.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/lessons/lesson_panel.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/study/check_view.h"
#include "poolscope/ui/study/checker.h"

namespace poolscope::ui {

QWidget* makeSidePanel(Player& player, Course& course, const Checker& checker, bool wanted, QWidget* parent) {
    QVBoxLayout* column = nullptr;
    QFrame* card = makeSideCard(column);
    card->setParent(parent);
    auto* findings = new FindingsPanel(player);
    column->setSpacing(20);
    column->addWidget(new LessonPanel(course, column->parentWidget()));
    column->addWidget(new Inspector(player));
    auto* check = new CheckView(column->parentWidget());
    const auto showCheck = [check, &checker] { check->display(checker.result()); };
    QObject::connect(&checker, &Checker::changed, check, showCheck);
    showCheck();
    column->addWidget(check);
    column->addWidget(findings);
    column->addStretch();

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
