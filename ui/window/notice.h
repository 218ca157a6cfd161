#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace poolscope::ui {

/// A message about something that went wrong, or an offer. It stays until it is closed, and blocks nothing.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    void announce(const QString& message);
    void offer(const QString& message, const QString& answer, std::function<void()> accept);

private:
    void display(const QString& message, const char* role);

    QLabel* m_text;
    QPushButton* m_accept;
    std::function<void()> m_accepted;
};

}  // namespace poolscope::ui
