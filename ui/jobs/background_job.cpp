#include "poolscope/ui/jobs/background_job.h"

#include <system_error>

#include "poolscope/text/problem.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

std::function<void(double)> BackgroundJob::Link::progressOrStop() const {
    return [this](double share) {
        if (stop.stop_requested()) throw std::exception();
        progress(share);
    };
}

BackgroundJob::~BackgroundJob() {
    stop();
}

void BackgroundJob::start(std::function<void(const Link&)> work) {
    stop();
    m_share = 0;
    try {
        m_thread =
            std::jthread([this, look = Look::inUse(), work = std::move(work)](const std::stop_token& token) {
                look.use();
                carryOut(work, token);
            });
        m_running = true;
    } catch (const std::system_error&) {
        emit failed(Words::tr("The system would not start a thread for this."));
    }
    emit changed();
}

void BackgroundJob::carryOut(const std::function<void(const Link&)>& work, const std::stop_token& token) {
    Link link{.stop = token};
    link.onWindowThread = [this, token](const std::function<void()>& action) {
        QMetaObject::invokeMethod(
            this,
            [token, action] {
                if (!token.stop_requested()) action();
            },
            Qt::QueuedConnection);
    };
    link.progress = [this, &link, shown = 0.0](double share) mutable {
        if (share < shown + 0.005) return;
        shown = share;
        link.onWindowThread([this, share] {
            m_share = share;
            emit changed();
        });
    };
    QString failure;
    try {
        work(link);
    } catch (const std::exception&) {
        failure = currentFailure();
    }
    link.onWindowThread([this, failure] {
        m_running = false;
        emit changed();
        if (!failure.isEmpty()) emit failed(failure);
    });
}

void BackgroundJob::stop() {
    m_thread = {};  // Replacing the thread asks it to stop, and waits for it.
    m_running = false;
}

void BackgroundJob::cancel() {
    stop();
    emit changed();
}

QString currentFailure() {
    try {
        throw;
    } catch (const ScenarioError& error) {
        return messageOf(error);
    } catch (const InputError& error) {
        return messageOf(error.phrase);
    } catch (const std::bad_alloc&) {
        return Words::tr("There is not enough memory for this.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

}  // namespace poolscope::ui
