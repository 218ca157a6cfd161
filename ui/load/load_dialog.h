#pragma once

#include <QDialog>

#include "poolscope/ui/jobs/background_job.h"
#include "poolscope/ui/load/load_preview.h"

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

class Field;
class Player;
class SourceEditor;

/// Shapes the load, or reads it from a trace, and shows it before the run starts again with it.
class LoadDialog : public QDialog {
    Q_OBJECT

public:
    LoadDialog(Player& player, QWidget* parent);

    /// Makes this file the whole load. An access log waits until the user has said which server wrote it.
    void readTrace(const QString& path);
    void askForTrace();

private:
    QVBoxLayout* makeControls();
    void read(std::optional<Server> server);
    void refresh();
    void fail(const QString& message);

    Player& m_player;
    Scenario m_scenario;
    LoadPreview m_preview;
    QString m_tracePath;
    int m_source = 0;
    QComboBox* m_sources;
    SourceEditor* m_editor;
    Field* m_server;
    QLabel* m_error;
    QLabel* m_gap;
    QLabel* m_notes;
    QWidget* m_picture;
    QPushButton* m_remove = nullptr;
    QPushButton* m_byLabel = nullptr;
    QPushButton* m_dropChanges = nullptr;
    QPushButton* m_play;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
