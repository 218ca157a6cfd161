#pragma once

#include <QObject>

class QMenu;

namespace poolscope::ui {

class Player;

/// Opens scenarios into a player, and saves its run. A failure leaves the run, and the file, as they were.
class ScenarioFiles : public QObject {
    Q_OBJECT

public:
    ScenarioFiles(Player& player, QWidget* window);

    ~ScenarioFiles() override;

    QMenu* fileMenu() const { return m_fileMenu; }
    QMenu* builtInMenu() const { return m_builtInMenu; }

    void open(const QString& path);
    void saveTo(const QString& path);

    /// Notes where the scenario that is now playing came from.
    void noteOpened(const QString& path);

signals:
    void failed(const QString& message);
    void saved(const QString& path);

private:
    void askToOpen();
    void askToSave();
    void remember(const QString& path);
    void listRecent();

    Player& m_player;
    QWidget* m_window;
    QMenu* m_fileMenu;
    QMenu* m_recentMenu = nullptr;
    QMenu* m_builtInMenu;
    QString m_savedTo;  // never a file that was only opened: saving over that would drop its comments
};

}  // namespace poolscope::ui
