#include "poolscope/ui/jobs/job_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include "poolscope/ui/jobs/background_job.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

QWidget* makeJobBar(BackgroundJob& job) {
    auto* bar = new QWidget;
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(Words::tr("Progress"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(progress, 1);
    row->addWidget(makeButton("cancel_job", Words::tr("Cancel"), "small", [&job] { job.cancel(); }));
    QObject::connect(&job, &BackgroundJob::changed, bar, [&job, bar, progress] {
        bar->setVisible(job.running());
        progress->setValue(qRound(job.share() * 100));
    });
    if (!job.running()) bar->hide();
    return bar;
}

}  // namespace poolscope::ui
