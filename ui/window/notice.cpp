#include "poolscope/ui/window/notice.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

Notice::Notice()
    : m_text(makeLabel({}, "", true)),
      m_accept(makeButton("accept_notice", {}, "primary", [this] { m_accepted(); })) {
    setObjectName("notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1);  // Otherwise one long word would widen the window.
    QPushButton* close = makeButton("close_notice", Words::tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::padding, 5, 6, 5);
    row->addWidget(m_text, 1);
    row->addWidget(m_accept);
    row->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void Notice::announce(const QString& message) {
    m_accept->hide();
    display(message, "notice");
}

void Notice::offer(const QString& message, const QString& answer, std::function<void()> accept) {
    m_accepted = std::move(accept);
    m_accept->setText(answer);
    m_accept->show();
    display(message, "card");
}

void Notice::display(const QString& message, const char* role) {
    setProperty("role", role);
    style()->polish(this);
    m_text->setText(oneLine(message.toStdString(), 500));
    setVisible(!message.isEmpty());
}

}  // namespace poolscope::ui
