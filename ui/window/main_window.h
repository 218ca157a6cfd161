#pragma once

#include <QMainWindow>

namespace poolscope::ui {

class Course;
class Player;
class ScenarioFiles;

/// Arranges the parts, and connects them to the player.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Player& player);

    Course& course() const { return *m_course; }
    ScenarioFiles& files() const { return *m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes every part afresh, in the chosen theme and language. The run plays on.
    void rebuild();
    void setPresenting(bool presenting);
    QWidget* makeWatchPage();
    QWidget* makeTopBar();

    Player& m_player;
    Course* m_course;
    ScenarioFiles* m_files = nullptr;
    bool m_presenting = false;
};

}  // namespace poolscope::ui
