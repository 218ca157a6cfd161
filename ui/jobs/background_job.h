#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace poolscope::ui {

/// Does one long piece of work at a time, off the window's thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// What the work may use, from any thread. Nothing gets through once it has been cancelled.
    struct Link {
        std::stop_token stop;
        std::function<void(double share)> progress;
        std::function<void(std::function<void()>)> onWindowThread;

        /// The same as `progress`, but it throws once the job has been cancelled.
        std::function<void(double share)> progressOrStop() const;
    };

    using QObject::QObject;
    ~BackgroundJob() override;

    /// Cancels any earlier work. What this one throws becomes `failed`.
    void start(std::function<void(const Link&)> work);
    void cancel();

    bool running() const { return m_running; }
    double share() const { return m_share; }

signals:
    /// It started, moved on or ended.
    void changed();
    void failed(const QString& message);

private:
    void carryOut(const std::function<void(const Link&)>& work, const std::stop_token& token);
    void stop();

    bool m_running = false;
    double m_share = 0;
    std::jthread m_thread;
};

/// The message of the exception that is being handled, in the window's language.
QString currentFailure();

}  // namespace poolscope::ui
