#pragma once

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace poolscope::ui {

class Player;
class Watcher;

/// Says whether the window shows what a JVM really did or a what-if, and leads from one to the other. It is
/// hidden unless there is a recording.
class RecordingBar : public QFrame {
    Q_OBJECT

public:
    RecordingBar(Player& player, Watcher& watcher);

signals:
    void comparisonAsked();
    void tuningAsked();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override;

private:
    void refresh();
    void setDetail(const QString& detail);
    void offerWhatIfs(QMenu& menu);

    Player& m_player;
    Watcher& m_watcher;
    QLabel* m_badge;
    QLabel* m_detail;
    QString m_detailText;
    QPushButton* m_whatIf;
    QPushButton* m_real;
    QPushButton* m_live;
    QPushButton* m_stop;
};

}  // namespace poolscope::ui
