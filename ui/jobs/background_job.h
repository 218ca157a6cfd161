#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace poolscope::ui {

/// Does one long piece of work at a time, off the window's thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// What the work may use, from any thread. Nothing reaches the window once the job has been cancelled.
    struct Link {
        std::stop_token stop;
        std::function<void(double share)> progress;
        std::function<void(std::function<void()>)> onWindowThread;

        /// Returns a callback like `progress`, which also throws once the job has been cancelled.
        std::function<void(double share)> progressOrStop() const;
    };

    using QObject::QObject;
    ~BackgroundJob() override;

    /// Starts the work, and cancels any earlier work. An exception from the work is emitted as `failed`.
    void start(std::function<void(const Link&)> work);
    void cancel();

    bool running() const { return m_running; }
    double share() const { return m_share; }

signals:
    /// The job has started, made progress or ended.
    void changed();
    void failed(const QString& message);

private:
    void carryOut(const std::function<void(const Link&)>& work, const std::stop_token& token);
    void stop();

    bool m_running = false;
    double m_share = 0;
    std::jthread m_thread;
};

/// Returns the message of the exception that is being handled, in the window's language.
QString currentFailure();

}  // namespace poolscope::ui
