#pragma once

#include <QFrame>

class QLabel;

namespace poolscope::ui {

/// A message about something that went wrong. It stays until it is closed, and blocks nothing.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    void announce(const QString& message);

private:
    QLabel* m_text;
};

}  // namespace poolscope::ui
