#pragma once

#include <string>

namespace poolscope::app {

/// A progress bar on standard error, drawn only if that is a terminal. It erases itself afterwards.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);

    /// Puts a few words after the bar.
    void remark(std::string words);

private:
    void draw();

    std::string m_remark;
    std::size_t m_drawn = 0;  // This many columns have been drawn.
    int m_percent = -1;
};

}  // namespace poolscope::app
