#include "poolscope/ui/window/side_panel.h"

#include <QFrame>
#include <QVBoxLayout>

#include "poolscope/ui/inspector/findings_panel.h"
#include "poolscope/ui/inspector/inspector.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/lessons/lesson_panel.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/study/check_view.h"
#include "poolscope/ui/study/checker.h"

namespace poolscope::ui {

SidePanel::SidePanel(Player& player, Course& course, const Checker& checker, QWidget* welcome)
    : m_player(player),
      m_course(course),
      m_welcome(welcome),
      m_inspector(new Inspector(player)),
      m_findings(new FindingsPanel(player)) {
    QVBoxLayout* column = nullptr;
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(makeSideCard(column));
    auto* check = new CheckView(column->parentWidget());
    const auto showCheck = [check, &checker] { check->display(checker.result()); };
    connect(&checker, &Checker::changed, check, showCheck);
    showCheck();
    column->setSpacing(20);
    column->addWidget(new LessonPanel(course, LessonPanel::Shape::Column, column->parentWidget()));
    for (QWidget* part : std::initializer_list<QWidget*>{m_inspector, m_welcome, check, m_findings})
        column->addWidget(part);
    column->addStretch();

    connect(&course, &Course::changed, this, [this] { setWelcoming(m_welcoming); });
    connect(&player, &Player::inspectionChanged, this, &SidePanel::follow);
    follow();
}

void SidePanel::setWelcoming(bool welcoming) {
    m_welcoming = welcoming;
    follow();
    emit pressingChanged();
}

bool SidePanel::pressing() const {
    return m_welcoming || m_course.phase() != Course::Phase::None;
}

void SidePanel::follow() {
    m_welcome->setVisible(m_welcoming);
    m_inspector->setVisible(!pressing() || m_player.selection() != Selection{});
    m_findings->setHidden(pressing());  // they would give a lesson's answers away
}

}  // namespace poolscope::ui
