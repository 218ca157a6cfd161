#include "poolscope/ui/window/notice.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

Notice::Notice() : m_text(makeLabel({}, "", true)) {
    setObjectName("notice");
    setProperty("role", "notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1);  // or one long word would widen the window
    QPushButton* close = makeButton("close_notice", Words::tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::padding, 5, 6, 5);
    row->addWidget(m_text, 1);
    row->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void Notice::announce(const QString& message) {
    m_text->setText(oneLine(message.toStdString(), 500));
    setVisible(!message.isEmpty());
}

}  // namespace poolscope::ui
