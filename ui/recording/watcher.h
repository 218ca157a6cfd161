#pragma once

#include <QTimer>

#include "poolscope/ui/jobs/background_job.h"
#include "poolscope/ui/jvm/jvms.h"

namespace poolscope {
class LiveFeed;
}

namespace poolscope::ui {

class AgentLink;
class Player;

/// Records a running JVM, and keeps the player on what it is doing.
class Watcher : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { None, Attaching, AwaitingTasks, Live, Finishing };

    Watcher(Player& player, QObject* parent);

    void watch(const Jvm& jvm);

    /// Ends the recording, and has the player go on with all of it. Then it calls `then`.
    void stop(std::function<void()> then = {});

    /// Lets the JVM go, and leaves the player as it is.
    void cancel();

    Phase phase() const { return m_phase; }
    const Jvm& jvm() const { return m_jvm; }

    /// Returns whether the recording on show is the last that this watcher made, and its JVM is still
    /// running.
    bool canResume() const;

signals:
    void changed();
    void failed(const QString& message);
    void recorded(const QString& path);

private:
    void enter(Phase phase);
    void look();
    void readSoFar();

    Player& m_player;
    Phase m_phase = Phase::None;
    Jvm m_jvm;
    QString m_path;
    std::shared_ptr<AgentLink> m_link;
    /// This is the player's feed, for as long as it plays this watcher's JVM.
    const LiveFeed* m_feed = nullptr;
    bool m_isOpening = false;
    QTimer m_looks;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
