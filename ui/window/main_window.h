#pragma once

#include <QMainWindow>

namespace poolscope::ui {

class Player;
class ScenarioFiles;

/// Arranges the parts, and connects them to the player. Open a scenario in the player only after this is
/// made.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Player& player);

    ScenarioFiles& files() const { return *m_files; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeTopBar();

    Player& m_player;
    ScenarioFiles* m_files;
};

}  // namespace poolscope::ui
