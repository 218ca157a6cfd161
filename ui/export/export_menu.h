#pragma once

#include <QMenu>

#include "poolscope/ui/export/order.h"

namespace poolscope::ui {

class Workbench;

QString titleOf(View view);

/// Exports or copies what is on screen.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `shown` says which view the present page is.
    ExportMenu(Workbench& bench, std::function<View()> shown, QWidget* owner);

    BackgroundJob& job() { return m_job; }

    /// Opens the dialog on the slide, or on the review page, for the change that Tune has found.
    void offerAnswer(Format format);

signals:
    void done(const QString& word);

private:
    ExportOrder orderFor(View view) const;
    void offer(const ExportOrder& order);
    void copyImage(View view);
    View viewUnderPointer() const;

    Workbench& m_bench;
    std::function<View()> m_shown;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
