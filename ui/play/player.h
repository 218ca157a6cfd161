#pragma once

#include <QObject>

#include "poolscope/play/session.h"

namespace poolscope::ui {

/// A session that emits its `News` as Qt signals.
class Player : public QObject, public Session {
    Q_OBJECT

public:
    /// Plays a frame, and has the views draw it.
    void frame(Span elapsed) override;

signals:
    // `News` says what each of these means.
    void leaving();
    void opened();
    void edited();
    void started();
    void setupChanged();
    void transportChanged();
    void findingsChanged();
    void pinsChanged();
    void inspectionChanged();
    void focusChanged();
    void becameDistorted();
    void cueReached();
    void recordingWanted();
    void stoppedAtLimit(const QString& message);

    void advanced(poolscope::Span elapsed);

private:
    void tell(News news) override;
};

}  // namespace poolscope::ui
