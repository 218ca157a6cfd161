#pragma once

namespace poolscope::app {

/// On standard error, if that is a terminal. It leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);

private:
    int m_percent = -1;
};

}  // namespace poolscope::app
