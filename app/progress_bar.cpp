#include "progress_bar.h"

#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "system.h"

namespace poolscope::app {
namespace {

constexpr int barWidth = 40;

}  // namespace

ProgressBar::~ProgressBar() {
    if (m_percent >= 0) std::cerr << '\r' << std::string(barWidth + 8, ' ') << '\r';
}

void ProgressBar::show(double share) {
    static const bool seen = errorsGoToTerminal();
    const auto percent = static_cast<int>(share * 100);
    if (!seen || std::exchange(m_percent, percent) == percent) return;
    std::cerr << fmt::format("\r[{:<{}}] {:>3} %", std::string(percent * barWidth / 100, '#'), barWidth,
                             percent);
}

}  // namespace poolscope::app
