#pragma once

#include <QFileInfo>
#include <QObject>
#include <QTimer>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

class Course;
class Player;

/// Returns the cause of a failure, which leaves the file as it was.
std::optional<QString> writeRun(const Scenario& run, const QString& path);

/// Keeps a copy of each run that was changed and not saved, so that neither closing nor a crash loses it.
/// A lesson's runs are not the user's own work, and are left out.
class Drafts : public QObject {
    Q_OBJECT

public:
    Drafts(Player& player, const Course& course, QObject* parent);

    /// The newest first.
    static QFileInfoList all();

    /// When it was last changed, and its scenario's name.
    static QString titleOf(const QFileInfo& draft);

    /// The newest, unless an earlier start has been given it.
    static std::optional<QFileInfo> takeUnseen();

    /// Brings the present run's copy up to date. False if the run has work that could not be kept.
    bool keep();

    /// The present run is in a file of the user's now.
    void discard();

signals:
    void failed(const QString& message);

private:
    const Player& m_player;
    QTimer m_soon;
    QString m_path;  // of the present run's copy; empty until the run is changed
    bool m_behind = false;
    bool m_warned = false;
};

}  // namespace poolscope::ui
