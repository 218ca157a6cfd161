#pragma once

class QWidget;

namespace poolscope::ui {

class BackgroundJob;

/// Makes a bar with a job's progress and a way to cancel it. It shows only while the job runs.
QWidget* makeJobBar(BackgroundJob& job);

}  // namespace poolscope::ui
